import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { game } from './testing/game.ts';

const MANUAL = readFileSync(new URL('../../../docs/owner/games.md', import.meta.url), 'utf8');

/** Each case is a list, then the names of the rules and sections that it breaks. */
function describeGame(title, brief, cards, cases) {
	describe(title, () => {
		const { broken, verdict } = game(brief, cards);
		it.each(cases)('%s', (list, ...names) => {
			expect(broken(list)).toEqual(names.filter((name) => name !== 'budget'));
			expect(verdict(list)).toMatchObject({ legal: !names.length, unchecked: [] });
		});

		it('is set up with the texts that the manual gives', () => {
			const page = MANUAL.split('\n## ').find((part) => part.startsWith(title));
			const parts = Object.values({ ...brief.rules }).concat(Object.values(brief.sections ?? {}));
			const texts = parts
				.flatMap((part) => [
					part.cards,
					part.when?.cards,
					part.unless?.cards,
					part.measure,
					part.least,
					part.most,
				])
				.filter((text) => text && !/^\d+$/.test(text));
			expect(texts.filter((text) => !page.includes(`\`${text}\``))).toEqual([]);
		});
	});
}

const exactly = (amount) => ({ least: `${amount}`, most: `${amount}` });
const copies = (most, cards?) => ({ cards, each: true, most: `${most}` });
const none = (cards) => ({ cards, most: '0' });
const sideboard = (most) => ({ byChoice: true, uncounted: true, most: `${most}` });
const sameCard = ['name'];

const CHOSEN = 'in:deck name!=leader.signatures -has:weakness';
const SLEUTH = 'agent, revolver, doubt, fear';

describeGame(
	'Arkham Horror',
	{
		fields: `type class level:number deck_limit:number weakness permanent
			deck_size:number access:text splash:text splash_limit:number signatures:list`,
		sameCard,
		sections: {
			investigator: { cards: 'type=Investigator', leads: true, uncounted: true, ...exactly(1) },
			deck: {},
		},
		rules: {
			size: { cards: `${CHOSEN} -has:permanent`, ...exactly('leader.deck_size') },
			copies: copies('deck_limit'),
			access: none(`${CHOSEN} -fits:leader.access -fits:leader.splash`),
			splash: { cards: `${CHOSEN} -fits:leader.access`, most: 'leader.splash_limit' },
			signatures: {
				cards: 'name=leader.signatures',
				measure: 'cards',
				least: 'values(signatures, is:leader)',
			},
			weakness: { cards: 'weakness=Basic', ...exactly(1) },
		},
	},
	{
		agent: {
			type: 'Investigator',
			deck_size: 30,
			access: 'class=(Guardian or Neutral) level:0..5 or class=Seeker level:0..2',
			signatures: ['Revolver', 'Doubt'],
		},
		drifter: {
			type: 'Investigator',
			deck_size: 10,
			access: 'class=Neutral level:0..5',
			splash: 'level=0',
			splash_limit: 5,
		},
		revolver: { class: 'Neutral', deck_limit: 1 },
		doubt: { weakness: 'Own', deck_limit: 1 },
		fear: { weakness: 'Basic' },
		knife: { class: 'Neutral', level: 0, deck_limit: 2 },
		lens: { class: 'Seeker', level: 0, deck_limit: 2 },
		better: { name: 'Lens', class: 'Seeker', level: 2, deck_limit: 2 },
		tome: { class: 'Seeker', level: 3, deck_limit: 2 },
		rare: { class: 'Guardian', level: 5, deck_limit: 1 },
		myriad: { class: 'Guardian', level: 0, deck_limit: 3 },
		charm: { class: 'Neutral', level: 3, permanent: 'Yes' },
	},
	[
		[`${SLEUTH}, 2 knife*12, lens, better, rare, 3 myriad, charm`],
		['fear, 2 knife*15', 'investigator'],
		[`${SLEUTH}, knife*29, charm`, 'size'],
		[`${SLEUTH}, knife*27, 2 lens, better`, 'copies'],
		[`${SLEUTH}, knife*28, 2 rare`, 'copies'],
		[`${SLEUTH}, knife*29, tome`, 'access'],
		['agent, doubt, fear, knife*30', 'signatures'],
		['agent, revolver, doubt, knife*30', 'weakness'],
		['drifter, fear, knife*5, lens*5'],
		['drifter, fear, knife*4, lens*6', 'splash'],
		['drifter, fear, knife*9, better', 'access'],
		['drifter, fear, knife*9, revolver', 'access'],
	],
);

describeGame(
	'Wixoss',
	{
		fields: 'type level:number life_burst:text',
		sameCard,
		sections: {
			lrig: { cards: 'type=(LRIG or Arts or Resona or Key or Piece)' },
			main: exactly(40),
		},
		rules: {
			burst: { cards: 'in:main has:life_burst', most: '20' },
			copies: copies(4, 'in:main'),
			single: copies(1, 'in:lrig'),
			size: { cards: 'in:lrig type!=Piece', most: '10' },
			start: { cards: 'type=LRIG level=0', least: '1' },
			team: { unless: { cards: 'type=LRIG level=0', copies: 3 }, ...none('type=Piece') },
			pieces: { cards: 'type=Piece', most: '2' },
		},
	},
	{
		zero: { type: 'LRIG', level: 0 },
		one: { type: 'LRIG', level: 1 },
		piece: { type: 'Piece' },
		signi: {},
		foil: { name: 'Signi0' },
		burst: { life_burst: 'Draw a card.' },
	},
	[
		['zero, one*9, 4 signi*5, 4 burst*5'],
		['zero, signi*39', 'main'],
		['zero, signi*19, burst*21', 'burst'],
		['zero, 4 signi*9, foil, 3 burst', 'copies'],
		['2 zero, signi*40', 'single'],
		['zero, one*10, signi*40', 'size'],
		['one, signi*40', 'start'],
		['zero*3, one*7, piece*2, signi*40'],
		['zero*2, piece, signi*40', 'team'],
		['zero*3, piece*3, signi*40', 'pieces'],
	],
);

describeGame(
	'Magic, 60 and 15',
	{
		fields: 'type_line:text cmc:number legality keywords:list demands:text',
		sameCard,
		sections: {
			main: { least: '60' },
			side: { byChoice: true, uncounted: true },
			companion: { cards: 'keywords=Companion', ...sideboard(1) },
		},
		rules: {
			sideboard: { cards: 'in:side or in:companion', most: '15' },
			copies: copies(4, '-type_line:Basic'),
			banned: none('legality=(banned or not_legal)'),
			restricted: copies(1, 'legality=restricted'),
			demands: {
				when: { cards: 'in:companion' },
				...none('in:main -fits:held(in:companion).demands'),
			},
		},
	},
	{
		island: { type_line: 'Basic Land', cmc: 0 },
		bolt: { cmc: 1 },
		reprint: { name: 'Bolt', cmc: 1 },
		giant: { cmc: 5 },
		lotus: { legality: 'restricted' },
		ante: { legality: 'banned' },
		old: { legality: 'not_legal' },
		cat: { keywords: ['Companion'], cmc: 3, demands: 'cmc<=2 or type_line:Land' },
	},
	[
		['55 island, 4 bolt, lotus, 15 island @side'],
		['59 island, bolt @side', 'main'],
		['60 island, 15 island @side, cat @companion', 'sideboard'],
		['60 island, 4 bolt, reprint @side', 'copies'],
		['60 island, ante', 'banned'],
		['60 island, old @side', 'banned'],
		['60 island, 2 lotus', 'restricted'],
		['60 island, bolt, giant @side, cat @companion'],
		['60 island, giant, cat @companion', 'demands'],
		['60 island, giant, cat @side'],
	],
);

describeGame(
	'Pokémon',
	{
		fields: 'supertype subtypes:list mark',
		sameCard,
		sections: { deck: exactly(60) },
		rules: {
			copies: copies(4, '-(supertype=Energy subtypes=Basic)'),
			basic: { cards: 'supertype=Pokémon subtypes=Basic', least: '1' },
			ace: { cards: 'subtypes="ACE SPEC"', most: '1' },
			radiant: { cards: 'subtypes=Radiant', most: '1' },
			mark: none('mark!=(G or H or I) -(supertype=Energy subtypes=Basic)'),
		},
	},
	{
		fire: { supertype: 'Energy', subtypes: ['Basic'] },
		mouse: { supertype: 'Pokemon', subtypes: ['Basic'], mark: 'G' },
		reprint: { name: 'Mouse', mark: 'H' },
		ace: { subtypes: ['Item', 'ACE SPEC'], mark: 'H' },
		shiny: { subtypes: ['Radiant'], mark: 'H' },
		old: { mark: 'D' },
	},
	[
		['4 mouse, 54 fire, ace, shiny'],
		['mouse, 60 fire', 'deck'],
		['4 mouse, reprint, 55 fire', 'copies'],
		['60 fire', 'basic'],
		['mouse, 55 fire, ace*2, shiny*2', 'ace', 'radiant'],
		['mouse, 58 fire, old', 'mark'],
	],
);

const filled = (values?) => (id) => ({ counts_as: id, ...values });

describeGame(
	'Yu-Gi-Oh',
	{
		fields: 'type:list limit:number counts_as:text',
		sameCard: ['counts_as'],
		sections: {
			extra: { cards: 'type=(Fusion or Synchro or Xyz or Link)', uncounted: true, most: '15' },
			main: { least: '40', most: '60' },
			side: sideboard(15),
		},
		rules: { copies: copies(3), limit: copies('limit') },
	},
	{
		monster: filled(),
		spare: filled(),
		xyz: filled({ type: ['Xyz'] }),
		alias: { counts_as: 'Monster0' },
		pot: filled({ limit: 0 }),
		semi: filled({ limit: 2 }),
	},
	[
		['3 monster*14, 3 xyz*5, 2 semi, 3 spare*5 @side'],
		['monster*39, xyz', 'main'],
		['monster*61', 'main'],
		['monster*40, xyz*16', 'extra'],
		['monster*40, xyz*16 @side', 'side'],
		['3 monster*14, alias @side', 'copies'],
		['monster*40, pot', 'limit'],
		['monster*40, 2 semi, semi @side', 'limit'],
	],
);

describeGame(
	'Lorcana',
	{
		fields: 'version:text ink:list set:number banned',
		sameCard: ['name', 'version'],
		sections: { deck: { least: '60' } },
		rules: {
			copies: copies(4),
			inks: { measure: 'values(ink)', most: '2' },
			legal: none('has:banned or set<5'),
		},
	},
	{
		amber: { ink: ['Amber'], set: 5 },
		dual: { ink: ['Amber', 'Ruby'] },
		steel: { ink: ['Steel'] },
		other: { name: 'Amber0', version: 'Grown Up' },
		foil: { name: 'Amber0' },
		old: { set: 4 },
		hat: { banned: 'Yes' },
	},
	[
		['4 amber*15, dual, 4 other'],
		['amber*59', 'deck'],
		['4 amber*15, foil', 'copies'],
		['4 amber*15, dual, steel', 'inks'],
		['4 amber*15, old', 'legal'],
		['4 amber*15, hat', 'legal'],
	],
);

describeGame(
	'Star Wars Unlimited',
	{
		fields: 'type subtitle:text',
		sameCard: ['name', 'subtitle'],
		sections: {
			leader: { cards: 'type=Leader', leads: true, uncounted: true, ...exactly(1) },
			base: { cards: 'type=Base', uncounted: true, ...exactly(1) },
			deck: { least: '50' },
			side: { cards: 'type!=(Leader or Base)', ...sideboard(10) },
		},
		rules: { copies: copies(3) },
	},
	{
		chief: { type: 'Leader' },
		fort: { type: 'Base' },
		unit: {},
		spare: {},
		foil: { name: 'Unit0' },
	},
	[
		['chief, fort, 3 unit*17, spare*10 @side'],
		['fort*2, unit*50', 'leader', 'base'],
		['chief, fort, unit*49', 'deck'],
		['chief, fort, unit*50, spare*11 @side', 'side'],
		['chief, fort, 3 unit*17, foil @side', 'copies'],
	],
);

describeGame(
	'X-Wing',
	{
		fields: 'type faction points:number limited:number',
		sameCard,
		costField: 'points',
		budget: 20,
		rules: {
			faction: { measure: 'values(faction)', most: '1' },
			ships: { cards: 'type=Pilot', least: '3', most: '8' },
			limited: copies('limited', 'limited>0'),
		},
	},
	{
		rookie: { type: 'Pilot', faction: 'Rebel', points: 2, limited: 0 },
		ace: { type: 'Pilot', faction: 'Rebel', points: 7, limited: 1 },
		crew: { name: 'Ace', type: 'Crew', limited: 1 },
		enemy: { type: 'Pilot', faction: 'Empire' },
	},
	[
		['ace, 6 rookie'],
		['ace, 7 rookie', 'budget'],
		['3 rookie, crew'],
		['3 rookie, enemy', 'faction'],
		['2 rookie, crew', 'ships'],
		['9 rookie', 'ships'],
		['ace, 2 rookie, crew', 'limited'],
	],
);

describeGame(
	'Warhammer 40,000',
	{
		fields: 'faction keywords:list points:number',
		sameCard,
		costField: 'points',
		budget: 1000,
		sections: {
			warlord: { cards: 'keywords=Character', byChoice: true, leads: true, ...exactly(1) },
			units: {},
		},
		rules: {
			faction: { measure: 'values(faction)', most: '1' },
			three: copies(3, 'keywords!=Battleline'),
			six: copies(6, 'keywords=Battleline'),
			epic: copies(1, 'keywords="Epic Hero"'),
		},
	},
	{
		captain: { faction: 'Blue', keywords: ['Character'], points: 100 },
		saint: { faction: 'Blue', keywords: ['Character', 'Epic Hero'] },
		troops: { faction: 'Blue', keywords: ['Battleline'], points: 50 },
		tank: { faction: 'Blue', points: 200 },
		raider: { faction: 'Green' },
	},
	[
		['captain @warlord, saint, 6 troops, 3 tank'],
		['captain @warlord, captain, 6 troops, 3 tank', 'budget'],
		['captain, troops', 'warlord'],
		['tank @warlord', 'warlord'],
		['captain @warlord, raider', 'faction'],
		['captain @warlord, 3 captain', 'three'],
		['captain @warlord, 7 troops', 'six'],
		['saint @warlord, saint', 'epic'],
	],
);

describeGame(
	'Dominion',
	{
		fields: 'cost:number',
		sections: {
			kingdom: exactly(10),
			bane: { cards: 'cost:2..3', byChoice: true, ...exactly('copies(name="Young Witch")') },
		},
		rules: { different: copies(1) },
	},
	{ pile: { cost: 3 }, moat: { cost: 2 }, witch: { name: 'Young Witch', cost: 4 } },
	[
		['pile*10'],
		['pile*9', 'kingdom'],
		['2 pile*5', 'different'],
		['pile*9, witch', 'bane'],
		['pile*9, witch, moat @bane'],
		['pile*10, moat @bane', 'bane'],
		['pile*8, moat, witch, moat @bane', 'different'],
	],
);
