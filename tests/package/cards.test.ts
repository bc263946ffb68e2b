import { execFileSync, execSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { ROOT } from '../../tools/paths.ts';

const READ = 'read cards.csv --preset legacys-allure';
const GRUNT = { id: 'grunt', name: 'Grunt', gold: 2, mana: null };

let folder;
const run = (command, cwd = folder) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });

beforeAll(() => {
	folder = mkdtempSync(join(tmpdir(), 'kb-cards-'));
	writeFileSync(join(folder, 'package.json'), '{}');
	writeFileSync(join(folder, 'cards.csv'), 'Name,Gold\nGrunt,2\n');
	writeFileSync(join(folder, 'army.txt'), '3 Grunt\n');
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

it('prints only JSON through npm run, and reads paths from where the user is', () => {
	const output = run(`npm --prefix "${ROOT}" run -s cards -- ${READ}`);
	expect(JSON.parse(output).cards).toMatchObject([GRUNT]);
});

it('works installed from npm pack, outside the checkout', () => {
	run(`npm pack --pack-destination "${folder}"`, ROOT);
	const tarball = readdirSync(folder).find((name) => name.endsWith('.tgz'));
	run(`npm install ./${tarball} --prefer-offline --no-audit --no-fund`);

	const cards = join(folder, 'node_modules/.bin/cards');
	expect(JSON.parse(run(`"${cards}" ${READ}`)).cards).toMatchObject([GRUNT]);

	// The Node that runs npm is the user's own, which may be as old as 20.
	const army = execFileSync(
		process.env.npm_node_execpath ?? process.execPath,
		[
			'node_modules/kingdom-builder/dist/cards.mjs',
			'army',
			'cards.csv',
			'army.txt',
			'--preset=legacys-allure',
		],
		{ cwd: folder, encoding: 'utf8' },
	);
	expect(JSON.parse(army)).toMatchObject({ entries: [{ name: 'Grunt', quantity: 3 }], total: 6 });
});
