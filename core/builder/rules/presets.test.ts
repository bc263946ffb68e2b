import { describe, expect, it } from 'vitest';
import { PRESETS } from '../../../presets/index.ts';
import { readList } from '../../lists/read.ts';
import { parseCondition, parseFormula } from '../../rules/parse.ts';
import { writeCondition, writeFormula } from '../../rules/write.ts';
import { referTo } from './testing/game.ts';

/** Each case is a list, then a part of the wording of each rule that it breaks, or a section's key. */
function cases(preset, cards, all) {
	const referee = referTo(PRESETS[preset], cards);
	it.each(all)('%s', (list, ...broken) => {
		expect(referee.broken(list)).toEqual(broken.map((part) => expect.stringContaining(part)));
		expect(referee.verdict(list).unchecked).toEqual([]);
	});
	return referee;
}

it.each(Object.keys(PRESETS))('%s holds its texts as the screen writes them', (name) => {
	const settings = PRESETS[name];
	const parts = [...(settings.sections ?? []), ...settings.rules];
	for (const { cards, when, unless, measure, least, most } of parts) {
		for (const text of [settings.unlisted, cards, when?.cards, unless?.cards].filter(Boolean)) {
			expect(writeCondition(parseCondition(text, settings))).toBe(text);
		}
		for (const text of [measure, least, most].filter(Boolean)) {
			expect(writeFormula(parseFormula(text, settings))).toBe(text);
		}
	}
	expect(settings.rules.length).toBeLessThanOrEqual(12);
});

describe('Legacy’s Allure', () => {
	const unit = (faction) => ({ type: 'Unit', faction, gold: 2 });
	const cards = {
		argog: { type: 'Hero', faction: 'Gath' },
		drifter: { type: 'Hero' },
		grunt: unit('Gath'),
		elf: unit('Sylvan'),
		knight: unit('Arengard'),
		sellsword: unit(null),
		envoy: { ...unit('Gath'), text: 'Your kingdom may include Sylvan units.' },
		pact: { type: 'Item', slots: 2, text: 'Your kingdom may include Sylvan units.' },
		parley: { type: 'Ability', text: 'You can include units of Arengard or Sylvan.' },
		axe: { type: 'Item', slots: 2, text: 'Deals 1 more damage to Sylvan units.' },
		bloom: { type: 'Ability', owner: 'Anwyn' },
	};
	const { verdict } = cases('legacys-allure', cards, [
		['argog, 9 grunt, sellsword'],
		['grunt, elf', 'exactly'],
		['2 argog', 'exactly'],
		['argog, elf', 'faction'],
		['drifter, grunt, elf'],
		['argog, elf, pact'],
		['argog, knight, pact', 'faction'],
		['argog, elf, knight, parley'],
		['argog, elf, axe', 'faction'],
		['argog, elf, envoy', 'faction'],
		['argog, bloom, pact, axe'],
	]);

	it('holds an army to 80 gold, and to its kingdom', () => {
		expect([40, 41].map((count) => verdict(`argog, ${count} grunt`).legal)).toEqual([true, false]);
		expect(verdict('argog, 80 grunt', { formatKey: 'kingdom', budget: 160 }).legal).toBe(true);
		const limits = new Map(Object.entries({ argog: 1, grunt: 2 }));
		expect(verdict('argog, 3 grunt', { limits }).legal).toBe(false);
	});

	it('warns of owners and slots once the owner asks', () => {
		const settings = PRESETS['legacys-allure'];
		const rules = settings.rules.map(({ advice, ...rule }) => rule);
		const { broken } = referTo({ ...settings, rules }, cards);
		expect(broken('argog, bloom, pact, axe')).toEqual(['match', 'sum']);
	});
});

describe('VTES', () => {
	const cards = {
		...{ two: { group: 2 }, three: { group: 3 }, four: { group: 4 }, any: { group: 'ANY' } },
		...{ action: {}, wager: { banned: '1995' } },
	};
	cases('vtes', cards, [
		['6 two, 5 three, any, 60 action'],
		['12 any, 90 action'],
		['11 two, 61 action', 'crypt'],
		['13 two, 59 action', 'library'],
		['12 two, 91 action', 'library'],
		['11 two, four, 60 action', 'groups'],
		['12 two, 60 action, wager', 'banned'],
	]);
});

describe('Netrunner', () => {
	const of = (side) => (type, faction, more) => ({ side, type, faction, deck_limit: 3, ...more });
	const [corp, runner] = [of('corp'), of('runner')];
	const limits = (minimum_deck_size, influence_limit, name) => ({
		minimum_deck_size,
		influence_limit,
		...(name && { name }),
	});
	const cards = {
		firm: corp('corp_identity', 'red', limits(45, 15)),
		ampere: corp('corp_identity', 'neutral_corp', limits(10, null, 'Ampère: A Test')),
		wall: corp('ice', 'red', { influence: 4 }),
		gate: corp('ice', 'blue', { influence: 5 }),
		plan: corp('agenda', 'red', { agenda_points: 2 }),
		errand: corp('agenda', 'neutral_corp', { agenda_points: 1, influence: 1 }),
		plot: corp('agenda', 'blue', { agenda_points: 2 }),
		thief: runner('runner_identity', 'green', limits(40, 15)),
		nova: runner('runner_identity', 'neutral_runner', limits(40, null, 'Nova Initiumia: A Test')),
		professor: runner('runner_identity', 'green', limits(45, 1, 'The Professor: A Test')),
		run: runner('event', 'green', { influence: 2 }),
		rerun: runner('event', 'green', { name: 'Run0' }),
		swarm: runner('event', 'green', { deck_limit: 6 }),
		pick: runner('program', 'orange', { influence: 1 }),
		rig: runner('hardware', 'orange', { influence: 2 }),
	};
	const { verdict } = cases('netrunner', cards, [
		['firm, 2 plan*5, wall*35'],
		['2 plan*5, wall*35', 'identity'],
		['thief, nova, run*40', 'identity'],
		['firm, 2 plan*5, wall*34', 'deck'],
		['firm, 2 plan*5, errand, wall*38'],
		['firm, 2 plan*5, wall*40', 'Agenda points'],
		['firm, plan*11, wall*39'],
		['firm, plan*11, wall*38', 'Agenda points'],
		['firm, plan*9, errand, wall*35', 'Agenda points'],
		['firm, plan*9, plot, wall*35', 'Agendas must be'],
		['firm, 2 plan*5, wall*32, 3 gate'],
		['firm, 2 plan*5, wall*32, 3 gate, errand', 'Influence'],
		['thief, 3 run*12, 6 swarm'],
		['thief, 3 run*14, rerun', 'deck limit'],
		['thief, run*40, wall', 'side'],
		['nova, run*20, rig*20'],
		['nova, run*40, 2 rig', '1 copy'],
		['ampere, plan*2, plot, gate*7'],
		['ampere, plan*3, gate*7', '2 different agendas'],
		['ampere, errand*6, gate*4'],
		['ampere, plan*2, plot, 2 gate*4', '1 copy'],
		['professor, pick*45'],
		['professor, run*45, 2 pick'],
		['professor, run*45, 3 pick', 'Professor'],
		['professor, run*45, rig', 'Professor'],
	]);

	it('shows influence and agenda points, and leaves the identity out of the size', () => {
		expect(verdict('firm, 3 plan, 2 gate')).toMatchObject({
			size: 5,
			totals: [
				{ label: 'Influence', amount: 10, most: 15 },
				{ label: 'Agenda points', amount: 6, least: 20, most: 21 },
			],
		});
	});
});

describe('Flesh and Blood', () => {
	const card = (line, more) => ({ types: line.split(/[ /]+/), type_text: line, ...more });
	const cards = {
		brute: card('Shadow Brute Hero', { name: 'Levia, Under Test' }),
		child: card('Brute Hero Young', { cc_legal: 'No' }),
		mage: card('Elemental Wizard Hero', { keywords: ['Essence of Earth', 'Ice'] }),
		jab: card('Generic Action', { pitch: 1 }),
		blue: card('Generic Action', { name: 'Jab', pitch: 3 }),
		red: card('Generic Action', { name: 'Jab', pitch: 1 }),
		filler: card('Generic Instant'),
		club: card('Brute Weapon'),
		evo: card('Generic Action Equipment'),
		relic: card('Generic Action', { keywords: ['Legendary'] }),
		cog: card('Generic Action', { keywords: ['Unlimited'] }),
		joke: card('Generic Action', { cc_legal: 'No' }),
		gloom: card('Shadow Brute Action'),
		glow: card('Light Action'),
		hybrid: card('Brute / Warrior Action'),
		dual: card('Brute Warrior Action'),
		meld: card('Wizard Action // Brute Instant'),
		frost: card('Ice Wizard Action'),
		spark: card('Lightning Action'),
		fusion: card('Elemental Action', { keywords: ['Lightning Fusion'] }),
		hers: card('Generic Action', { keywords: ['Levia Specialization'] }),
		token: card('Generic Token'),
	};
	const DECK = '3 filler*20';
	cases('flesh-and-blood', cards, [
		[`brute, ${DECK}, club, gloom, hybrid, hers, relic, 9 cog`],
		[`${DECK}, glow`, 'hero'],
		[`child, ${DECK}`, 'young'],
		['brute, filler*59, club, jab @inventory', 'deck'],
		['brute, filler*59, evo'],
		[`brute, ${DECK}, club*5, jab*15 @inventory`],
		[`brute, ${DECK}, club*5, jab*16 @inventory`, '80'],
		[`brute, ${DECK}, 3 jab, 3 blue`],
		[`brute, ${DECK}, 3 jab, red @inventory`, '3 copies'],
		[`brute, ${DECK}, 2 relic`, 'Legendary'],
		[`brute, ${DECK}, joke`, 'legal in'],
		[`brute, ${DECK}, dual`, 'class'],
		[`brute, ${DECK}, meld`, 'class'],
		[`brute, ${DECK}, glow`, 'talent'],
		[`brute, ${DECK}, token`, 'tokens'],
		[`mage, ${DECK}, frost, fusion`],
		[`mage, ${DECK}, hybrid`, 'class'],
		[`mage, ${DECK}, spark`, 'talent'],
		[`mage, ${DECK}, hers`, 'specialization'],
	]);
});

describe('Commander', () => {
	const card = (type_line, colors, more) => ({
		type_line,
		color_identity: colors ? [...colors] : null,
		legality: 'legal',
		...more,
	});
	const legend = (colors, ...keywords) =>
		card('Legendary Creature — Elf', colors, { keywords: keywords.length ? keywords : null });
	const twin = (other) => ({
		...legend('G', 'Partner with', 'Partner'),
		oracle_text: `Partner with ${other}`,
	});
	const says = (oracle_text) => card('Creature — Rat', 'G', { oracle_text });
	const cards = {
		elder: legend('GU'),
		golem: legend(''),
		ally: legend('G', 'Partner'),
		mate: legend('R', 'Flying', 'Partner'),
		castor: twin('Pollux'),
		pollux: twin('Castor'),
		romulus: twin('Remus'),
		friend: legend('G', 'Friends forever'),
		survivor: { ...legend('G', 'Partner'), oracle_text: 'Partner—Survivors (You can have two.)' },
		swarm: card('Legendary Planeswalker', 'G', {
			oracle_text: 'As long as it isn’t on the battlefield, it’s a 1/1 creature.',
		}),
		god: card('Legendary Creature — God // Legendary Artifact — Equipment', 'G'),
		abbey: card('Land // Legendary Creature — Demon', 'G'),
		siege: card('Battle — Siege // Legendary Creature — Elf', 'G'),
		orphan: legend('G', 'Choose a background'),
		sailor: card('Legendary Enchantment — Background', 'G'),
		doctor: card('Legendary Creature — Time Lord Doctor', 'G'),
		nurse: legend('G', "Doctor's companion"),
		walker: card('Legendary Planeswalker', 'G', { oracle_text: 'It can be your commander.' }),
		forest: card('Basic Land — Forest', 'G'),
		bear: card('Creature — Bear', 'G'),
		reprint: card('Creature — Bear', 'G', { name: 'Bear' }),
		bolt: card('Instant', 'RG'),
		stone: card('Artifact', ''),
		lotus: card('Artifact', '', { legality: 'banned' }),
		rat: says('A deck can have any number of cards named Rat.'),
		dwarf: says('A deck can have up to seven cards named Dwarf.'),
		wraith: says('A deck can have up to nine cards named Wraith.'),
	};
	const pair = (first, second) => `${first} @commander, ${second} @commander, 98 forest`;
	cases('commander', cards, [
		['elder @commander, 96 forest, bear, stone, mate @maybe, 2 lotus @maybe, ally'],
		['elder, 99 forest', 'commander'],
		['bear @commander, 99 forest', 'commander'],
		...['walker', 'swarm', 'god'].map((one) => [`${one} @commander, 99 forest`]),
		...['abbey', 'siege'].map((one) => [`${one} @commander, 99 forest`, 'commander']),
		['elder @commander, 100 forest', '100'],
		['elder @commander, 97 forest, bear, reprint', '1 copy'],
		['elder @commander, 98 forest, elder', '1 copy'],
		['elder @commander, 83 rat, 7 dwarf, 9 wraith'],
		['elder @commander, 81 rat, 8 dwarf, 10 wraith', 'seven', 'nine'],
		['elder @commander, 98 forest, bolt', 'color identity'],
		['golem @commander, stone*99'],
		['golem @commander, stone*98, forest', 'color identity'],
		['elder @commander, 98 forest, lotus', 'legal in'],
		['ally @commander, mate @commander, 97 forest, bolt'],
		['friend*2 @commander, 98 forest'],
		['survivor*2 @commander, 98 forest'],
		['ally*3 @commander, 97 forest', 'commander'],
		...[
			['castor', 'pollux'],
			['orphan', 'sailor'],
			['doctor', 'nurse'],
		].map((both) => [pair(...both)]),
		...[
			['elder', 'ally'],
			['castor', 'romulus'],
			['castor', 'ally'],
			['friend', 'ally'],
			['survivor', 'ally'],
			['survivor', 'friend'],
			['orphan', 'ally'],
			['nurse', 'elder'],
		].map((both) => [pair(...both), 'partner']),
		['sailor @commander, 99 forest', 'Background'],
	]);

	it('takes a pasted name for the card, and not for its token', () => {
		const token = card('Token Creature — Bear', 'G', { legality: 'not_legal' });
		const both = [token, cards.bear].map((one, id) => ({ ...one, id: `${id}`, name: 'Bear' }));
		expect(readList('1 Bear', both, PRESETS.commander).entries).toMatchObject([{ id: '1' }]);
	});
});
