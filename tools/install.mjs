// Installs whatever is missing. It runs before the Node that we depend on is there, so it is plain
// JavaScript for Node 20. It writes only to standard error: standard output belongs to the command.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

function readJson(path) {
	return existsSync(join(root, path)) ? JSON.parse(readFileSync(join(root, path), 'utf8')) : null;
}

function isInstalled() {
	const { dependencies, devDependencies } = readJson('package.json');
	const locked = readJson('package-lock.json').packages;
	// npm writes this file last, so an interrupted install lacks it.
	if (!existsSync(join(root, 'node_modules/.package-lock.json'))) return false;
	return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
		const installed = readJson(`node_modules/${name}/package.json`);
		return installed && installed.version === locked[`node_modules/${name}`]?.version;
	});
}

function fail(message) {
	console.error(message);
	process.exit(1);
}

if (Number.parseInt(process.versions.node) < 20) {
	fail(`Kingdom Builder needs Node 20 or later, and this is Node ${process.versions.node}.`);
}

if (!isInstalled()) {
	console.error('Installing dependencies. The first time, this takes a few minutes.');
	// The last flags undo what `npm run -s` and `npm pack --dry-run` would hand down.
	const install =
		'npm install --no-save --include=dev --no-audit --no-fund --loglevel=error --dry-run=false';
	const { status } = spawnSync(install, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
	if (status !== 0) fail('npm could not install the dependencies. Its reason is above.');
}

if (!process.features.typescript && !existsSync(join(root, 'node_modules/node/bin/node'))) {
	fail(
		'The tools run on Node 24, which npm fetches in an install script that it was not allowed to run.\n' +
			'Run "npm rebuild node --ignore-scripts=false", or use Node 24 yourself.',
	);
}
