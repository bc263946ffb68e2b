import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { file, screenFixture } from '../testing/screen.tsx';
import { SHEET } from '../testing/sheet.ts';

const { site, screen, seedSheet } = screenFixture();
const FLEETS = readFileSync('tests/fixtures/preset-v1.json');

const load = (content) => screen.choose('Import a preset file', file(content, 'game.json'));

async function exportPreset() {
	const made = vi.spyOn(URL, 'createObjectURL').mockReturnValue('#saved');
	vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();
	await screen.press('Export as a preset');
	return made.mock.calls[0][0].text();
}

it('shows what a preset will change, and exports one that sets up another database', async () => {
	const { revision } = await seedSheet(SHEET, { withdrawn: ['spy'] });
	await screen.open('settings');
	await load('Name,Gold');
	await screen.sees('it is not valid JSON');
	await load(FLEETS);
	await screen.sees('Field renamed: Gold → Points');
	await screen.sees('Field added, empty: Icons');
	await screen.tick('Keep this database’s image address');
	expect(site.summary().revision).toBe(revision);
	await screen.save();
	const { withdrawn, ...settings } = site.summary().settings;
	expect(withdrawn).toEqual(['spy']);
	expect(settings).toMatchObject({ budget: 200, imagePattern: '/images/{name}.jpg' });
	expect(site.cards()[0]).toMatchObject({ name: 'Archer', gold: 3, icons: null });

	const exported = await exportPreset();
	expect(JSON.parse(exported)).toMatchObject({ ...settings, features: { proxies: false } });

	const fields = [
		{ key: 'name', label: 'Ship', type: 'text' },
		{ key: 'gold', label: 'Points', type: 'text' },
	];
	const bare = { slug: 'other', fields, costField: null, rules: [], leader: [], derived: [] };
	await site.seed([{ id: 'drone', name: 'Drone', gold: '12' }], bare);
	await screen.open('settings', 'other');
	await load(exported);
	await screen.sees('Points: the values are converted, and none is lost.');
	await screen.save();
	expect(site.summary('other').settings).toEqual(settings);
	expect(site.cards('other')).toMatchObject([{ id: 'drone', gold: 12, type: null }]);
});

it('switches features and sets the card size and back, which survive an upload', async () => {
	await seedSheet(SHEET);
	await screen.open('settings');
	await screen.part('Playing without your cards').sees('give your card art away');
	await screen.tick('Proxies');
	await screen.press(/^Other features/);
	await screen.tick('Charts', false);
	await screen.fill('Card width (mm)', '2.5');
	await screen.fill('Card back', 'C:\\back.png');
	await screen.sees('Enter a length from 20 to 190 millimetres.');
	await screen.sees('The card back is not a web address');
	await screen.fill('Card width (mm)', '');
	for (const key of '63.5') {
		await screen.fill('Card width (mm)', screen.control('Card width (mm)').value + key);
	}
	await screen.fill('Card back', '/back.png');
	await screen.save();

	await screen.upload(file(`${SHEET}Imp,,Unit,1,1,,Gath,\n`));
	const { count, settings } = site.summary();
	expect(count).toBe(5);
	expect(settings.features).toEqual({ proxies: true, charts: false });
	expect(settings).toMatchObject({ cardSize: [63.5, 88], cardBack: '/back.png' });
});

it('folds away all switches but two, and says which of those are off', async () => {
	await seedSheet(SHEET);
	await screen.open('settings');
	const features = screen.part('Features');
	const states = () => features.all('[type=checkbox]').map(({ checked }) => checked);
	expect(states()).toEqual([false, false]);
	await features.press('Other features All are on');
	await features.tick('Charts', false);
	expect(states()).toHaveLength(20);
	await features.tick('Undo and redo', false);
	await screen.save();

	await screen.open('settings');
	expect(states()).toHaveLength(2);
	await features.press('Other features Switched off: Undo and redo, Charts');
	for (const name of ['Drafts', 'Backups']) await features.tick(name, false);
	await features.sees('Other features 4 are switched off');
});

it('chooses the field that groups a list by type, or leaves it to the builder', async () => {
	await seedSheet(SHEET);
	await screen.open('settings');
	await screen.select('Field for the card’s type', 'Faction');
	await screen.save();
	await screen.upload(file(`${SHEET}Imp,,Unit,1,1,,Gath,\n`));
	expect(site.summary().settings.typeField).toBe('faction');

	await screen.open('settings');
	await screen.select('Field for the card’s type', 'Automatic: Type');
	await screen.save();
	expect(site.summary().settings).not.toHaveProperty('typeField');
});

it('restores the switches from an exported preset, after asking about unsaved changes', async () => {
	await seedSheet(SHEET);
	await screen.open('settings');
	const exported = await exportPreset();
	await load(exported);
	await screen.sees('This database already has the settings');
	await screen.tick('Proxies');
	await screen.save();

	await screen.fill('Default budget', '70');
	await load(exported);
	await screen.sees('Default budget: 80 → 70');
	await screen.press('Keep my changes');
	expect(screen.control('Default budget').value).toBe('70');
	await load(exported);
	await screen.press('Discard them and use the preset');
	await screen.sees('Switched off: Proxies');
	await screen.save();
	const { budget, features } = site.summary().settings;
	expect([budget, features]).toEqual([80, undefined]);
});
