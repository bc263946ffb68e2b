import { expect, it } from 'vitest';
import { pick } from '../testing/enter-rules.ts';
import { eventually, screenFixture } from '../testing/screen.tsx';
import { SHEET } from '../testing/sheet.ts';

const { site, screen, seedSheet } = screenFixture();

const HERO = [{ field: 'type', values: ['Hero'] }];
const RULES = [
	{ type: 'exactly', amount: 1, where: HERO },
	{ type: 'sum', field: 'slots', amount: 3, where: [], off: true },
];
const saved = () => site.summary().settings;

/** Opens the tab on settings as the first release stored them. */
async function open(changes) {
	await seedSheet(SHEET, {
		leader: HERO,
		rules: RULES,
		startFormat: undefined,
		derived: undefined,
		...changes,
	});
	await screen.open('rules');
}

it('edits formats, and keeps players on the one that was starting', async () => {
	await open();
	const before = saved().formats;
	await screen.press('Remove the format Beginner');
	await screen.part('Format 2').fill('Budget', '100');
	await screen.press('Add a format');
	const format = screen.part('Format 3');
	await format.fill('Label', 'Duel');
	await format.fill('Budget', '-5');
	await format.sees('Enter a budget of 0 or more');
	await format.fill('Budget', '30');
	await format.select('Drafted from', 'Army');
	await screen.save();
	expect(saved().formats).toEqual([
		before[0],
		{ ...before[1], budget: 100 },
		{ key: expect.any(String), label: 'Duel', budget: 30, draftedFrom: 'army' },
	]);
	expect(saved().startFormat).toBe('army');
	expect(saved().rules).toEqual(RULES);
});

it('leaves a released rule in its kind until what it asks is edited', async () => {
	await open();
	const [first, second] = [1, 2].map((number) => screen.part(`Rule ${number}`));
	await first.sees('Exactly 1 card where Type is Hero. 1 card');
	await first.press('Edit');
	expect(first.has('Wording for players')).toBe(false);
	await first.press('More options');
	await first.fill('Wording for players', 'One hero.');
	await first.tick('Kingdom', false);
	await pick(screen, first, 'Exempt cards', ['Grunt']);
	await second.press('Edit');
	await second.fill('At most', '2,5');
	await screen.save();
	expect(saved().rules).toEqual([
		{ ...RULES[0], label: 'One hero.', formats: ['army', 'beginner'], exempt: ['grunt'] },
		{ type: 'measure', measure: 'sum(slots)', most: '2.5', off: true },
	]);
});

it('builds a condition from menus, and counts its cards', async () => {
	await open({ rules: [] });
	await screen.press('Copies of a card');
	const rule = screen.part('Rule 1');
	await rule.sees('At most 3 copies of each card. 4 cards');
	await rule.press('Add a condition');
	await rule.select('Field', 'Faction');
	await rule.sees('Choose a value for Faction');
	await rule.select('Comparison', 'is not');
	await pick(screen, rule, 'Values', ['Sylvan', 'N (empty)']);
	await rule.sees('2 cards');
	await rule.press('Add a group');
	const group = rule.part('Group 2');
	await group.select('Field', 'Gold');
	await group.select('Comparison', 'is between');
	await group.fill('Lowest', '1');
	await rule.sees('Choose a value for Gold');
	await group.fill('Highest', '2');
	await group.press('Add to this group');
	const line = group.part('Condition 2');
	await line.select('Field', 'Power');
	await line.select('Comparison', 'is more than');
	await line.select('Compared with', 'the Hero’s Power');
	await rule.sees('Up to 2 cards');
	await screen.save();
	expect(saved().rules[0].cards).toBe(
		'faction!=(Sylvan or null) (gold:1..2 or power>leader.power)',
	);
});

it('explains a typed mistake in place, stores keys, and flags a value that no card has', async () => {
	await open();
	const rule = screen.part('Rule 1');
	await rule.press('Edit');
	await rule.press('Type it');
	await rule.fill('Typed condition', 'Cost:1..2 and Typo:Champion');
	await rule.part('Cards').sees('There is no field “Typo”');
	await screen.press('Save changes');
	expect(document.activeElement).toBe(rule.control('Typed condition'));
	await rule.fill('Typed condition', 'Cost:1..2 and Type:Champion');
	await rule.sees('No card has “Champion” in Type');
	expect(rule.control('Typed condition').value).toBe('Cost:1..2 and Type:Champion');
	await rule.press('Use menus');
	await eventually(() => expect(rule.control('Highest').value).toBe('2'));
	await screen.save();
	expect(saved().rules[0].cards).toBe('gold:1..2 type=Champion');
});

it('adds the common rules with a click each, and tries a list before they are saved', async () => {
	await open({ rules: [] });
	for (const name of [
		'Deck size',
		'Copies of a card',
		'The leader’s faction',
		'A sideboard',
		'Banned cards',
	]) {
		await screen.press(name);
	}
	await pick(screen, screen.part('Rule 4'), 'Values', ['Axe']);
	await screen.part('Rule 1').press('Edit');
	await screen.part('Rule 1').fill('At least', '6');

	const trial = screen.part('Try a list');
	const verdicts = (state) =>
		trial.all(`.is-${state} p:first-child`).map((line) => line.textContent);
	await trial.fill('A list to try', '1 Kaar’thul\n4 Archer\n2 Wyrm');
	await trial.sees('This list is not legal.');
	await trial.sees(/1 line was not read.*Line 3: “2 Wyrm”/);
	expect(verdicts('broken')).toEqual([
		expect.stringMatching(/At least 6 cards.*1 too few/),
		expect.stringMatching(/At most 3 copies.*1 too many/),
		expect.stringMatching(/Faction.*4 too many/),
	]);
	expect(verdicts('met')).toHaveLength(2);
	await trial.fill('A list to try', '3 Archer');
	await screen.part('Rule 1').fill('At least', '3');
	await trial.sees('This list is legal.');
	expect(verdicts('idle')).toEqual([expect.stringMatching(/^Does not apply:.*Faction/)]);

	await screen.save();
	expect(saved().rules.map(({ cards }) => cards)).toEqual([
		'-in:sideboard',
		undefined,
		'-faction within leader.faction',
		'id=axe',
	]);
});

it('orders sections, and says what goes with one before removing it', async () => {
	const sections = [
		{ key: 'rest', label: 'Rest' },
		{ key: 'gear', label: 'Gear', cards: 'type=Item' },
	];
	await open({ sections, rules: [{ type: 'measure', cards: 'in:gear', most: '2' }] });
	await screen.part('Section 2').sees('0 cards');
	await screen.press('Move Gear up');
	const gear = screen.part('Section 1');
	await gear.sees(/^Gear.*1 card/);
	await gear.press('Edit');
	await gear.press('Remove this section');
	await gear.sees('Rule removed: At most 2 cards in Gear.');
	await gear.press('Remove all of these');
	await screen.save();
	expect(saved()).toMatchObject({ sections: [sections[0]], rules: [] });
});

it('opens the leader’s controls for a rule that needs one', async () => {
	await open({ leader: undefined, rules: [] });
	await screen.press('The leader’s faction');
	await screen.part('Rule 1').sees('This rule needs a leader.');
	await screen.part('Leader').press('Choose the leader');
	await pick(screen, screen.part('Leader'), 'Values', ['Hero']);
	await screen.save();
	expect(saved().leader).toEqual(HERO);
});

it('offers printings as one row where rows can be the same card', async () => {
	await open({ sameCard: ['name'] });
	await screen.press(/^Printings, other names/);
	await screen.tick('Show a card’s printings as one row');
	await screen.save();
	expect(saved().groupPrintings).toBe(true);
});
