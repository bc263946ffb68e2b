export { freshSourceZip, freshZip } from '../../tools/package/zip.ts';
