import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../shared/limits.ts';
import { orRefusal } from '../shared/refusal.ts';
import { describeFormula, describeRule } from './describe.ts';
import { compileFormula, compileTest } from './evaluate.ts';
import { parseCondition, parseFormula } from './parse.ts';
import { Mistake } from './scanner.ts';
import { FUNCTIONS, joined, nodesOf, not } from './tree.ts';
import { writeCondition, writeFormula } from './write.ts';

const SETTINGS = {
	fields: [
		{ key: 'name', label: 'Name', type: 'text' },
		{ key: 'type', label: 'Type', type: 'choice', aliases: ['Kind'] },
		{ key: 'tags', label: 'Tags', type: 'list' },
		{ key: 'gold', label: 'Gold cost', type: 'number' },
		{ key: 'copies', label: 'Print run', type: 'number' },
		{ key: 'in', label: 'Set', type: 'choice' },
	],
	sections: [{ key: 'side', label: 'Sideboard' }],
};

const condition = (text, language?) => parseCondition(text, SETTINGS, language);
const formula = (text, language?) => parseFormula(text, SETTINGS, language);

describe('what is typed is written in one form', () => {
	it.each([
		['  ', ''],
		['Kind: Unit', 'type=Unit'],
		['goldcost ≥ 3 AND "Gold cost"<5', 'gold>=3 gold<5'],
		['gold:1-3 or gold:7.. or gold=..-1', 'gold:1..3 or gold>=7 or gold<=-1'],
		['not (type:a or type:b) -tags:(x, y)', '-(type=a or type=b) tags!=(x or y)'],
		['name:“Kaar’thul, ""the"" Old”', 'name:"Kaar’thul, ""the"" Old"'],
		['type!=NULL -has:tags type="null"', 'has:type tags=null type="null"'],
		['IN:Sideboard -is:leader set:in', 'in:side -is:leader "in"="in"'],
		[
			'tags within (leader.tags or held(kind:Item).Tags)',
			'tags within (leader.tags or held(type=Item).tags)',
		],
		['((type:a) (tags:b gold:X))', 'type=a tags=b gold=X'],
	])('%s', (typed, written) => expect(writeCondition(condition(typed))).toBe(written));

	it.each([
		['2+2×FLOOR(copies()÷5)', '2 + 2 * floor(copies / 5)'],
		['(1 + 2) − (3 - 4) -5', '1 + 2 - (3 - 4) - 5'],
		['sum(Goldcost, kind:Unit) / (2 * printrun)', 'sum(gold, type=Unit) / (2 * "copies")'],
	])('%s', (typed, written) => expect(writeFormula(formula(typed))).toBe(written));
});

describe('a mistake is explained where it stands, marked here by ^', () => {
	const check = (parse) => (marked, message, language?) => {
		const mistake = orRefusal(() => parse(marked.replace('^', ''), language));
		expect(mistake).toBeInstanceOf(Mistake);
		expect([mistake.message, mistake.at]).toEqual([
			expect.stringContaining(message),
			marked.indexOf('^'),
		]);
	};

	it.each([
		['type:Unit ^rank:2', 'There is no field “rank”. Use: name, type, tags, gold, copies, in, id.'],
		['has:^rank', 'There is no field “rank”.'],
		['in:^main', 'There is no section “main”. Use: side.'],
		['^banned', 'Say which field holds “banned”, such as name:"banned".'],
		['type:Defense ^Reaction', 'A value of several words needs quotation marks.'],
		['type:^', 'Add a value at the end.'],
		['type: ^gold:2', 'Put a value before “gold:2”.'],
		['gold:^>2', 'Put a value before “>2”.'],
		['type=^=Unit', 'Put a value before “=Unit”.'],
		['name:^" "', 'Put a value between the quotation marks'],
		['type:Unit or^', 'Add a name at the end.'],
		['(type:Unit^', 'Add “)” at the end.'],
		['type:Unit^)', '“)” does not belong here.'],
		['type:Unit^,Item', '“,Item” does not belong here.'],
		['name:^"Grunt', 'Close the quotation mark.'],
		['^type>2', 'Type is not a number field.'],
		['gold<^many', 'Put a number before “many”.'],
		['gold<^leader.type', 'Type is not a number field.'],
		['gold:5..2^', 'No number is at least 5 and at most 2. Swap them.'],
		['is:^hero', 'Put “leader” before “hero”.'],
		['fits:^name', 'Put “leader.” before “name”.'],
		['type=held(gold=1)^', 'Add a dot and a field at the end.'],
	])('%s', (marked, message) => check(condition)(marked, message));

	it.each(['^in:side', '^is:leader', 'type=^leader.type', 'fits:^held(gold=1).name'])(
		'%s needs a list',
		(marked) => check(condition)(marked, 'Only the card’s own fields', 'cards'),
	);

	it.each([
		['^', 'Add a number at the end.'],
		['1 + ^* 2', 'Put a number before “* 2”.'],
		['1 ^2', '“2” does not belong here.'],
		['1^,5', '“,5” does not belong here.'],
		['^round(2)', 'There is no function “round”. Use: copies, cards, sum'],
		['^alert("hello")', 'There is no function “alert”.'],
		['^constructor', 'There is no field “constructor”.'],
		['floor(1^, 2)', 'Put “)” before “, 2)”.'],
		['sum(^)', 'Put a name before “)”.'],
		['span(^type)', 'Type is not a number field.'],
		['^name', 'Name is not a number field.'],
	])('%s', (marked, message) => check(formula)(marked, message));

	it('asks how to measure a bare field', () => {
		check(formula)('^gold', 'Say how to measure this field, such as sum(gold).', 'measure');
	});

	it('says so where there are no sections', () => {
		check((text) => parseCondition(text, { fields: [] }))('in:^side', 'Add it first.');
	});

	it('gives any text a tree or a mistake', () => {
		const pieces =
			'type gold tags name : = != < ( ) , " or and not - . .. 1 leader held sum within in has fits *';
		const texts = fc.array(fc.constantFrom(' ', ...pieces.split(' ')), { maxLength: 9 });
		const property = fc.property(texts, (parts) => {
			for (const [parse, write] of [
				[condition, writeCondition],
				[formula, writeFormula],
			]) {
				const tree = orRefusal(() => parse(parts.join('')));
				if (tree instanceof Mistake) expect(tree.at).toBeLessThanOrEqual(parts.join('').length);
				else expect(parse(write(tree))).toEqual(tree);
			}
		});
		fc.assert(property, { seed: 4, numRuns: 2000 });
	});
});

describe('limits', () => {
	const { ruleLetters, ruleDepth, ruleSigns } = LIMITS;
	const nested = (open, inside, close, depth) => open.repeat(depth) + inside + close.repeat(depth);
	const alternating = (signs) => '1' + '+1-1'.repeat(signs / 2);

	it.each([
		[condition, 'gold=1'.padEnd(ruleLetters + 1), 'longer than 5000 characters'],
		[condition, '('.repeat(10_000_000), 'longer than 5000 characters'],
		[condition, '('.repeat(ruleLetters), 'at most 20 deep'],
		[condition, nested('gold=held(', 'gold=1', ').gold', ruleDepth + 1), 'at most 20 deep'],
		[formula, nested('floor(', '1', ')', ruleDepth + 1), 'at most 20 deep'],
		[formula, alternating(ruleSigns + 2), 'at most 100 signs'],
		[formula, alternating(ruleLetters / 2 - 2), 'at most 100 signs'],
		[condition, `name:${'"'.repeat(ruleLetters - 5)}`, 'quotation mark'],
	])('refuses oversized text %#', (parse, text, message) => {
		expect(() => parse(text)).toThrow(message);
	});

	it('works out, words and writes the largest formula', () => {
		const text = nested('floor(', alternating(ruleSigns), ')', ruleDepth).padEnd(ruleLetters);
		const tree = formula(text);
		expect(compileFormula(tree, SETTINGS, 'list')([], [])).toBe(1);
		expect(formula(writeFormula(tree))).toEqual(tree);
		expect(describeFormula(tree, SETTINGS)).toContain('1 + 1 − 1');
		expect(nodesOf(tree)).toHaveLength(ruleDepth + 2 * ruleSigns + 1);
	});

	it('reads each card once for each level of nested lookups', () => {
		let reads = 0;
		const card = {
			get gold() {
				return ++reads && 1;
			},
		};
		const list = Array.from({ length: 100 }, () => ({ card, quantity: 1 }));
		const check = compileTest(
			condition(nested('gold=held(', 'gold=1', ').gold', ruleDepth)),
			SETTINGS,
		);
		expect(list.every((line) => check(line, list))).toBe(true);
		expect(reads).toBeLessThanOrEqual((2 * ruleDepth + 1) * list.length);
	});
});

describe('writing and then parsing gives the same tree', () => {
	const pick = fc.constantFrom;
	const some = (arbitrary, minLength = 1) => fc.array(arbitrary, { minLength, maxLength: 3 });
	const node = (type, parts = {}) => fc.record({ type: pick(...[type].flat()), ...parts });
	const number = pick(0, 1, -2, 0.5, 1e-7, 1e21);
	const numeric = pick('gold', 'copies');
	const anyField = pick('name', 'type', 'tags', 'in', 'id', 'gold');
	const text = fc.oneof(
		pick(
			'or',
			'Null',
			'leader.name',
			'held(',
			'1..2',
			'3',
			'-x',
			'a b',
			'a"b',
			'é',
			'火',
			'a:b',
			')',
		),
		fc.string().filter((one) => one.trim() !== ''),
	);
	const trees = fc.letrec((tie) => {
		const held = (field) =>
			node('held', { of: fc.oneof({ maxDepth: 2 }, pick('leader'), tie('test')), field });
		const values = (literal) => some(fc.oneof(literal, literal, held(anyField)));
		const where = (parts) =>
			fc.oneof(fc.record(parts), fc.record({ ...parts, where: tie('test') }));
		return {
			test: fc.oneof(
				{ maxDepth: 3 },
				node('leader'),
				node('in', { section: pick('side') }),
				node(['is', 'within'], { field: anyField, values: values(text) }),
				node('is', { field: anyField, values: pick([null], ['a', null]) }),
				node(['is', 'within'], { field: numeric, values: values(number) }),
				node('contains', { field: pick('name'), values: values(text) }),
				node('compare', {
					field: numeric,
					sign: pick('<', '<=', '>', '>='),
					to: fc.oneof(number, held(numeric)),
				}),
				node('range', { field: numeric, low: pick(-3, -2.5), high: number }),
				node('fits', { cells: held(anyField) }),
				tie('test').map(not),
				fc.tuple(pick('and', 'or'), some(tie('test'), 2)).map((parts) => joined(...parts)),
			),
			formula: fc.oneof(
				{ maxDepth: 3 },
				node('number', { value: number }),
				node('own', { field: numeric }),
				held(numeric),
				where({ type: pick('copies', 'cards') }),
				where({ type: pick('sum', 'once', 'span', 'values'), field: numeric }),
				node('apply', {
					operator: pick(...FUNCTIONS),
					parts: tie('formula').map((part) => [part]),
				}),
				// A run of one operator is one node, so it cannot start with another such run.
				node('apply', {
					operator: pick('+', '-', '*', '/', 'min'),
					parts: some(tie('formula'), 2),
				}).filter(({ operator, parts }) => parts[0].operator !== operator),
			),
		};
	});

	it.each([
		['condition', trees.test, writeCondition, condition],
		['formula', trees.formula, writeFormula, formula],
	])('of a %s', (_, arbitrary, write, parse) => {
		const property = fc.property(arbitrary, (tree) => {
			expect(parse(write(structuredClone(tree)))).toEqual(tree);
		});
		fc.assert(property, { seed: 4, numRuns: 1000 });
	});
});

describe('a rule reads as a sentence', () => {
	it.each([
		[
			{ type: 'atMost', amount: 0, where: [{ field: 'type', values: ['No'] }] },
			'No cards where Type is No.',
		],
		[
			{ type: 'atMost', amount: 90, where: [{ field: 'type', values: [null] }] },
			'At most 90 cards where Type is empty.',
		],
		[
			{ type: 'sum', field: 'gold', amount: 3, where: [] },
			'The total Gold cost of cards must be at most 3.',
		],
		[{ cards: 'in:side', least: '10', most: '15' }, 'From 10 to 15 cards in Sideboard.'],
		[
			{ cards: 'has:tags -gold:1..2', most: '0' },
			'No cards where Tags has a value and Gold cost is not from 1 to 2.',
		],
		[
			{ cards: '-(type=a or name:b)', least: '1' },
			'At least 1 card where Type is not a and Name does not contain b.',
		],
		[
			{ cards: 'type=a (gold>1 or is:leader)', most: '2' },
			'At most 2 cards where Type is a and (Gold cost is more than 1 or the card is the leader).',
		],
		[
			{ cards: '-tags within leader.tags', most: '0' },
			'No cards where Tags is not within the leader’s Tags.',
		],
		[
			{ each: true, most: 'printrun' },
			'The number of copies of each card must be at most its Print run.',
		],
		[
			{ each: 'type', measure: 'cards', most: '2' },
			'For each Type, the number of different cards must be at most 2.',
		],
		[
			{ measure: 'span(gold)', most: '1' },
			'The gap between the lowest and highest Gold cost of cards must be at most 1.',
		],
		[
			{ least: '2 * floor(cards / 5)' },
			'The number of cards must be at least 2 × (the number of different cards ÷ 5, rounded down).',
		],
		[
			{
				when: { cards: 'is:leader type=a' },
				unless: { cards: 'tags=b', copies: 2 },
				each: true,
				most: '1',
			},
			'With a leader where Type is a: at most 1 copy of each card, except with 2 or more cards where Tags is b.',
		],
		[{ label: 'My words', cards: '(' }, 'My words'],
		[{ cards: '(' }, 'Add a name at the end.'],
	])('%j', (rule, sentence) => {
		expect(describeRule({ type: 'measure', ...rule }, SETTINGS)).toBe(sentence);
	});

	it.each([
		[{ leader: [{ field: 'type', values: ['Hero'] }] }, 'Hero'],
		[{ sections: [{ key: 'a', label: 'Identity', leads: true }] }, 'Identity'],
		[{ leader: [{ field: 'type', values: ['Yes'] }] }, 'leader'],
		[{ leader: [{ field: 'type', values: ['Hero', 'Villain'] }] }, 'leader'],
	])('calls the leader of %j “%s”', (more, word) => {
		const words = describeFormula(formula('leader.gold'), { ...SETTINGS, ...more });
		expect(words).toBe(`the ${word}’s Gold cost`);
	});
});
