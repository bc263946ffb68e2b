import { expect, it } from 'vitest';
import { rows, workbook } from '../../core/intake/testing/workbook.ts';
import { writePreset } from '../../core/settings/index.ts';
import { SETTINGS } from '../../core/testing/cards.ts';
import { file, screenFixture } from '../testing/screen.tsx';

const { site, screen } = screenFixture();
const values = (key) => site.cards().map((card) => `${card.name} ${card[key]}`);

const tab = (...names) => rows(['Name', 'Speed'], ...names.map((name) => [name, '2']));
const book = (...more) =>
	file(
		workbook({
			Fen: tab('Newt', ...more),
			Oak: tab('Owl'),
			Ideas: tab('Yeti'),
			Notes: rows(['Ask the printer']),
		}),
		'game.xlsx',
	);

it('joins the chosen sheets under a field of their names, this time and the next', async () => {
	await screen.open();
	await screen.review(book());
	await screen.sees('3 sheets are not read: Oak, Ideas, Notes');
	await screen.select('Which sheet holds the cards?', 'All sheets, as one game');
	await screen.sees('1 sheet is not read: Notes');
	await screen.tick('Ideas (1 row)', false);
	await screen.fill('Name of that field', 'House');
	await screen.publish();
	expect(values('sheet')).toEqual(['Newt Fen', 'Owl Oak']);

	await screen.upload(book('Eel'));
	expect(values('sheet')).toEqual(['Eel Fen', 'Newt Fen', 'Owl Oak']);
	expect(site.summary().settings.fields.map(({ label }) => label)).toEqual([
		'Name',
		'Speed',
		'House',
	]);
});

it('joins CSV and JSON files, with their names in a field that the game has', async () => {
	await site.seed([{ id: 'imp', name: 'Imp' }]);
	await screen.open();
	await screen.review(
		file('Name,Gold\nImp,1\n', 'Gath.csv'),
		file('[{"name":"Elf","gold":3}]', 'Sylvan.json'),
	);
	await screen.select('Each file’s name goes to', 'Faction');
	await screen.publish();
	expect([values('faction'), values('gold')]).toEqual([
		['Elf Sylvan', 'Imp Gath'],
		['Elf 3', 'Imp 1'],
	]);
	expect(site.notes()[0]).toBe('Replaced the cards: Gath.csv and 1 more file');
});

it('reads JSON, and asks nothing about separators', async () => {
	await screen.open();
	await screen.review(file('{"cards":[{"name":"Elf","stats":{"speed":3}}]}', 'elves.json'));
	await screen.press(/^File format JSON/);
	await screen.sees('Text encoding');
	expect(['Column separator', 'Header row'].filter(screen.has)).toEqual([]);
	await screen.publish();
	expect(values('stats_speed')).toEqual(['Elf 3']);
});

it('makes no cards of a preset', async () => {
	await screen.open();
	await screen.review(file(writePreset(SETTINGS), 'game.json'));
	await screen.sees('“game.json” is a preset, which holds no cards.');
});
