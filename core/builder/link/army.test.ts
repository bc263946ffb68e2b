import fc from 'fast-check';
import { deflateRawSync } from 'node:zlib';
import { expect, it } from 'vitest';
import frozen from '../../../tests/fixtures/share-v1.json' with { type: 'json' };
import { blankArmy } from '../army/army.ts';
import { hash } from '../../shared/hash.ts';
import { card, catalog } from '../../testing/cards.ts';
import { decodeShare, encodeShare, sharedEntry } from './army.ts';
import { pack } from '../../shared/link-packing.ts';
import { findTwin, toContents } from './receive.ts';

const refusalOf = (text) => {
	try {
		decodeShare(text);
	} catch (error) {
		return error.code ?? error;
	}
};
const linkOf = (contents, version = 1) => pack({ database: 'cards', version, contents });

/** A link made without `pack`, which would refuse to. */
function forge(json) {
	const text = `cards.1.${deflateRawSync(json).toString('base64url')}`;
	return text + hash(text).toString(36).padStart(7, '0');
}

it('opens the frozen first format', () => {
	expect(decodeShare(frozen.link)).toEqual(frozen.army);
});

it('gives back any army, from letters that need no escaping', () => {
	const text = fc.string({ unit: 'binary', maxLength: 12 });
	const entry = fc.record({
		id: fc.stringMatching(/^[\w-]{1,12}$/),
		name: text,
		quantity: fc.integer({ min: 1, max: 999 }),
		values: fc.record({ gold: fc.oneof(fc.integer(), text, fc.constant(null)) }),
	});
	const army = fc.record({
		database: fc.constant('my-cards'),
		name: text,
		formatKey: fc.option(text),
		entries: fc.uniqueArray(entry, { selector: ({ id }) => id }),
	});
	fc.assert(
		fc.property(army, (shared) => {
			const link = encodeShare(shared);
			expect(link).toMatch(/^my-cards\.1\.[\w-]+[a-z0-9]$/);
			expect(decodeShare(link)).toEqual(shared);
		}),
		{ seed: 4, numRuns: 200 },
	);
});

it('notices a cut at any place, and any changed letter of the data', () => {
	const { link } = frozen;
	for (let place = 0; place < link.length; place++) {
		expect(refusalOf(link.slice(0, place))).toBe('link-cut');
		const altered =
			link.slice(0, place) + (link[place] === 'a' ? 'b' : 'a') + link.slice(place + 1);
		expect(refusalOf(altered)).toBe('link-cut');
	}
});

it('forgives wrapped lines and the end of a sentence', () => {
	const wrapped = `${frozen.link.slice(0, 70)}\r\n ${frozen.link.slice(70)}).`;
	expect(decodeShare(wrapped)).toEqual(frozen.army);
});

it('tells a newer link from a broken one', () => {
	expect(refusalOf(linkOf({}, 3))).toBe('link-newer');
});

it.each([
	['a quantity of 1e9', ['', null, ['A'], [0], [1e9], {}]],
	['no copies', ['', null, ['A'], [0], [0], {}]],
	['half a copy', ['', null, ['A'], [0], [1.5], {}]],
	['a card twice', ['', null, ['A', 'A'], [0, 0], [999, 999], {}]],
	['uneven columns', ['', null, ['A'], [0], [1], { gold: [] }]],
	['a value that is an object', ['', null, ['A'], [0], [1], { gold: [{}] }]],
	['a key that is no field', ['', null, ['A'], [0], [1], { _image: [['1', '/x.png']] }]],
	['no columns', ['', null]],
	['no list', null],
])('refuses %s', (_, contents) => {
	expect(refusalOf(linkOf(contents))).toBe('link-unreadable');
});

it('refuses data that unpacks to more than the limit', () => {
	const padded = (spaces) => forge(`["",null,["A"],[0],[1],{}]${' '.repeat(spaces)}`);
	expect(decodeShare(padded(1000)).entries).toHaveLength(1);
	expect(refusalOf(padded(20e6))).toBe('link-unreadable');
});

it('makes no link that it would not open', () => {
	const entries = Array.from({ length: 5001 }, (_, n) => sharedEntry(card(`c${n}`), 1, 'gold'));
	expect(() => encodeShare({ ...frozen.army, entries })).toThrow('too much for a link');
});

it('saves today’s values beside the shared cost, and drops a format that has gone', () => {
	const today = catalog([card('Grunt', { gold: 3, power: 2 })]);
	const { entries, formatKey } = toContents({ ...frozen.army, formatKey: 'lost' }, today);
	expect(entries[0].values).toMatchObject({ gold: 2, power: 2 });
	expect(entries[2]).toEqual(frozen.army.entries[2]);
	expect(formatKey).toBe(null);
});

it('finds the same army in any order, but not one that is deleted or differs', () => {
	const { name, entries } = frozen.army;
	const own = { ...blankArmy('a'), name, entries: entries.toReversed() };
	const twinAmong = (changes) => findTwin(frozen.army, [{ ...own, ...changes }], 'army')?.id;
	expect(twinAmong({})).toBe('a');
	for (const changes of [
		{ deleted: true },
		{ name: 'Other' },
		{ formatKey: 'kingdom' },
		{ entries: entries.slice(1) },
		{ entries: entries.map((entry) => ({ ...entry, quantity: 9 })) },
	]) {
		expect(twinAmong(changes)).toBeUndefined();
	}
});
