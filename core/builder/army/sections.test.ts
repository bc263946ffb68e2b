import fc from 'fast-check';
import { expect, it } from 'vitest';
import first from '../../../tests/fixtures/army-v1.json' with { type: 'json' };
import saved from '../../../tests/fixtures/army-v2.json' with { type: 'json' };
import backup from '../../../tests/fixtures/backup-v2.json' with { type: 'json' };
import shared from '../../../tests/fixtures/share-v2.json' with { type: 'json' };
import { pack } from '../../shared/link-packing.ts';
import { card, catalog } from '../../testing/cards.ts';
import { decodeShare, encodeShare } from '../link/army.ts';
import { findTwin } from '../link/receive.ts';
import { applyAction } from './actions.ts';
import { blankArmy, readArmy, toEntry } from './army.ts';
import { ARMY_BACKUP } from './backup.ts';
import { findChanges, renewed } from './changes.ts';

const entry = (id, quantity, section?) => toEntry(card(id, { gold: 2 }), quantity, section);
const after = (army, ...actions) => actions.reduce((now, one) => applyAction(now, one, 1), army);
const holding = (...entries) => after(blankArmy('a'), { type: 'add', entries });
const listed = ({ entries }) =>
	entries.map(({ id, quantity, section }) => `${quantity} ${id} ${section ?? ''}`.trim());
const SAVED = ['2 grunt', '1 argog leader', '1 grunt side'];
const UNDO = { type: 'undo' };

it('opens the frozen second format, with its history', () => {
	const army = readArmy(saved);
	expect(listed(army)).toEqual(SAVED);
	expect(listed(after(army, UNDO))).toEqual(['3 grunt', '1 argog leader']);
	expect(listed(after(army, { type: 'redo' }))).toEqual([...SAVED, '2 archer maybe']);
});

it('raises a first-format army only once it has a section, and its history still works', () => {
	const added = after(readArmy(first), { type: 'add', entries: [entry('grunt', 1)] });
	const moved = after(added, { type: 'move', id: 'grunt', to: 'side', quantity: 1 });
	expect([added.format, moved.format]).toEqual([1, 2]);
	// The section is still there to redo.
	expect(after(moved, UNDO, UNDO, UNDO)).toMatchObject({ format: 2, entries: [first.entries[0]] });
});

it('matches a model of piles through adding, removing, moving, undo and redo', () => {
	const id = fc.constantFrom('a', 'b');
	const section = fc.constantFrom(undefined, 'side', 'maybe');
	const quantity = fc.integer({ min: 1, max: 3 });
	const type = fc.constantFrom('add', 'add', 'remove', 'move', 'move', 'undo', 'redo');
	const steps = fc.array(fc.record({ type, id, section, to: section, quantity }), {
		size: 'max',
		maxLength: 40,
	});
	fc.assert(
		fc.property(steps, (all) => {
			const history = [[]];
			let [now, army] = [0, blankArmy('a')];
			for (const step of all) {
				const entries = [entry(step.id, step.quantity, step.section)];
				// As a journal note gives it back.
				army = after(army, JSON.parse(JSON.stringify({ ...step, entries })));
				const copies = [...history[now]];
				const [from, to] = [step.section, step.to].map((pile) => `${step.id} ${pile}`);
				for (let n = step.type === 'remove' ? 1 : step.quantity; n--;) {
					const at = copies.indexOf(from);
					if (step.type === 'add') copies.push(from);
					if (step.type === 'remove' && at >= 0) copies.splice(at, 1);
					if (step.type === 'move' && at >= 0) copies[at] = to;
				}
				if (step.type === 'undo') now = Math.max(0, now - 1);
				else if (step.type === 'redo') now = Math.min(history.length - 1, now + 1);
				else if (`${copies.sort()}` !== `${history[now]}`) history.splice(++now, Infinity, copies);
				const held = army.entries.flatMap((one) =>
					Array(one.quantity).fill(`${one.id} ${one.section}`),
				);
				expect(held.sort()).toEqual(history[now]);
			}
			expect(readArmy(army)).toBe(army);
		}),
		{ seed: 13, numRuns: 150 },
	);
});

it('moves only the copies that the other section has room for', () => {
	const army = holding(entry('a', 5), entry('a', 997, 'side'));
	const move = { type: 'move', id: 'a', to: 'side', quantity: 5 };
	expect(listed(after(army, move))).toEqual(['3 a', '999 a side']);
});

it('tells of a card’s change once, and accepts it in every section', () => {
	const army = holding(entry('a', 2), entry('a', 1, 'side'));
	const today = catalog([card('a', { gold: 3 })]);
	expect(findChanges(army.entries, today)).toHaveLength(1);
	const accepted = after(army, { type: 'renew', entries: renewed(army.entries, today) });
	expect(listed(accepted)).toEqual(['2 a', '1 a side']);
	expect(findChanges(accepted.entries, today)).toEqual([]);
});

it('opens the frozen backup, and writes each army in the oldest format that holds it', () => {
	const armies = backup.records.map(ARMY_BACKUP.read);
	expect(armies.map(listed)).toEqual([SAVED, ['2 grunt']]);
	expect(armies.map((army) => ARMY_BACKUP.write(army).format)).toEqual([2, 1]);
});

it('tells armies apart that differ only in a section', () => {
	const [main, side] = [holding(entry('a', 1)), holding(entry('a', 1, 'side'))];
	expect(ARMY_BACKUP.fingerprint(main)).not.toBe(ARMY_BACKUP.fingerprint(side));
	expect(findTwin(side, [main, side])).toBe(side);
});

it('opens the frozen link, and makes a link of the first version where it can', () => {
	expect(decodeShare(shared.link)).toEqual(shared.army);
	expect(decodeShare(encodeShare(shared.army))).toEqual(shared.army);
	expect(encodeShare({ ...shared.army, entries: [entry('a', 1)] })).toMatch(/^cards\.1\./);
});

it.each([[undefined], [['side']], [['side', 'side']], [[0, 7]], [[0, '']], [[0, null]]])(
	'refuses a link whose sections are %j',
	(sections) => {
		const contents = ['', null, ['A', 'A'], [0, 0], [1, 1], {}, sections];
		const link = pack({ database: 'cards', version: 2, contents });
		expect(() => decodeShare(link)).toThrow('cannot be opened');
	},
);
