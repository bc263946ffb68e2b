import { expect, it } from 'vitest';
import { file, screenFixture } from '../testing/screen.tsx';
import { SHEET } from '../testing/sheet.ts';

const { site, screen, seedSheet } = screenFixture();
const GRUNT = { id: 'kept-id', name: 'Grunt', gold: 2 };

const SEASON_1 = `Name,Gold,Text
Grunt,2,Swings a club about.
Stone Troll,7,Regenerates one health every round.
Fire Drake,9,Breathes fire over three hexes.
Imp,1,Steals a coin from its victim.
Elf,3,Shoots twice if it stands still.
`;
const SEASON_2 = `Name,Gold,Text,Rarity
Grunt,3,Swings a club about.,
Stone Trolls,7,Regenerates one health every round.,
Fire Drakes,9,Breathes fire over three hexes.,
Elf,3,Shoots twice if it stands still.,
Paladin,12,Shields the weak.,Rare
`;

async function review(...spreadsheet) {
	await screen.open();
	await screen.review(file(...spreadsheet));
}

it('keeps the settings and the ids', async () => {
	await site.seed([GRUNT], { title: 'Season 2', budget: 50 });
	await screen.upload(file('Name,Gold\nOgre,9\nGrunt,4\n'));
	expect(site.summary().settings).toMatchObject({ title: 'Season 2', budget: 50 });
	expect(site.cards()).toMatchObject([{ id: 'kept-id', gold: 4 }, { name: 'Ogre' }]);
});

it('shows the difference cell by cell, and takes or declines each rename', async () => {
	await seedSheet(SEASON_1);
	await review(SEASON_2, 'season-2.csv');
	await screen.sees('1 added 1 removed 3 changed 1 unchanged');
	expect(screen.rows('Changed cards')).toContainEqual(['Grunt', 'Gold', '2 → 3']);
	expect(screen.rows('Removed cards')).toEqual([['Imp', 'Gold 1']]);
	await screen.sees('Field added: Rarity');

	await screen.tick('“Fire Drake” is now “Fire Drakes”', false);
	await screen.sees('2 added 2 removed 2 changed');
	await screen.publish();
	const cards = site.cards();
	expect(cards.map(({ id }) => id).join()).toBe('elf,fire-drakes,grunt,paladin,stone-troll');
	expect(cards.at(-1)._aliases).toEqual(['Stone Troll']);
	expect(site.notes()[0]).toBe('Replaced the cards: season-2.csv');
});

it('asks before removing most cards or undoing edits, and can add an expansion', async () => {
	const many = Array.from({ length: 60 }, (_, n) => ({ id: `u${n}`, name: `Unit ${n}`, gold: n }));
	const ogre = { id: 'ogre', name: 'Ogre', gold: 5, _edited: ['gold'] };
	const { revision } = await site.seed([ogre, ...many]);
	await review('Name,Gold\nOgre,4\nWyrm,99\n', 'wyrms.csv');
	await screen.tick('Yes, undo these edits');
	screen.button('Publish 2 cards').click();
	expect(document.activeElement).toBe(screen.control('Yes, remove these cards'));

	await screen.press(/^Removed cards/);
	await screen.press('Next');
	await screen.sees('26–50 of 60');
	expect(screen.rows('Removed cards')).toHaveLength(25);
	await screen.fill('Find a card', 'unit 59');
	expect(screen.rows('Removed cards')).toHaveLength(1);
	expect(site.summary().revision).toBe(revision);

	await screen.tick(/^Add and update/);
	await screen.press('Publish 62 cards');
	await screen.sees('62 cards are live.');
	expect(site.cards()).toContainEqual(expect.objectContaining({ id: 'ogre', gold: 4 }));
	expect(site.notes()[0]).toBe('Added and updated cards: wyrms.csv');
});

it('shows samples without their markup, and says when a remembered update keeps cards', async () => {
	await seedSheet(SEASON_1);
	await site.transport('PUT', '/databases/cards/recipe', { recipe: { format: 1, mode: 'update' } });
	await review('Name,Lore\nGrunt,<b>Big</b> club\nOgre,<i>Bigger</i> club\n');
	expect(screen.rows('Sample cards')[0].at(-1)).toBe('Big club');
	const [bar] = screen.all('.kb-publish-bar');
	expect(bar.textContent).toContain('4 cards that this file lacks stay.');
});

it('refuses an unreadable file with its row, and leaves the live cards', async () => {
	const { revision } = await site.seed([GRUNT]);
	await review('Name,Text\nOgre,Big\nImp,"Small\nElf,Tall\n');
	expect(screen.text()).toMatch(/cards are unchanged.*(row 3.*quot|quot.*row 3)/i);
	expect(screen.has(/^Publish/)).toBe(false);
	await screen.press('Choose another file');
	expect(document.activeElement).toBe(screen.control('Choose a spreadsheet'));
	expect(site.summary().revision).toBe(revision);
});

it('asks before it empties a column, and offers the renamed header to its field', async () => {
	await seedSheet(SEASON_1);
	await review(SEASON_1.replace('Gold', 'Points').replace('Grunt,2', 'Grunt,3'));
	await screen.sees('This upload empties 1 column: Gold. The cards would cost nothing.');
	expect(screen.button('Publish 5 cards').getAttribute('aria-disabled')).toBe('true');
	await screen.press('Read “Points” as Gold');
	await screen.sees('Ready to publish.');
	await screen.publish();
	expect(site.cards().map(({ gold }) => gold)).toEqual([3, 9, 3, 1, 7]);
	expect(site.cards()[0]).not.toHaveProperty('points');
});

it('can keep the columns that a file lacks, and shows their values in the samples', async () => {
	await seedSheet(SEASON_1);
	await review('Name,Gold\nGrunt,3\nElf,4\nImp,1\n');
	await screen.press('Keep the values: add and update');
	await screen.sees('2 cards that this file lacks stay.');
	expect(screen.rows('Sample cards')[0].slice(0, 4)).toEqual([
		'Grunt',
		'Swings a club about.',
		'N',
		'3',
	]);
	expect(screen.all('.kb-caution')).toEqual([]);
});

it.each([/^Replace/, /^Add and update/])(
	'pairs any old card with any new one under %s',
	async (mode) => {
		await seedSheet(SEASON_1);
		await review(SEASON_1.replace(/Imp.*/, 'Gremlin,2,Breaks a machine.'));
		screen.control(mode).click();
		await screen.press(/^Pair a renamed card/);
		await screen.select('Old card', 'Imp');
		await screen.select('New card', 'Gremlin');
		await screen.press('These are the same card');
		await screen.sees('0 added 0 removed 1 changed');
		await screen.publish();
		expect(site.cards().find(({ id }) => id === 'imp')).toMatchObject({
			name: 'Gremlin',
			gold: 2,
			_aliases: ['Imp'],
		});
	},
);

it('finds the old card among many', async () => {
	await site.seed(Array.from({ length: 150 }, (_, n) => ({ id: `u${n}`, name: `Unit ${n}` })));
	await review('Name\nWyrm\n');
	await screen.press(/^Pair a renamed card/);
	await screen.sees('50 more cards are found by searching.');
	await screen.fill('Find the old card', 'unit 149');
	expect([...screen.control('Old card').options].map(({ value }) => value)).toEqual(['', 'u149']);
});

it('flags the rules that this upload breaks, and not those that were broken before', async () => {
	const rules = [
		{ type: 'measure', cards: 'type:Hero', most: '1' },
		{ type: 'measure', cards: 'type:Dragon', most: '1' },
	];
	await seedSheet(SHEET, { rules });
	await review(SHEET.replace('Hero', 'Champion'));
	const report = screen.part('Effects on the rules');
	await report.sees(/^1 thing to check in the rules No card has “Hero” in Type\./);
	await screen.sees('The rules have 1 thing to check.');
});

it('says which rule goes with a retyped or unticked column, and keeps all other settings', async () => {
	const kept = {
		sections: [{ key: 'main', label: 'Main', cards: 'type:Unit', most: '9' }],
		derived: [{ key: 'moods', label: 'Moods', from: ['text'], words: ['Rage'] }],
		...{ sameCard: ['name'], otherNamesField: 'text', unlisted: 'type:Item' },
		...{ counter: 'size', listWord: 'deck', startFormat: 'army' },
	};
	const rules = [
		{ type: 'sum', field: 'power', amount: 9, where: [], label: 'Not too strong' },
		{ type: 'measure', measure: 'sum(mana)', most: '3', label: 'Little magic' },
		{ type: 'measure', measure: 'sum(slots)', most: '3', label: 'Light luggage' },
		{ type: 'measure', each: true, most: '3', advice: true },
	];
	await seedSheet(SHEET, { ...kept, rules });
	await review(SHEET);
	await screen.press(/^Columns/);
	await screen.select('Type of “Power”', 'Text');
	await screen.select('Type of “Slots”', 'Text');
	await screen.tick('Mana', false);
	await screen.part('Effects on the rules').sees(/Not too strong.*Little magic.*Light luggage/);
	await screen.publish();
	expect(site.summary().settings).toMatchObject({ ...kept, rules: [rules[3]] });
});
