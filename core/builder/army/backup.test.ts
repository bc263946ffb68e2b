import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../shared/limits.ts';
import { derivedName } from '../../shared/derived-name.ts';
import { ARMY_BACKUP } from './backup.ts';
import { readBackup, writeBackup } from '../../shared/backup/file.ts';
import { describeRestore, planRestore } from '../../shared/backup/restore.ts';

const TEXT = readFileSync('tests/fixtures/backup-v1.json', 'utf8');
const FILE = JSON.parse(TEXT);
const ORIGIN = { database: 'cards', title: 'Legacy’s Allure' };
const read = (content) => readBackup(ARMY_BACKUP, ORIGIN, new Blob([content]));
const edited = (changes) => JSON.stringify({ ...FILE, ...changes });
const [DRAFT, KINGDOM] = (await read(TEXT)).items;

let made = 0;
const plan = (items, held) => planRestore(ARMY_BACKUP, items, held, () => `new${++made}`);

describe('a backup file', () => {
	it('reads the frozen first format, and writes it again', () => {
		expect(KINGDOM).toMatchObject({
			name: 'Élan du Nord',
			notes: 'Hold the bridge.\nThen charge.',
		});
		const withHistory = [DRAFT, { ...KINGDOM, past: [{}], version: 9 }];
		const text = writeBackup(ARMY_BACKUP, ORIGIN, withHistory, new Date(FILE.saved));
		expect(JSON.parse(text)).toEqual(FILE);
	});

	it.each([
		['a byte-order mark', `\ufeff${TEXT}`],
		['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
		['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
	])('reads one saved again with %s', async (_, content) => {
		expect((await read(content)).items).toEqual([DRAFT, KINGDOM]);
	});

	it.each([
		['not-backup', ''],
		['not-backup', 'null'],
		['not-backup', '2 Grunt'],
		['not-backup', Buffer.from([0x89, 0x50, 0x4e, 0x47])],
		['damaged', TEXT.slice(0, 400)],
		['damaged', edited({ records: {} })],
		['damaged', edited({ format: '1' })],
		['encoding', Buffer.from(TEXT.replace('’', "'"), 'latin1')],
		['newer', edited({ format: 2, records: 'changed' })],
		['other-database', edited({ database: 'spells' })],
		['other-kind', edited({ kind: 'character' })],
		['too-many', edited({ records: Array(LIMITS.backupRecords + 1).fill(0) })],
	])('refuses as %s, case %#', async (code, content) => {
		await expect(read(content)).rejects.toMatchObject({ code });
	});

	it('refuses a huge file unread', async () => {
		const huge = { size: LIMITS.backupBytes + 1 };
		await expect(readBackup(ARMY_BACKUP, ORIGIN, huge)).rejects.toThrow('over 20 MB');
	});

	it('keeps the good armies beside bad ones, and names those', async () => {
		const [draft, kingdom] = FILE.records;
		const entries = [{ ...draft.entries[0], quantity: 1e9 }];
		const records = [null, { ...draft, entries }, kingdom, { format: 3, name: 'Later' }];
		const { items, unreadable } = await read(edited({ records }));
		expect(describeRestore(plan(items, []), unreadable, (count) => `${count} back.`)).toEqual([
			'1 back.',
			'2 are damaged; look for them in another backup.',
			'1 comes from a newer version; reload the page and try again.',
			'Left out: Rush, Later',
		]);
	});
});

describe('restoring', () => {
	it('keeps a draft with its kingdom, under new ids', () => {
		const [kingdom, draft] = plan([DRAFT, KINGDOM], []).added;
		expect(kingdom).toEqual({ ...KINGDOM, id: expect.stringMatching(/^new/) });
		expect(draft).toEqual({ ...DRAFT, id: expect.stringMatching(/^new/), kingdom: kingdom.id });
	});

	it('gives a lost draft to the kingdom that is held', () => {
		const { added, skipped } = plan([DRAFT, KINGDOM], [{ ...KINGDOM, id: 'mine' }]);
		expect([skipped, added.map(({ kingdom }) => kingdom)]).toEqual([1, ['mine']]);
	});

	it('adds a copy beside an army that has changed, and only once', () => {
		const held = [{ ...KINGDOM, entries: [] }, DRAFT];
		const { added, copies } = plan([DRAFT, KINGDOM], held);
		expect(added.map(({ name, kingdom }) => [name, kingdom])).toEqual([
			['Élan du Nord (restored)', null],
			['Rush', added[0].id],
		]);
		expect(copies).toBe(1);
		expect(plan([DRAFT, KINGDOM], [...held, ...added])).toEqual({
			added: [],
			copies: 0,
			skipped: 2,
		});
	});

	it('keeps twins two, each with its own drafts', () => {
		const twin = { ...KINGDOM, id: 'twin' };
		expect(plan([KINGDOM, twin], [KINGDOM]).added).toHaveLength(1);
		expect(plan([KINGDOM, twin, DRAFT], [twin, KINGDOM, DRAFT]).skipped).toBe(3);
	});

	it('loses none of armies that are drafted from each other or share an id', () => {
		const items = [DRAFT, { ...KINGDOM, kingdom: DRAFT.id }, { ...DRAFT, name: 'Other' }];
		expect(new Set(plan(items, []).added.map(({ id }) => id)).size).toBe(3);
	});

	it('shortens a long name to make room, never inside a character', () => {
		expect(derivedName('🐉'.repeat(40), (name) => `${name} (copy)`)).toBe(
			`${'🐉'.repeat(36)} (copy)`,
		);
	});
});
