// Bundles the `cards` command, since Node runs no TypeScript from node_modules, and Node 20 none at all.
import { fileURLToPath } from 'node:url';

// npm also runs this at the end of an install, which must not start another.
if (['pack', 'publish'].includes(process.env.npm_command)) await import('./install.mjs');

const esbuild = await import('esbuild').catch(() => null);
if (!esbuild) console.error('The cards command was not built, as the dev dependencies are absent.');

await esbuild?.build({
	absWorkingDir: fileURLToPath(new URL('..', import.meta.url)),
	entryPoints: ['./cli/main.ts'],
	outfile: 'dist/cards.mjs',
	bundle: true,
	packages: 'external',
	platform: 'node',
	format: 'esm',
	target: 'node20',
});
