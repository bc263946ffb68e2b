import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { changesNothing, diffCards, planUpload } from './index.ts';
import { named, names, read, upload } from './testing/upload.ts';

const CSV = `Name,Type,Gold,Power,Text
Grunt,Unit,2,1,
Archer,Unit,4,2,Shoots over friendly units.
Ogre,Unit,9,5,Stomps.
Bolt 2,Spell,3,,Deals damage.`;
const codes = ({ cautions }) => cautions.map(({ code, cards }) => [code, names(cards)]);

it('lists the difference cell by cell', async () => {
	const live = await upload(CSV);
	const { difference } = await upload(
		CSV.replace('Grunt,Unit,2', 'Grunt,Unit,0').replace('Ogre,Unit,9,5,Stomps.', 'Wall,Item,1,,'),
		live,
	);
	expect(difference).toMatchObject({
		added: [{ id: 'wall' }],
		removed: [{ id: 'ogre' }],
		changed: [{ after: { id: 'grunt' }, cells: [{ key: 'gold', from: 2, to: 0 }] }],
		unchanged: 2,
		settingsChanged: [],
	});
});

it('sees images and settings, but not the order of properties', async () => {
	const live = await upload(CSV);
	const settings = { ...Object.fromEntries(Object.entries(live.settings).reverse()), budget: 5 };
	const cards = live.cards.with(0, { ...live.cards[0], _image: ['1', '/a.png'] });
	expect(diffCards(live, { settings, cards })).toMatchObject({
		changed: [{ cells: [{ key: '_image', from: null, to: ['1', '/a.png'] }] }],
		settingsChanged: ['budget'],
	});
});

it.each(['replace', 'update'])(
	'drops a removed column from what the art showed: %s',
	async (mode) => {
		const live = await upload(CSV);
		Object.assign(live.cards[0], { _image: ['1', '/a.png'], _printed: ['1', 'gold=7', 'power=1'] });
		const reading = await read('Name,Type,Gold,Text\nGrunt,Unit,2,');
		const plan = planUpload({ live, reading, mode });
		expect(named(plan, 'Grunt')._printed).toEqual(['1', 'gold=7']);
	},
);

it('keeps settings, aliases and images, and finds a relabelled field', async () => {
	const live = await upload(CSV);
	live.settings.fields.reverse()[2].label = 'Coins';
	live.settings.rules = [{ type: 'copies', amount: 3, where: [] }];
	Object.assign(live.cards[0], {
		_aliases: ['Peon'],
		_image: ['1', '/a.png'],
		_back: ['2', '/b.png'],
		_printed: ['1', 'gold=7'],
	});
	const plan = await upload(CSV, live);
	expect([plan.settings, plan.cards]).toEqual([live.settings, live.cards]);
	expect(changesNothing(plan.difference)).toBe(true);
});

describe('an update', () => {
	const mode = 'update';

	it('keeps the cards and columns that the file lacks', async () => {
		const live = await upload(CSV);
		const plan = await upload('Name,Gold\nOgre,8\nWall,1', live, { mode });
		expect(named(plan, 'Ogre')).toEqual({ ...named(live, 'Ogre'), gold: 8 });
		expect(named(plan, 'Archer')).toEqual(named(live, 'Archer'));
		expect(plan).toMatchObject({ cards: { length: 5 }, cautions: [] });
		expect((await read('Name,Gold\nOgre,8', live, { mode })).problems).toEqual([]);
	});

	it('adds a namesake that has another id', async () => {
		const live = await upload('Code,Name,Gold\nA1,Grunt,2\nA2,Ogre,9');
		const { cards } = await upload('Code,Name,Gold\nB1,Grunt,3\nA2,Troll,9', live, { mode });
		expect(cards.map(({ id, name, _aliases }) => [id, name, _aliases])).toEqual([
			['A1', 'Grunt', undefined],
			['B1', 'Grunt', undefined],
			['A2', 'Troll', ['Ogre']],
		]);
	});

	it('converts kept cards when a type changes', async () => {
		const columns = [{ header: 'Gold', type: 'text' }];
		const plan = await upload('Name,Gold\nOgre,8', await upload(CSV), { mode, columns });
		expect(plan.cards.map(({ gold }) => gold)).toEqual(['2', '4', '3', '8']);
	});
});

describe('a rename', () => {
	it.each([
		['Archer,Unit,4', 'Longbowman,Unit,5', 'archer'],
		['Archer,Unit,4', 'Archers,Unit,5', 'archer'],
		['Grunt', 'Peon', 'grunt'],
		['Grunt,Unit,2,1', 'Scout,Unit,3,1', null],
		['Bolt 2,Spell,3', 'Bolt 3,Spell,4', null],
		['Grunt,Unit,2,1,', 'Peon,Unit,2,1,\nSerf,Unit,2,1,', null],
	])('from %j to %j is offered for %s', async (from, to, id) => {
		const { renames } = await upload(CSV.replace(from, to), await upload(CSV));
		expect(renames.map(({ after }) => after.id)).toEqual(id ? [id] : []);
	});

	it('keeps the id and gains an alias, unless it is declined', async () => {
		const live = await upload(CSV);
		const reading = await read(CSV.replace('Archer', 'Bowman'), live);
		expect(planUpload({ live, reading, mode: 'replace' }).cards[1]).toMatchObject({
			id: 'archer',
			name: 'Bowman',
			_aliases: ['Archer'],
		});
		expect(
			planUpload({ live, reading, mode: 'replace', renames: { archer: false } }),
		).toMatchObject({
			renames: [{ accepted: false }],
			difference: { added: [{ id: 'bowman' }], removed: [{ id: 'archer' }], changed: [] },
		});
	});

	it('can be named by the owner, who overrules the likely one', async () => {
		const live = await upload(CSV);
		const csv = `${CSV.replace('Ogre,Unit,9,5,Stomps.', 'Titan,Hero,12,6,Roars.').replace('Archer', 'Archers')}`;
		const paired = async (pairs) =>
			(await upload(csv, live, { pairs })).renames.map(
				({ before, after }) => `${before.name} ${after.name} ${after.id}`,
			);
		expect(await paired({ ogre: 'titan' })).toEqual(['Ogre Titan ogre', 'Archer Archers archer']);
		expect(await paired({ ogre: 'archers' })).toEqual(['Ogre Archers ogre']);
		expect(await paired({ grunt: 'titan', ogre: 'grunt', gone: 'titan' })).toEqual([
			'Archer Archers archer',
		]);
	});

	it('is offered in an update only to someone who can answer, and waits for them', async () => {
		const live = await upload(CSV);
		const update = (more) => upload('Name,Gold\nArchers,4', live, { mode: 'update', ...more });
		expect(await update({})).toMatchObject({ renames: [], cards: { length: 5 } });
		expect(await update({ attended: true })).toMatchObject({
			renames: [{ accepted: false }],
			cards: { length: 5 },
		});
		const { cards, uploaded } = await update({ attended: true, renames: { archer: true } });
		expect(cards).toHaveLength(4);
		expect(uploaded).toEqual([{ ...named(live, 'Archer'), name: 'Archers', _aliases: ['Archer'] }]);
	});

	const table = (name) =>
		`Name,Type,Gold,Power\n${Array.from({ length: 120 }, (_, n) => `${name(n)},Kind ${n % 4},${n % 5},${n % 6}`).join('\n')}`;
	const word = (n) => (n * 7919 + 99991).toString(26).replace(/\d/g, (d) => 'qrstuvwxyz'[d]);

	it('is found among many, but not between two unlike sets', async () => {
		const live = await upload(table((n) => `${word(n)} knight`));
		const plural = await upload(
			table((n) => `${word(n)} knights`),
			live,
		);
		expect(plural.cards.map(({ id }) => id)).toEqual(live.cards.map(({ id }) => id));
		expect(
			(
				await upload(
					table((n) => word(n * 31 + 5000)),
					live,
				)
			).renames,
		).toEqual([]);
	});
});

describe('a caution', () => {
	it('is given when most cards would go', async () => {
		const live = await upload(CSV);
		expect(codes(await upload('Name\nGrunt\nOgre', live))).toEqual([]);
		expect(codes(await upload('Name\nGrunt', live))).toEqual([
			['removes_most', ['Archer', 'Ogre', 'Bolt 2']],
		]);
	});

	it.each([
		['Name,Gold\nGrunt,2\nArcher,4\nOgre,9', 'replace', ['type', 'power', 'text']],
		['Name,Type,Points,Power,Text\nImp,Unit,1,1,Hides.', 'replace', ['gold']],
		['Name,Power\nGrunt,\nOgre,', 'update', ['power']],
		['Name,Power\nGrunt,', 'update', undefined],
		['Name,Gold\nGrunt,2\nOgre,9', 'update', undefined],
		['Name,Type,Gold,Power,Text\nBolt 2,Spell,3,,Deals damage.', 'replace', undefined],
	])('about emptied columns is, for %j to %s, %j', async (csv, mode, keys) => {
		const live = await upload(CSV);
		const emptied = async (attended) =>
			(await upload(csv, live, { mode, attended })).cautions.find(
				({ code }) => code === 'empties_columns',
			);
		expect((await emptied(true))?.fields.map(({ key }) => key)).toEqual(keys);
		expect(await emptied(false)).toBeUndefined();
	});

	it('is given when one of several sheets empties a column', async () => {
		const csv = (gold) =>
			`Name,Gold,Sheet\nGrunt,2,Fen\nOgre,5,Fen\nElf,${gold},Oak\nEnt,${gold},Oak`;
		const live = await upload(csv(3));
		expect(codes(await upload(csv(''), live, { attended: true }))).toEqual([
			['empties_columns', ['Elf', 'Ent']],
		]);
		expect(codes(await upload(csv(4), live, { attended: true }))).toEqual([]);
	});

	it('is given when edits would be undone', async () => {
		const live = await upload(CSV.replace('\nOgre,Unit,9,5,Stomps.', '\nWall,Item,1,,'));
		live.settings.withdrawn = ['ogre', 'other'];
		Object.assign(named(live, 'Grunt'), { gold: 3, _edited: ['gold'] });
		named(live, 'Archer')._edited = ['gold', 'power'];
		named(live, 'Wall')._edited = ['id'];

		const plan = await upload(CSV, live);
		expect(codes(plan)).toEqual([['undoes_edits', ['Grunt', 'Wall', 'Ogre']]]);
		expect(plan.cards.filter((card) => card._edited)).toEqual([]);
		expect(plan.settings.withdrawn).toEqual(['other']);

		const update = await upload('Name,Gold\nArcher,4', live, { mode: 'update' });
		expect(update.cautions).toEqual([]);
		expect(['Grunt', 'Archer', 'Wall'].map((name) => named(update, name)._edited)).toEqual([
			['gold'],
			['power'],
			['id'],
		]);
	});

	it('is given when a deleted namesake comes back', async () => {
		const csv = 'Name,Colour\nSnatch,Red\nSnatch,Blue';
		const live = await upload(csv);
		live.settings.withdrawn = [live.cards.pop().id];
		expect(codes(await upload(csv, live))).toEqual([['undoes_edits', ['Snatch']]]);
	});
});

it('never gives two cards one id, and an update loses none', () => {
	const row = fc.tuple(
		fc.constantFrom('', 'a', 'b', 'grunt', 'a-2'),
		fc.constantFrom('A', 'B', 'Grunt', 'Grunts'),
		fc.nat(2),
	);
	const file = fc
		.array(row, { minLength: 1, maxLength: 6 })
		.map((rows) => `Code,Name,Gold\n${rows.join('\n')}`);
	const step = fc.tuple(file, fc.constantFrom('replace', 'update'));
	return fc.assert(
		fc.asyncProperty(fc.array(step, { minLength: 2, maxLength: 4 }), async (steps) => {
			let live = null;
			for (const [csv, mode] of steps) {
				live = await upload(csv, live, { mode });
				expect(new Set(live.cards.map(({ id }) => id)).size).toBe(live.cards.length);
				if (mode === 'update') expect(live.difference.removed).toEqual([]);
			}
		}),
		{ seed: 3, numRuns: 200 },
	);
});

it.each([
	['a reprint', 'Adon,Dusk,5', 'Name,Set,Gold\nKeep,Dawn,4', ['Core 3', 'Dawn 4']],
	['a move, where nothing is reprinted', 'Imp,Dusk,5', 'Name,Set,Gold\nKeep,Dawn,4', ['Dawn 4']],
	['a rebalance', 'Adon,Dusk,5', 'Name,Set,Gold\nKeep,core,4', ['Core 4']],
	['a rebalance that names no set', 'Adon,Dusk,5', 'Name,Gold\nKeep,4', ['Core 4']],
])('in an update, recognizes %s', async (_, third, csv, keeps) => {
	const live = await upload(`Name,Set,Gold\nKeep,Core,3\nAdon,Core,5\n${third}`);
	const { cards } = await upload(csv, live, { mode: 'update' });
	const found = cards.filter(({ name }) => name === 'Keep');
	expect(found.map(({ set, gold }) => `${set} ${gold}`.toLowerCase())).toEqual(
		keeps.map((keep) => keep.toLowerCase()),
	);
	expect(found[0].id).toBe('keep');
});
