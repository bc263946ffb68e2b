import { expect, it, vi } from 'vitest';
import RECIPE from '../../tests/fixtures/recipe-v1.json' with { type: 'json' };
import ALL_SHEETS from '../../tests/fixtures/recipe-v2.json' with { type: 'json' };
import { readSheet } from '../intake/index.ts';
import { rows, workbook } from '../intake/testing/workbook.ts';
import { loadRecipe, readWithRecipe, saveRecipe } from './index.ts';
import { sheetOptionsOf } from './recipe.ts';
import { names, read, upload } from './testing/upload.ts';

it.each([
	'Season 2\nUnit;Price;Serial;Status\nGrunt;2;10;Done\nSpy;3;11;draft\nOgre;9;12;',
	'Season 2\nstatus;Serial;PRICE;Unit\nDone;10;2;Grunt\nDraft;11;3;Spy\n;12;9;Ogre',
])('reads by the frozen recipe, in any order of columns', async (csv) => {
	const { cards, skipped, unmet } = await read(csv, null, RECIPE);
	expect(cards).toEqual([{ id: 'grunt', name: 'Grunt', gold: 2, serial: '10' }]);
	expect([skipped, unmet]).toEqual([2, []]);
});

it('tells apart columns with one header', async () => {
	const columns = [{ header: 'Text' }, { header: 'Text', leaveOut: true }];
	const live = await upload('Name,Text\nGrunt,Old');
	const { cards } = await read('Name,Text,Text\nGrunt,Public,Secret', live, { columns });
	expect(cards).toEqual([{ id: 'grunt', name: 'Grunt', text: 'Public' }]);
});

it.each(['replace', 'update'])('takes a left-out field off every card (%s)', async (mode) => {
	const live = await upload('Name,Gold\nGrunt,2\nOgre,9');
	live.settings.fields[1].label = 'Coins';
	live.settings.rules = [{ type: 'sum', field: 'gold', amount: 3, where: [] }];
	const plan = await upload('Name,Gold\nGrunt,2', live, {
		mode,
		columns: [{ header: 'Gold', leaveOut: true }],
	});
	expect(plan.settings).toMatchObject({ fields: [{ key: 'name' }], costField: null, rules: [] });
	expect(plan.cards.flatMap(Object.keys)).not.toContain('gold');
	expect(plan.difference.fieldsRemoved).toMatchObject([{ key: 'gold' }]);
});

it('warns when a private column seems to have been renamed', async () => {
	const { cards, unmet } = await read('Unit;Price;State\nSpy;3;Draft', null, {
		...RECIPE,
		sheetOptions: {},
	});
	expect(names(cards)).toEqual(['Spy']);
	expect(unmet.map(({ message }) => message)).toEqual([
		expect.stringContaining('all are included'),
		expect.stringContaining('public: State'),
	]);
});

it('asks before publishing what the recipe meant to keep private', async () => {
	const plan = await upload('Unit;Price;State\nSpy;3;Draft', null, { ...RECIPE, sheetOptions: {} });
	expect(plan.cautions.map(({ code }) => code)).toEqual(['recipe_unmet', 'recipe_unmet']);
});

it('refuses to leave out every row', async () => {
	const skipRows = [{ header: 'Gold', values: ['2'] }];
	await expect(read('Name,Gold\nGrunt,2', null, { skipRows })).rejects.toMatchObject({
		code: 'all-skipped',
	});
});

it('saves no types, which would undo a later change of the field', async () => {
	const transport = vi.fn();
	await saveRecipe(transport, 'game', { format: 1, columns: [{ header: 'A', type: 'text' }] });
	expect(transport.mock.calls).toEqual([
		['PUT', '/databases/game/recipe', { recipe: { format: 1, columns: [{ header: 'A' }] } }],
	]);
});

it('loads a recipe, and refuses a newer one', async () => {
	expect(await loadRecipe(async () => ({ recipe: RECIPE }), 'game')).toEqual(RECIPE);
	expect(await loadRecipe(async () => ({ recipe: null }), 'game')).toBeNull();
	await expect(loadRecipe(async () => ({ recipe: { format: 3 } }), 'game')).rejects.toThrow(
		'newer',
	);
});

it('reads every sheet by the frozen recipe, and stores it as it was', async () => {
	const recipe = await loadRecipe(async () => ({ recipe: ALL_SHEETS }), 'game');
	const tab = (name) => rows(['Unit', 'Gold'], [name, '2']);
	const file = workbook({ Gath: tab('Grunt'), Drafts: tab('Spy'), Sylvan: tab('Elf') });
	const sheet = await readSheet(file, sheetOptionsOf(recipe));
	expect(readWithRecipe(sheet, recipe).cards).toEqual([
		{ id: 'grunt', name: 'Grunt', gold: 2, faction: 'Gath' },
		{ id: 'elf', name: 'Elf', gold: 2, faction: 'Sylvan' },
	]);

	let stored;
	await saveRecipe(async (method, route, body) => (stored = body.recipe), 'game', recipe);
	expect(stored).toEqual(ALL_SHEETS);
});
