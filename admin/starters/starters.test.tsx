import { expect, it } from 'vitest';
import { encodeShare } from '../../core/builder/link/army.ts';
import { file, screenFixture } from '../testing/screen.tsx';

const { site, screen, seedSheet } = screenFixture();

const SHEET = 'Name,Type,Gold\nArgog,Hero,\nGrunt,Unit,2\nTroll,Unit,10\n';
const line = (quantity, name) => ({ id: name.toLowerCase(), name, quantity });
const starter = (name, ...entries) => ({
	name,
	description: '',
	formatKey: 'beginner',
	entries: [line(1, 'Argog'), ...entries],
});
const saved = () => site.summary().settings.starters;
const editor = screen.part(/starter$/, '[role=dialog]');

async function open(starters?) {
	await seedSheet(SHEET, { starters });
	await screen.open('rules');
	await screen.press(/^Starters/);
}

it('makes a starter from a list, once every line is read and it has a name', async () => {
	await open();
	await screen.press('Add a starter');
	await editor.fill('List or share link', '1 Argog\n3 Grunnt');
	await editor.sees('Line 2: “3 Grunnt”');
	await editor.press('Done');
	await editor.sees('Give the starter a name.');
	await editor.fill('Name', 'Mob');
	await editor.press('Done');
	await editor.sees('1 line was not read.');
	await editor.press('Use Grunt');
	await editor.select('Format', 'Beginner');
	await editor.sees('Legal · Beginner · Gold: 6 / 50 · 4 cards');
	await editor.fill('Description', 'Many.');
	await editor.press('Done');
	await screen.save();
	expect(saved()).toEqual([{ ...starter('Mob', line(3, 'Grunt')), description: 'Many.' }]);
});

it('takes the name, format and cards of a link', async () => {
	await open();
	await screen.press('Add a starter');
	const entries = [{ ...line(2, 'Troll'), values: {} }];
	const link = encodeShare({ database: 'cards', name: 'North', formatKey: 'kingdom', entries });
	await editor.fill('List or share link', `https://example.com/#army=${link}`);
	await editor.sees('Not legal · Kingdom · Gold: 20 / 160');
	await editor.press('Done');
	await screen.sees('1 starter · 1 is not legal');
	await screen.save();
	expect(saved()).toEqual([
		{ name: 'North', description: '', formatKey: 'kingdom', entries: [line(2, 'Troll')] },
	]);
});

it('edits, reorders and removes starters', async () => {
	await open(['A', 'B', 'C'].map((name) => starter(name)));
	await screen.press('Move C up');
	await screen.part('A').press('Remove');
	await screen.part('B').press('Edit');
	await editor.fill('Name', 'C');
	await editor.sees('Another starter has this name.');
	await editor.fill('Name', 'D');
	await editor.fill('List or share link', `${editor.control('List or share link').value}\n1 Troll`);
	await editor.press('Done');
	await screen.save();
	expect(saved()).toEqual([starter('C'), starter('D', line(1, 'Troll'))]);
});

it('says in the review which starters an upload breaks, and keeps them', async () => {
	const starters = [
		starter('Mob', line(25, 'Grunt')),
		starter('Big', line(1, 'Troll')),
		starter('Solo'),
	];
	await seedSheet(SHEET, { starters });
	await screen.open();
	await screen.review(file('Name,Type,Gold\nArgog,Hero,\nGrunt,Unit,3\n'));
	expect(screen.part('Effects on the starters').text()).toMatch(
		'This breaks 2 starters. Mob The total of 75 is over the budget of 50. Grunt 2 → 3 gold Big Troll has left the game. Correct',
	);
	await screen.publish();
	expect(saved()).toEqual(starters);
	await screen.open('rules');
	await screen.sees(/2 are not legal.*Troll has left the game/);
});
