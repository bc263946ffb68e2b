import fc from 'fast-check';
import { expect, it } from 'vitest';
import { card } from '../../testing/cards.ts';
import { applyAction } from './actions.ts';
import { blankArmy, readArmy, toEntry } from './army.ts';

const entry = (id, quantity = 1) => toEntry(card(id), quantity);
const add = (id, quantity) => ({ type: 'add', entries: [entry(id, quantity)] });
const run = (...actions) =>
	actions.reduce((army, action) => applyAction(army, action, 1), blankArmy('a'));
const listed = (army) => army.entries.map(({ id, quantity }) => [id, quantity]);

it('keeps the order in which cards were first added', () => {
	expect(listed(run(add('b'), add('a'), add('b')))).toEqual([
		['b', 2],
		['a', 1],
	]);
});

it('drops a row with its last copy, and ignores a card that is not there', () => {
	const army = run(add('a'), add('b'), { type: 'remove', id: 'a' });
	expect(listed(army)).toEqual([['b', 1]]);
	expect(applyAction(army, { type: 'remove', id: 'a' }, 2)).toBe(army);
});

it('stops at 999 copies', () => {
	expect(listed(run(add('a', 998), add('a', 5)))).toEqual([['a', 999]]);
});

it('undoes and redoes a change of name, notes or format in its turn', () => {
	const steps = [
		{ type: 'set', details: { name: 'North' } },
		add('a'),
		{ type: 'set', details: { name: 'South', formatKey: 'big' } },
	];
	const [undo, redo] = [{ type: 'undo' }, { type: 'redo' }];
	expect(run(...steps, undo)).toMatchObject({
		name: 'North',
		formatKey: null,
		entries: [{ id: 'a' }],
	});
	expect(run(...steps, undo, undo, undo)).toMatchObject({ name: '', entries: [] });
	expect(run(...steps, undo, undo, redo, redo)).toMatchObject({ name: 'South', formatKey: 'big' });
	expect(run(steps[0], steps[0]).past).toHaveLength(1);
});

it('never creates an army over another', () => {
	const create = { type: 'create', contents: { name: 'New', id: 'x', entries: [entry('b')] } };
	expect(run(create)).toMatchObject({ id: 'a', name: 'New', entries: [{ id: 'b' }], past: [] });
	expect(run(add('a'), create)).toMatchObject({ name: '', entries: [{ id: 'a' }] });
});

it('brings a deleted army back when another tab has gone on changing it', () => {
	const deletion = { type: 'delete', deleted: true };
	expect(run(add('a'), deletion).deleted).toBe(true);
	expect(run(add('a'), deletion, add('a'))).toMatchObject({
		deleted: false,
		entries: [{ quantity: 2 }],
	});
});

it('matches a model that keeps every past army whole', () => {
	const id = fc.constantFrom('a', 'b', 'c', 'd');
	const entries = fc.array(
		fc.tuple(id, fc.integer({ min: 1, max: 3 })).map((pair) => entry(...pair)),
		{ minLength: 1, maxLength: 3 },
	);
	const action = fc.oneof(
		fc.record({ type: fc.constantFrom('add', 'replace'), entries }),
		fc.record({ type: fc.constant('remove'), id }),
		fc.record({ type: fc.constantFrom('undo', 'redo') }),
	);
	fc.assert(
		fc.property(fc.array(action, { maxLength: 60, size: 'max' }), (actions) => {
			const history = [{}];
			let now = 0;
			let army = blankArmy('a');
			for (const step of actions) {
				// Storage hands back a copy, so nothing may rest on objects staying the same.
				army = applyAction(structuredClone(army), step, 1);
				if (step.type === 'undo') now = Math.max(0, now - 1);
				else if (step.type === 'redo') now = Math.min(history.length - 1, now + 1);
				else if (step.type !== 'remove' || history[now][step.id]) {
					const next = step.type === 'replace' ? {} : { ...history[now] };
					for (const one of step.entries ?? []) next[one.id] = (next[one.id] ?? 0) + one.quantity;
					if (step.type === 'remove' && --next[step.id] === 0) delete next[step.id];
					if (JSON.stringify(next) !== JSON.stringify(history[now]))
						history.splice(++now, Infinity, next);
				}
				expect(listed(army)).toEqual(Object.entries(history[now]));
			}
			expect(readArmy(army)).toBe(army);
		}),
		{ seed: 11, numRuns: 200 },
	);
});
