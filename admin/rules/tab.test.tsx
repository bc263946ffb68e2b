import { expect, it } from 'vitest';
import { screenFixture } from '../testing/screen.tsx';
import { SHEET } from '../testing/sheet.ts';

const { site, screen, seedSheet } = screenFixture();

async function pick(rule, menu, ...choices) {
	await rule.press(new RegExp(`^${menu}:`));
	for (const choice of choices) await screen.part(menu).tick(choice);
	await rule.press(new RegExp(`^${menu}:`));
}

it('edits formats and rules, with the values that the cards hold', async () => {
	const { settings: before } = await seedSheet(SHEET);
	await screen.open('rules');
	await screen.press('Remove the format Beginner');
	await screen.press('Add a format');
	const format = screen.part('Format 3');
	await format.fill('Label', 'Duel');
	await format.fill('Budget', '-5');
	await format.sees('Enter a budget of 0 or more');
	await format.fill('Budget', '30');
	await format.select('Drafted from', 'Army');
	await screen.tick('Rule 4 is on');

	await screen.press('Copies of a card');
	const rule = screen.part('Rule 5');
	await rule.fill('Amount', '3');
	await rule.press('Add a condition');
	await rule.select('Field', 'Faction');
	await rule.sees('Choose a value for Faction');
	await pick(rule, 'Values', 'Gath/Nomad', 'N (empty)');
	await pick(rule, 'Exempt cards', 'Grunt');
	await rule.tick('Kingdom', false);
	await rule.fill('Wording for players', 'Three of a kind at most.');
	await screen.save();

	const { formats, rules } = site.summary().settings;
	const duel = { key: expect.any(String), label: 'Duel', budget: 30, draftedFrom: 'army' };
	expect(formats).toEqual([...before.formats.slice(0, 2), duel]);
	expect(rules.slice(3)).toEqual([
		{ ...before.rules[3], off: undefined },
		{
			type: 'copies',
			amount: 3,
			where: [{ field: 'faction', values: ['Gath/Nomad', null] }],
			exempt: ['grunt'],
			formats: ['army', formats[2].key],
			label: 'Three of a kind at most.',
		},
	]);
});
