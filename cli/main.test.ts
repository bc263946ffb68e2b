import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { encodeShare } from '../core/builder/link/army.ts';

const SOURCE = fileURLToPath(new URL('main.ts', import.meta.url));
const PRESET = ['--preset', 'legacys-allure'];
const NAME = { key: 'name', label: 'Name', type: 'text' };
let folder;

const save = (name, content) => writeFileSync(join(folder, name), content);

function cards(args, { program = join(folder, 'cards.mjs'), env = {}, ...options } = {}) {
	const { status, stdout, stderr } = spawnSync(process.execPath, [program, ...args], {
		cwd: folder,
		encoding: 'utf8',
		maxBuffer: 1e8,
		env: { ...process.env, npm_lifecycle_event: 'test', ...env },
		...options,
	});
	return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}

function expectFailure(args, status, message) {
	const result = cards(args);
	expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
	expect(result.stderr).not.toMatch(/^\s+at /m);
}

beforeAll(() => {
	folder = mkdtempSync(join(tmpdir(), 'cards-'));
	const outfile = join(folder, 'cards.mjs');
	buildSync({ entryPoints: [SOURCE], outfile, bundle: true, platform: 'node', format: 'esm' });
	save('cards.csv', 'Name,Gold,Type\nGrunt,2,Unit\nKaar’thul,,Hero\nÉlan Rider,7,Unit\n');
	save('list.txt', 'Units (5)\n2 Grunt\nelan rider x3\n1 Grnut\nKaar’thul\n');
	save('big.csv', `Name,Gold\n${Array.from({ length: 5000 }, (_, n) => `Card ${n},1\n`).join('')}`);
	save('binary.txt', Buffer.from([0x50, 0x4b, 3, 4, 0, 0, 0, 0]));
	mkdirSync(join(folder, 'empty'));
	save('long.txt', 'Grunt\n'.repeat(5001));
});
afterAll(() => rmSync(folder, { recursive: true }));

describe('read', () => {
	it('gives every card every key of the preset', () => {
		const result = cards(['read', 'cards.csv', ...PRESET]).json();
		expect(Object.keys(result)).toEqual(['format', 'fields', 'cards', 'problems']);
		expect(result.format).toBe(1);
		expect(result.fields).toHaveLength(12);
		expect(result.fields[0]).toEqual(NAME);
		const empty = 'text power range movement health mana faction owner slots'.split(' ');
		expect(result.cards[0]).toEqual({
			...Object.fromEntries(empty.map((key) => [key, null])),
			...{ id: 'grunt', name: 'Grunt', gold: 2, type: 'Unit' },
		});
	});

	it('passes on how to read the sheet', () => {
		save('odd.txt', Buffer.from('a|b\nKind|Who\nUnit|\xc6gir\n', 'latin1'));
		const how = ['--delimiter=|', '--header-row', '2', '--encoding', 'windows-1251'];
		const result = cards(['read', 'odd.txt', '--name-column', 'Who', ...how]).json();
		expect(result.cards).toMatchObject([{ name: 'Жgir', kind: 'Unit' }]);
	});

	it('sends a large result through a pipe whole', () => {
		expect(cards(['read', 'big.csv', ...PRESET]).json().cards).toHaveLength(5000);
	});

	it('stays quiet when its reader stops early', async () => {
		const child = spawn(process.execPath, ['cards.mjs', 'read', join(folder, 'big.csv')], {
			cwd: folder,
		});
		let messages = '';
		child.stderr.on('data', (text) => (messages += text));
		child.stdout.destroy();
		expect([(await once(child, 'close'))[0], messages]).toEqual([0, '']);
	});
});

describe('army', () => {
	it('matches and totals a list, and says what it left out', () => {
		const result = cards(['army', 'cards.csv', 'list.txt', ...PRESET], { program: SOURCE });
		expect(result.status).toBe(0);
		expect(result.json()).toEqual({
			entries: [
				{ id: 'grunt', name: 'Grunt', quantity: 2 },
				{ id: expect.any(String), name: 'Élan Rider', quantity: 3 },
				{ id: expect.any(String), name: 'Kaar’thul', quantity: 1 },
			],
			total: 2 * 2 + 3 * 7,
			unknown: [{ line: 4, text: '1 Grnut', suggestions: ['Grunt'] }],
			warnings: [],
		});
		expect(result.stderr).toMatch(/list.txt:1: Skipped.*Units \(5\)\nlist.txt:4: No card/);
	});

	it('warns of the format’s budget and of broken rules', () => {
		const warnings = (...format) =>
			cards(['army', 'cards.csv', '-', ...PRESET, ...format], {
				input: '41 Grunt\n2 Kaar’thul',
			}).json().warnings;
		const heroes = {
			text: 'Exactly 1 card where Type is Hero. Now 2: 1 too many.',
			cards: [{ id: expect.any(String), name: 'Kaar’thul' }],
		};
		expect(warnings()).toEqual([
			{ text: 'The total of 82 is over the budget of 80.', cards: [] },
			heroes,
		]);
		expect(warnings('--format', 'kingdom')).toEqual([heroes]);
	});

	it('reads sections, a title and a share link', () => {
		const sections = [
			{ key: 'main', label: 'Main' },
			{ key: 'side', label: 'Side', byChoice: true, uncounted: true },
		];
		save('sided.json', JSON.stringify({ format: 1, fields: [NAME], costField: null, sections }));
		const army = (input) => cards(['army', 'cards.csv', '-', '--preset', 'sided.json'], { input });
		const entries = [
			{ id: 'grunt', name: 'Grunt', quantity: 2 },
			{ id: 'grunt', name: 'Grunt', quantity: 1, section: 'side' },
		];
		const result = army('Élan Rider\n\n2 Grunt\nSideboard\n1 Grunt\nMaybeboard\n5 Grunt');
		const unknown = [{ line: 1, text: 'Élan Rider', suggestions: ['Élan Rider'], optional: true }];
		expect(result.json()).toEqual({ entries, total: 2, unknown, warnings: [] });
		expect(result.stderr).toMatch(/:7: .*maybe.*5 Grunt/);

		const shared = entries.map((entry) => ({ ...entry, values: {} }));
		const link = encodeShare({ database: 'game', name: '', formatKey: null, entries: shared });
		expect(army(`https://example.com/#army=${link}`).json()).toMatchObject({ entries, total: 2 });
	});

	it('lists the formats when given another', () => {
		const args = ['army', 'cards.csv', 'list.txt', '--format', 'epic'];
		expectFailure([...args, ...PRESET], 2, 'The formats are: kingdom, army, beginner.');
		expectFailure(args, 2, 'Give a preset that has formats');
	});

	const text = '2 Élan Rider\r\nKaar’thul\r\n';
	it.each([
		['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
		['UTF-16LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
		['UTF-16BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
		['UTF-16LE with no mark', Buffer.from(text, 'utf16le')],
		['Windows-1252', Buffer.from('2 \xc9lan Rider\r\nKaar\x92thul\r\n', 'latin1')],
	])('reads %s from standard input', (_, input) => {
		const result = cards(['army', 'cards.csv', '-', ...PRESET], { input }).json();
		expect(result).toMatchObject({ entries: { length: 2 }, total: 14, unknown: [] });
	});

	it.each([
		['price', 0.3],
		[null, 3],
	])('totals by a preset file whose cost is %s', (costField, total) => {
		const fields = [NAME, { key: 'price', label: 'Price', type: 'number' }];
		save('mine.json', JSON.stringify({ format: 1, fields, costField }));
		save('prices.csv', 'Name,Price\nPin,0.1\n');
		const result = cards(['army', 'prices.csv', '-', '--preset', 'mine.json'], { input: '3 Pin' });
		expect(result.json().total).toBe(total);
	});
});

describe('check', () => {
	const check = (...args) => cards(['check', 'cards.csv', ...args]);
	const filesOf = (result) => result.json().lists.map(({ file }) => file.replaceAll('\\', '/'));
	const GRUNT = { id: 'grunt', name: 'Grunt' };

	beforeAll(() => {
		mkdirSync(join(folder, 'event/day two'), { recursive: true });
		save('event/b.txt', 'Kaar’thul\n41 Grunt');
		save('event/a.txt', 'Kaar’thul\n2 Grunt\n1 Grnut');
		save('event/Z', '');
		save('event/day two/c.txt', '2 Élan Rider');
		save('event/.DS_Store', Buffer.from([0, 0, 0, 1]));
	});

	it('takes a default budget of 0 for none, as the builder does', () => {
		const fields = [NAME, { key: 'gold', label: 'Gold', type: 'number' }];
		save('free.json', JSON.stringify({ format: 1, fields, costField: 'gold', budget: 0 }));
		expect(check('event/b.txt', '--preset', 'free.json').json().lists).toMatchObject([
			{ legal: true, total: 82, warnings: [] },
		]);
	});

	it('judges each list of a folder in order, and counts the cards’ use', () => {
		const result = check('event', 'event/a.txt', ...PRESET);
		const { format, lists, usage } = result.json();
		expect([result.status, format]).toEqual([0, 1]);
		expect(filesOf(result)).toEqual(
			['Z', 'a.txt', 'b.txt', 'day two/c.txt'].map((name) => `event/${name}`),
		);
		expect(lists[1]).toEqual({
			file: join('event', 'a.txt'),
			legal: true,
			total: 4,
			entries: [
				{ id: expect.any(String), name: 'Kaar’thul', quantity: 1, section: null },
				{ ...GRUNT, quantity: 2, section: null },
			],
			warnings: [],
			unknown: [{ line: 3, text: '1 Grnut', suggestions: ['Grunt'] }],
		});
		const noHero = expect.stringContaining('1 too few');
		expect(
			lists.map(({ legal, warnings }) => [legal, ...warnings.map(({ text }) => text)]),
		).toEqual([
			[false, noHero],
			[true],
			[false, 'The total of 82 is over the budget of 80.'],
			[false, noHero],
		]);
		expect(usage).toMatchObject([
			{ ...GRUNT, lists: 2, copies: 43 },
			{ name: 'Kaar’thul', lists: 2, copies: 2 },
			{ name: 'Élan Rider', lists: 1, copies: 2 },
		]);
	});

	it('gives each card’s section in the format asked for', () => {
		const preset = {
			format: 1,
			fields: [NAME],
			formats: [{ key: 'match', label: 'Match', budget: 5 }],
			sections: [
				{ key: 'main', label: 'Main' },
				{
					key: 'side',
					label: 'Sideboard',
					byChoice: true,
					uncounted: true,
					most: '2',
					formats: ['match'],
				},
			],
		};
		mkdirSync(join(folder, 'own'));
		save('own/preset.json', JSON.stringify(preset));
		save('own/deck.txt', '4 Grunt\n\nSideboard\n3 Grunt');
		const { lists, usage } = check(
			'own',
			'--preset',
			'own/preset.json',
			'--format',
			'match',
		).json();
		expect(lists).toMatchObject([
			{
				legal: false,
				total: 4,
				entries: [
					{ ...GRUNT, quantity: 4, section: 'main' },
					{ ...GRUNT, quantity: 3, section: 'side' },
				],
				warnings: [{ text: 'At most 2 cards in Sideboard. Now 3: 1 too many.', cards: [GRUNT] }],
			},
		]);
		expect(usage).toEqual([{ ...GRUNT, lists: 1, copies: 7 }]);
	});

	it('keeps the other results when a list cannot be read', () => {
		const result = check('binary.txt', 'gone.txt', 'long.txt', 'event/a.txt', ...PRESET);
		const refused = (reason) => ({
			legal: false,
			entries: [],
			warnings: [{ text: expect.stringContaining(reason) }],
		});
		expect(result.json().lists).toMatchObject([
			...['not plain text', 'There is no file', '5,000 lines'].map(refused),
			{ legal: true },
		]);
		expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('long.txt: ') });
	});
});

it('takes paths from where npm was typed only when it is the cards script', () => {
	const asScript = { cwd: tmpdir(), env: { INIT_CWD: folder, npm_lifecycle_event: 'cards' } };
	expect(cards(['read', 'cards.csv'], asScript).json().cards).toHaveLength(3);
	expect(cards(['read', 'cards.csv'], { env: { INIT_CWD: tmpdir() } }).json().cards).toHaveLength(
		3,
	);
});

it('prints its help and version', () => {
	const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url)));
	expect(cards(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
	const help = { status: 0, stdout: expect.stringContaining('army FILE LIST') };
	expect(cards(['read', '--help'])).toMatchObject(help);
});

it.each([
	['', 'Give a command'],
	['toString', 'no command “toString”'],
	['army cards.csv', 'cards army FILE LIST'],
	['army - -', 'Only one'],
	['army cards.csv list.txt list.txt', 'cards army FILE LIST'],
	['check cards.csv', 'cards check FILE LIST…'],
	['check - list.txt -', 'Only one'],
	['read cards.csv --format army', 'no option “--format”'],
	['read cards.csv --colour', 'no option “--colour”'],
	['read cards.csv --preset', 'needs a value'],
	['read cards.csv --preset chess', 'legacys-allure'],
	['read cards.csv --force', 'no option “--force”'],
	['push cards.csv', '--site URL'],
	['push cards.csv --force=false', 'takes no value'],
	['push cards.csv --site example.com --database My_Game', 'slug'],
	['read cards.csv --header-row two', 'header row'],
	['read cards.csv --delimiter ab', 'one character'],
	['read cards.csv --encoding klingon', 'no encoding'],
])('exits 2 for "%s"', (line, message) => {
	expectFailure(line.split(' ').filter(Boolean), 2, message);
});

it.each([
	['read gone.csv', 'There is no file'],
	['read .', 'is a folder'],
	['army cards.csv binary.txt', 'not plain text'],
	['check cards.csv gone.txt', 'There is no file'],
	['check cards.csv empty', 'There is no list in “empty”'],
	['army cards.csv long.txt', '5,000 lines'],
	['read cards.csv --preset list.txt', 'not valid JSON'],
])('exits 1 for "%s"', (line, message) => expectFailure(line.split(' '), 1, message));

it('refuses a preset file that cannot be used', () => {
	save('bad.json', JSON.stringify({ format: 1, fields: [NAME], costField: 'name' }));
	expectFailure(['read', 'cards.csv', '--preset', 'bad.json'], 1, 'number field');
});
