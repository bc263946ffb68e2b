import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readBackup } from '../shared/backup/file.ts';
import { planRestore } from '../shared/backup/restore.ts';
import { pack } from '../shared/link-packing.ts';
import { castersOf } from './caster.ts';
import {
	bookLink,
	characterBackup,
	readBookFile,
	readBookLink,
	readCharacterLink,
} from './links-and-files.ts';
import { applyToParty, readParty } from './party.ts';
import { grantedSpells } from './powers.ts';
import { seatsOf } from './slot-assignment.ts';
import { FIFTH, THIRD } from './testing/table.ts';

const frozen = (name) =>
	readFileSync(new URL(`../../tests/fixtures/${name}`, import.meta.url), 'utf8');
const table = { database: 'spells', rules: THIRD };
const party = readParty(JSON.parse(frozen('characters-v1.json')));
const [ash] = party.characters;

it('reads the first stored format, with its undo history', () => {
	const [wizard] = castersOf(ash, THIRD);
	expect(seatsOf(wizard)).toMatchObject([
		{ spell: { name: 'Hornet Dart' }, entry: { slot: 3, cast: true }, special: true },
	]);
	expect(wizard.slots[1].total).toBe(8);
	expect(grantedSpells(ash, THIRD)).toMatchObject([{ casterLevel: 6, left: 1 }]);
	expect(
		applyToParty(party, { type: 'undo', id: 'ash' }, THIRD).party.characters[0].prepared[0].cast,
	).toBe(false);
});

it('reads the first backup and link, and restores nothing twice', async () => {
	const kind = characterBackup(THIRD);
	const { items } = await readBackup(
		kind,
		{ database: 'spells', title: '' },
		new Blob([frozen('character-backup-v1.json')]),
	);
	expect([...items, readCharacterLink(table, frozen('character-link-v1.txt'))]).toEqual([ash, ash]);
	const copy = applyToParty(party, { type: 'add', id: 'copy', character: ash }, THIRD).party
		.characters[1];
	expect(planRestore(kind, items, [copy], () => 'new')).toMatchObject({ added: [], skipped: 1 });
});

it('refuses another spell list’s backup without a word of cards', async () => {
	const file = new Blob([frozen('character-backup-v1.json')]);
	const reading = readBackup(characterBackup(THIRD), { database: 'other', title: '' }, file);
	await expect(reading).rejects.toThrow(
		/^This backup was made for “[^”]+”\. Restore it on the page/,
	);
});

it('reads the first book link and file', async () => {
	const sent = {
		book: { name: 'tome', own: false, entries: [{ spell: 'chalk-door', level: 2 }] },
		spells: [{ name: 'Chalk Door' }],
	};
	expect(readBookLink(table, frozen('book-link-v1.txt'))).toMatchObject(sent);
	expect(await readBookFile(table, new Blob([frozen('book-v1.json')]))).toMatchObject(sent);
});

it('refuses a book that is cut, overfull, newer or for other rules', async () => {
	const link = frozen('book-link-v1.txt');
	const sent = readBookLink(table, link);
	expect(() => readBookLink(table, link.slice(0, -9))).toThrow('cut off');
	expect(() => readBookLink({ ...table, rules: FIFTH }, link)).toThrow(
		'another spell list or rule set',
	);
	expect(() =>
		readBookLink(table, bookLink(table, { ...sent, book: { ...sent.book, pages: 1 } })),
	).toThrow('cannot be opened');
	expect(() => readCharacterLink(table, link)).toThrow('cannot be opened');
	await expect(readBookFile(table, new Blob(['{']))).rejects.toThrow('not a book');
	await expect(
		readBookFile(table, new Blob([frozen('book-v1.json').replace('"format":1', '"format":2')])),
	).rejects.toThrow('newer');
});

it('refuses a link cut at any letter, and takes from a forged one nothing that breaks the page', () => {
	const link = frozen('character-link-v1.txt').trim();
	for (let length = 0; length < link.length; length++)
		expect(() => readCharacterLink(table, link.slice(0, length))).toThrow('cut off');
	const forged = (changes) => {
		const contents = { rules: '3.5', character: { ...ash, ...changes } };
		return readCharacterLink(table, pack({ database: 'spells', version: 1, contents }));
	};
	const spells = [{ ...ash.spells[0], lists: [{ 0: 'Wiz', 1: 1 }] }];
	for (const changes of [{ spells }, { format: { valueOf: 1, toString: 1 } }])
		expect(() => forged(changes)).toThrow('cannot be opened');
	const nest = JSON.parse('['.repeat(2000) + ']'.repeat(2000));
	expect(JSON.stringify(forged({ nest }).nest).length).toBeLessThan(20);
});

it('refuses a book file saved again in an encoding that loses letters', async () => {
	const bytes = Buffer.from(
		frozen('book-v1.json').replace('"name":"tome"', '"name":"tôme"'),
		'latin1',
	);
	await expect(readBookFile(table, new Blob([bytes]))).rejects.toThrow('saved again');
});
