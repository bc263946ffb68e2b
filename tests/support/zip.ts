export { freshZip } from '../../tools/package/zip.ts';
