import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../shared/limits.ts';
import { finish } from '../../shared/steps.ts';
import { card, catalog, SETTINGS } from '../../testing/cards.ts';
import { checkAll } from './check.ts';
import { gatherEntrants, readEntrants } from './entrants.ts';
import { cardUses, intoCamps, leaderCounts, sortUses } from './played.ts';
import { resultsCsv, usesCsv } from './tables.ts';
import { CARDS, entriesOf, GAME, linkTo } from './testing/game.ts';

const [, ARMY, BEGINNER] = SETTINGS.formats;
const A = linkTo({ Argog: 1, Grunt: 4 });
const B = linkTo({ Anwyn: 1, Dryad: 3 });

const read = (text, name = '') => readEntrants(new File([text], name), GAME);
const pairs = async (...file) =>
	(await read(...file)).entrants.map(({ player, list }) => [player, list]);
const check = (list, format = ARMY, game = GAME) =>
	finish(checkAll([{ player: 'Ann', source: 'Row 1', list }], game, format))[0];

describe('finding the players', () => {
	it.each([
		['tabs', `Ann Lee\t${A}\r\nBo\t${B}\r\n`],
		['mixed marks', `Ann Lee: ${A}\n\nBo - <${B}>`],
		['no space', `Ann Lee:${A}\nBo,${B}`],
		['names after', `${A};Ann Lee\n${B};Bo`],
		['names above', `Ann Lee\n${A}\n\nBo:\n${B}`],
		['wrapped links', `Ann Lee ${A.slice(0, 60)}\n${A.slice(60, 80)}\n${A.slice(80)}\nBo\t${B}`],
		[
			'no header',
			`1/2/2026 9:15:00 PM,a@game.test,Ann Lee,${A}\n1/2/2026 9:16:00 PM,b@game.test,Bo,${B}`,
		],
		[
			'a form',
			`Spring Cup\nTime,First name,Last name,Army name,Club,Link\n9:15,Ann,Lee,Mob,East,${A}\n9:16,Bo,,Elves,West,${B}`,
		],
	])('reads %s', async (_, text) => {
		expect(await pairs(text)).toEqual([
			['Ann Lee', A],
			['Bo', B],
		]);
	});

	it('keeps a player who gave no link, even in the first row, and names the headings', async () => {
		expect(await pairs(`Cy,later\nDi,\nAnn,${A}`)).toEqual([
			['Cy', 'later'],
			['Di', ''],
			['Ann', A],
		]);
		const { entrants, headings } = await read(`Cup\nPlayer,Link\nCy,\nAnn,${A}`, 'cup.csv');
		expect(headings).toEqual(['Cup', 'Player, Link']);
		expect(entrants[0]).toEqual({ player: 'Cy', source: 'cup.csv, row 3', list: '' });
	});

	it('reads lists in cells, and two lists for each player', async () => {
		const list = '1 Argog\n4 Grunt';
		expect(await pairs(`Name\tFirst\tSecond\nAnn\t"${list}"\t${B}\nBo\t${A}\t`)).toEqual([
			['Ann', list],
			['Ann', B],
			['Bo', A],
			['Bo', ''],
		]);
	});

	it('lets no stray quote swallow the next player', async () => {
		expect(await pairs(`"Ann,${A}\nBo,${B}`)).toEqual([
			['"Ann', A],
			['Bo', B],
		]);
	});

	it('takes a file for one player’s list, and keeps one that cannot be read', async () => {
		const list = `1 Argog\n5 Grunt\n${A}`;
		expect(await pairs(list, 'Ann.txt')).toEqual([['Ann', list]]);
		expect(await pairs(A, 'Ann.txt')).toEqual([['Ann', A]]);
		const [[player, refusal]] = await pairs(new Uint8Array([137, 80, 0, 0, 1]), 'Bo.png');
		expect([player, check(refusal).reasons]).toEqual([
			'Bo',
			[expect.stringContaining('not a text file')],
		]);
	});

	it.each([
		[
			['Cup/Table 10.txt', 'Cup/Table 9.txt', 'Cup/Bo/army.txt'],
			['Bo/army', 'Table 9', 'Table 10'],
		],
		[
			['Bo/army.txt', 'Ann/army.txt'],
			['Ann/army', 'Bo/army'],
		],
	])('sorts %j, and calls no player after the folder of all', async (paths, players) => {
		const files = paths.map((path) => new File(['1 Argog'], path));
		const { entrants } = await gatherEntrants(files, (one) => readEntrants(one, GAME));
		expect(entrants.map(({ player }) => player)).toEqual(players);
	});

	it('refuses more lists than the limit', async () => {
		const file = new File([`Ann\t${A}\n`.repeat(LIMITS.tournamentLists + 1)], '');
		await expect(gatherEntrants([file], (one) => readEntrants(one, GAME))).rejects.toThrow(
			'At most 5000 lists',
		);
	});
});

describe('the verdicts', () => {
	it('adds up today’s costs in the chosen format, whatever the link says', () => {
		const link = linkTo({ Argog: 1, Troll: 1 }, { formatKey: 'army' });
		expect(check(link)).toMatchObject({
			status: 'legal',
			total: 60,
			size: 2,
			leaders: 'Argog',
			reasons: [],
		});
		expect(check(link, BEGINNER)).toMatchObject({
			status: 'illegal',
			reasons: ['The total of 60 is over the budget of 50.'],
			notes: ['The link was made for the format “Army”.'],
		});
	});

	it('judges a list whose title names a card, and says so beside the verdict', () => {
		const notes = ['Line 1: “Troll” This also names a card, which was not counted.'];
		const [legal, illegal] = ['1 Argog', '2 Argog'].map((hero) =>
			check(`Troll\n\n${hero}\n2 Grunt`),
		);
		expect(legal).toMatchObject({ status: 'legal', reasons: [], notes, isWhole: true });
		expect(illegal).toMatchObject({ status: 'illegal', notes, isWhole: true });
	});

	it('names the cards that break a rule', () => {
		expect(check('1 Argog\n2 Dryad')).toMatchObject({
			status: 'illegal',
			reasons: [expect.stringMatching(/faction.*2 too many\. Dryad$/)],
		});
	});

	it.each([
		['1 Argog\n2 Grnut', 'Line 2: “2 Grnut”'],
		[linkTo({ Argog: 1, Ghost: 1 }), '“1 Ghost”'],
		[A.slice(0, -9), 'cut off'],
		[linkTo({ Argog: 1 }, { database: 'other' }), 'another set of cards'],
		['https://elsewhere.test/deck/1', 'other sites cannot be read'],
		[linkTo({}), 'No card was found'],
		['', 'no link or list'],
	])('never calls %j legal', (list, why) => {
		const { status, reasons, isWhole } = check(list);
		expect([status, isWhole]).toEqual(['unsure', false]);
		expect(reasons.join()).toContain(why);
	});

	it.each([
		[{ rules: [{ type: 'measure', cards: 'gone=1', most: '0' }] }, 'not checked'],
		[{ unlisted: 'name=Grunt' }, 'does not offer these cards: Grunt'],
	])('is unsure under %j', (settings, why) => {
		expect(check(A, ARMY, catalog(CARDS, settings))).toMatchObject({
			status: 'unsure',
			reasons: [expect.stringContaining(why)],
		});
	});

	it('keeps names as text in CSV, and notes a second list', () => {
		const entrants = ['Row 1', 'Row 2'].map((source) => ({ player: '=1+1', source, list: A }));
		expect(resultsCsv(finish(checkAll(entrants, GAME, ARMY)), SETTINGS).split('\r\n')).toEqual([
			'\ufeffPlayer,Verdict,Leader,Cards,Cost,Why,Notes,Source',
			"'=1+1,Legal,Argog,5,8,,,Row 1",
			"'=1+1,Legal,Argog,5,8,,This player has another list: Row 1.,Row 2",
			'',
		]);
	});
});

describe('what is played', () => {
	const list = (format, copies) => ({ format, entries: entriesOf(copies) });
	const camps = finish(
		intoCamps(
			[
				list('army', { Argog: 1, Grunt: 4, Sword: 1, Ghost: 1 }),
				list('beginner', { Argog: 1, Grunt: 1 }),
				list(null, { Argog: 1, Dryad: 2 }),
				list('army', { Anwyn: 1, Dryad: 3, Sword: 2 }),
			],
			GAME,
		),
	);
	const brief = (uses) =>
		Object.fromEntries(
			uses.map(({ card, lists, could, meanCopies }) => [card.name, [lists, could, meanCopies]]),
		);

	it('counts only the lists that could take a card, or that hold it', () => {
		expect(leaderCounts(camps)).toEqual([
			['Argog', 3],
			['Anwyn', 1],
		]);
		expect(brief(finish(cardUses(camps, GAME, true)))).toEqual({
			Anwyn: [1, 4, 1],
			Argog: [3, 4, 1],
			Cleave: [0, 3, null],
			// Anwyn's list, and the one of Argog's that holds it against the rules.
			Dryad: [2, 2, 2.5],
			Grunt: [2, 3, 2.5],
			Knight: [0, 0, null],
			Sword: [2, 4, 1.5],
			// A beginner cannot afford it.
			Troll: [0, 2, null],
		});
	});

	it('gives one leader’s table, by share', () => {
		const uses = finish(
			cardUses(
				camps.filter(({ leader }) => leader === 'Argog'),
				GAME,
				false,
			),
		);
		const sorted = sortUses(uses, 'share', false).filter(({ could }) => could);
		expect(usesCsv(sorted, 'Argog', GAME).trim().split('\r\n').slice(1)).toEqual([
			'Argog,Argog,100,3,3,1',
			'Dryad,Argog,100,1,1,2',
			'Grunt,Argog,66.67,2,3,2.5',
			'Sword,Argog,33.33,1,3,1',
			'Cleave,Argog,0,0,3,',
			'Troll,Argog,0,0,2,',
		]);
	});

	it('joins printings and a side deck, and leaves out a “maybe” pile', () => {
		const sections = [
			{ key: 'main', label: 'Main' },
			{ key: 'side', label: 'Side', byChoice: true },
			{ key: 'maybe', label: 'Maybe', byChoice: true, unseen: true },
		];
		const game = catalog([card('Bolt'), card('Bolt', { id: 'bolt-2' }), card('Ox')], {
			sameCard: ['name'],
			sections,
			rules: [],
		});
		const entries = [
			{ id: 'bolt', quantity: 2 },
			{ id: 'bolt-2', quantity: 1, section: 'side' },
			{ id: 'ox', quantity: 1, section: 'maybe' },
		];
		const own = finish(intoCamps([{ format: null, entries }], game));
		expect(brief(finish(cardUses(own, game, true)))).toEqual({ Bolt: [1, 1, 3], Ox: [0, 1, null] });
	});
});
