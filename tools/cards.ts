import { userPath } from './paths.ts';

process.chdir(userPath('.'));
await import('../cli/main.ts');
