import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, it, vi } from 'vitest';
import { rows, workbook } from '../core/intake/testing/workbook.ts';
import { UsageError } from './arguments.ts';
import { loadSpreadsheet } from './spreadsheet.ts';

const ALL = { 'all-sheets': true };
const folder = mkdtempSync(join(tmpdir(), 'sheets-'));
const save = (name, content) => writeFileSync(join(folder, name), content);
const brief = ({ cards }) => cards.map(({ name, sheet }) => `${sheet}: ${name}`);
afterEach(() => vi.restoreAllMocks());
afterAll(() => rmSync(folder, { recursive: true }));

it('says which tabs it left, and reads them with --all-sheets', async () => {
	const notes = vi.spyOn(console, 'error').mockImplementation(() => {});
	const tab = (name) => rows(['Name', 'Gold'], [name, '1']);
	save('game.xlsx', workbook({ Gath: tab('Grunt'), Sylvan: tab('Elf') }));
	const path = join(folder, 'game.xlsx');

	expect(brief(await loadSpreadsheet(path, ALL))).toEqual(['Gath: Grunt', 'Sylvan: Elf']);
	expect(notes).not.toHaveBeenCalled();
	expect((await loadSpreadsheet(path, {})).cards).toHaveLength(1);
	expect(notes.mock.calls).toEqual([[expect.stringMatching(/left: Sylvan\. Add --all-sheets/)]]);
	await expect(loadSpreadsheet(path, { ...ALL, sheet: 'Gath' })).rejects.toThrow(UsageError);
});

it('reads the card files of a folder with --all-sheets', async () => {
	const sets = join(folder, 'sets');
	mkdirSync(join(sets, 'old.csv'), { recursive: true });
	for (const name of ['cover.png', '~$Fen.xlsx', '._Fen.csv']) save(`sets/${name}`, '\x89PNG');
	await expect(loadSpreadsheet(sets, ALL)).rejects.toThrow('has no CSV');

	save('sets/Fen.csv', 'Name,Gold\nEbb,1');
	save('sets/Oak.JSON', '[{"name": "Orin"}]');
	expect(brief(await loadSpreadsheet(sets, ALL))).toEqual(['Fen: Ebb', 'Oak: Orin']);
	await expect(loadSpreadsheet(sets, {})).rejects.toThrow('add --all-sheets');
});
