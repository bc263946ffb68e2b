import { expect, it } from 'vitest';
import { file, screenFixture } from '../testing/screen.tsx';
import { SHEET } from '../testing/sheet.ts';

const { site, screen, seedSheet } = screenFixture();
const grunt = () => site.cards().find(({ id }) => id === 'grunt');

it('leads to what must be corrected, and saves nothing until it is', async () => {
	const { revision } = await seedSheet(SHEET);
	await screen.open('fields');
	await screen.fill('Label of Power', 'gold');
	await screen.press('Details of Power');
	await screen.part('Power').fill('Lowest', '9');
	await screen.press('Save changes');
	await screen.sees('The range runs backwards');
	await screen.sees('Another field is called “Gold”. Choose');
	expect(document.activeElement).toBe(screen.control('Label of Power'));
	expect(site.summary().revision).toBe(revision);
});

it('renames, converts and removes fields, which survives an upload', async () => {
	await seedSheet(SHEET);
	await screen.open('fields');
	await screen.fill('Label of Power', 'Attack');
	await screen.press('Details of Power');
	await screen.part('Power').fill('Lowest', '0');
	await screen.select('Type of Faction', 'List');
	await screen.press('Details of Faction');
	await screen.part('Faction').fill('Separator', '/');
	await screen.press('Details of Text');
	await screen.part('Text').select('Show as', 'Markdown');
	for (const name of ['Mana', 'Slots']) {
		await screen.press(`Details of ${name}`);
		await screen.part(name).press('Remove this field');
	}
	await screen.sees(/Rule removed: .*Slots/);
	await screen.sees('Mana is removed, with its value on 1 card.');
	await screen.press('Keep Slots');
	await screen.fill('Shown for an empty value', 'none');
	await screen.save();

	const { settings } = site.summary();
	expect(settings.rules).toHaveLength(4);
	expect(settings.nullLabel).toBe('none');
	expect(settings.fields.filter(({ key }) => ['text', 'power'].includes(key))).toMatchObject([
		{ key: 'text', markup: 'markdown' },
		{ key: 'power', label: 'Attack', aliases: ['Power'], range: [0, 6] },
	]);
	expect(grunt()).toMatchObject({ faction: ['Gath', 'Nomad'], power: 1 });
	expect(grunt()).not.toHaveProperty('mana');

	const withoutMana = SHEET.replace(/^((?:[^,\n]*,){5})[^,\n]*,/gm, '$1');
	await screen.upload(file(withoutMana.replace('Unit,2,1,', 'Unit,2,5,')));
	expect(site.summary().settings).toEqual(settings);
	expect(grunt()).toMatchObject({ faction: ['Gath', 'Nomad'], power: 5 });
});

it('finds and moves one field among 200', async () => {
	const stat = (_, n) => ({ key: `s${n}`, label: `Stat ${n}`, type: 'number' });
	const stats = Array.from({ length: 199 }, stat);
	const fields = [{ key: 'name', label: 'Name', type: 'text' }, ...stats];
	const bare = { fields, costField: null, rules: [], leader: [], derived: [] };
	await site.seed([{ id: 'imp', name: 'Imp' }], bare);
	await screen.open('fields');
	await screen.fill('Find a field', 'stat 198');
	await screen.press('Details of Stat 198');
	expect(screen.all('li')).toHaveLength(1);
	await screen.select(/^Position/, '2');
	await screen.save();
	expect(site.summary().settings.fields[1].key).toBe('s198');
});

it('pins up to two filters, and drops a pin with its filter', async () => {
	const fields = ['name', 'clan', 'kind', 'rank'].map((key) => ({
		key,
		label: key,
		type: { name: 'text', rank: 'number' }[key] ?? 'choice',
	}));
	await site.seed([{ id: 'imp', name: 'Imp' }], {
		fields,
		costField: null,
		rules: [],
		leader: [],
		derived: [],
	});
	await screen.open('fields');
	expect(screen.control('Pin name').disabled).toBe(true);
	await screen.tick('Pin clan');
	await screen.tick('Pin kind');
	expect(screen.control('Pin rank').disabled).toBe(true);
	await screen.tick('Filter by clan', false);
	await screen.tick('Pin rank');
	await screen.save();
	const pinned = site.summary().settings.fields.filter((field) => field.pinned);
	expect(pinned.map(({ key }) => key)).toEqual(['kind', 'rank']);
});
