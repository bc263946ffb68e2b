import { describe, expect, it } from 'vitest';
import RECORD from '../../../tests/fixtures/account-record-v1.json' with { type: 'json' };
import SNAPSHOT from '../../../tests/fixtures/account-snapshot-v1.json' with { type: 'json' };
import { AccountSite } from '../../testing/account-site.ts';
import { blankArmy } from '../army/army.ts';
import { Exchange } from './exchange.ts';
import { joining } from './join.ts';
import { applyToRecord, blankRecord, isWaiting, readRecord } from './record.ts';
import { readSnapshot, writeSnapshot } from './snapshot.ts';

let ids = 0;
const entry = (id, quantity = 1) => ({ id, name: id, quantity, values: {} });
const counts = ({ entries }) => Object.fromEntries(entries.map((one) => [one.id, one.quantity]));

function device(site, carry = (deliver) => deliver()) {
	const records = new Map();
	function act(id, action) {
		const next = applyToRecord(records.get(id) ?? blankRecord(id), action, 1000);
		records.set(id, readRecord(structuredClone(next)));
	}
	const tab = () =>
		new Exchange({
			database: 'cards',
			all: () => [...records.values()],
			get: (id) => records.get(id),
			store: async (actions) => actions.forEach(([id, action]) => act(id, action)),
			request: async (...request) => carry(() => site.answer(...request), request[0]),
			titleOf: ({ name }) => name,
			newId: () => `id${++ids}`,
		});
	const exchange = tab();
	const live = () => [...records.values()].filter(({ deleted }) => !deleted);
	return {
		records,
		exchange,
		tab,
		act,
		live,
		sync: (now = 1000) => exchange.round(now),
		add: (id, card, quantity?) => act(id, { type: 'add', entries: [entry(card, quantity)] }),
		set: (id, details) => act(id, { type: 'set', details }),
		delete: (id, deleted = true) => act(id, { type: 'delete', deleted }),
		seen: () =>
			live()
				.sort((a, b) => a.id.localeCompare(b.id))
				.map((army) => [army.name, counts(army)]),
	};
}

async function settle(...devices) {
	for (let pass = 0; pass < 4; pass++) for (const one of devices) await one.sync();
}

/** Two devices that have the army `a`, with one grunt. */
async function pair(carry?) {
	const site = new AccountSite();
	const [one, two] = [device(site, carry), device(site)];
	two.act('a', { type: 'create', contents: { name: 'A', entries: [entry('grunt')] } });
	await settle(two, one);
	return { site, one, two };
}

function loseAnswers(deliver, method) {
	const answer = deliver();
	if (method === 'PUT') throw new Error('Lost');
	return answer;
}

describe('two devices', () => {
	it('add up their changes, and each undoes only its own', async () => {
		const { one, two } = await pair();
		one.add('a', 'grunt');
		one.add('a', 'knight');
		two.add('a', 'archer');
		two.add('a', 'grunt');
		two.set('a', { name: 'B' });
		await settle(two, one);
		expect(two.seen()).toEqual([['B', { grunt: 3, archer: 1, knight: 1 }]]);
		for (let step = 0; step < 5; step++) one.act('a', { type: 'undo' });
		await settle(one, two);
		expect(two.seen()).toEqual([['B', { grunt: 2, archer: 1 }]]);
		one.act('a', { type: 'redo' });
		expect(one.seen()).toEqual([['B', { grunt: 3, archer: 1 }]]);
	});

	it('keep both names, and both lists that replaced one', async () => {
		const { one, two } = await pair();
		one.set('a', { name: 'One', kingdom: 'k' });
		one.act('a', { type: 'replace', entries: [entry('knight')] });
		two.set('a', { name: 'Two' });
		two.act('a', { type: 'replace', entries: [entry('archer')] });
		await settle(one, two);
		expect(one.seen()).toEqual([
			['One', { knight: 1 }],
			['Two (other version)', { archer: 1 }],
		]);
		expect(two.records.get('a').outbox.news).toBe('clashed');
	});

	it('do not double a list that both import, or both restore', async () => {
		const { one, two } = await pair();
		for (const each of [one, two]) {
			each.act('a', { type: 'replace', entries: [entry('knight', 2)] });
			each.act('b', { type: 'create', contents: { name: 'B', entries: [entry('grunt')] } });
		}
		await settle(one, two);
		expect(two.seen()).toEqual([
			['A', { knight: 2 }],
			['B', { grunt: 1 }],
		]);
	});

	it.each([0, 1])('keep an army that one deletes and one changes (order %s)', async (order) => {
		const { one, two } = await pair();
		one.delete('a');
		two.add('a', 'grunt');
		const [first, second] = order ? [one, two] : [two, one];
		await settle(first, second);
		expect(one.seen()).toEqual([['A', { grunt: 2 }]]);
		expect(second.records.get('a').outbox.news).toBe('revived');
	});

	it.each([1000, 1e10])('leave it deleted after a lost answer (at %s)', async (now) => {
		const { site, one, two } = await pair(loseAnswers);
		one.add('a', 'grunt');
		await expect(one.sync()).rejects.toThrow('Lost');
		await two.sync();
		two.delete('a');
		await two.sync(now);
		await settle(one, two);
		expect([one.seen(), two.seen(), site.held]).toEqual([[], [], now > 1000 ? 0 : 1]);
	});

	it('do not send again what the site has erased', async () => {
		const { site, one } = await pair();
		site.rows.clear();
		await one.tab().round(0);
		expect([one.seen(), site.held]).toEqual([[], 0]);
	});

	it('keep both when the site goes back to a backup', async () => {
		const { site, one } = await pair();
		const backup = new Map(site.rows);
		one.add('a', 'grunt');
		await one.sync();
		site.rows = backup;
		await one.tab().round(0);
		expect(one.seen().map(([, held]) => held)).toEqual([{ grunt: 1 }, { grunt: 2 }]);
	});
});

describe('limits', () => {
	it('keeps what a full account refuses, and sends it once an army is deleted', async () => {
		const { site, one, two } = await pair();
		site.most = 1;
		one.add('b', 'knight');
		await one.sync();
		expect(one.exchange.refusalOf(one.records.get('b')).code).toBe('account_full');
		expect(one.exchange.sendable).toEqual([]);
		one.delete('a');
		await one.sync();
		await two.sync();
		expect(two.seen()).toEqual([['', { knight: 1 }]]);
	});

	it('sends an army that was too large once it is smaller', async () => {
		const { site, one, two } = await pair();
		site.mostBytes = 500;
		one.set('a', { notes: 'x'.repeat(500) });
		one.add('a', 'grunt');
		await one.sync();
		expect(one.exchange.refusalOf(one.records.get('a')).code).toBe('army_too_large');
		one.set('a', { notes: '' });
		await settle(one, two);
		expect(two.seen()).toEqual([['A', { grunt: 2 }]]);
	});

	it('leaves 20 deleted armies on the site', async () => {
		const { site, one } = await pair();
		for (let n = 0; n < 25; n++) one.add(`n${n}`, 'grunt');
		await one.sync();
		for (let n = 0; n < 25; n++) one.delete(`n${n}`);
		await settle(one);
		expect(site.held).toBe(21);
	});
});

describe('stored formats', () => {
	it('reads and writes the first snapshot', () => {
		const text = JSON.stringify(SNAPSHOT);
		expect(writeSnapshot(readSnapshot(text))).toBe(text);
	});

	it('finishes the work in the first outbox', async () => {
		const site = new AccountSite();
		site.put('north', 'earlier');
		site.put('north', writeSnapshot(RECORD.outbox.attempts[0]));
		const [one, two] = [device(site), device(site)];
		one.records.set('north', readRecord(RECORD));
		await settle(one, two);
		expect(two.seen()).toEqual([
			['North', { grunt: 3 }],
			['North (other version)', { grunt: 7 }],
		]);
		expect(readRecord({ ...RECORD, outbox: { format: 2 } })).toBe('newer');
		expect(readRecord({ ...RECORD, outbox: { format: 1 } })).toBe('damaged');
	});

	it.each([
		['{"format":2}', 'newer'],
		['{"format":1,', 'damaged'],
		['null', 'damaged'],
		[JSON.stringify({ ...SNAPSHOT, entries: [null] }), 'damaged'],
	])('never overwrites the snapshot %s', async (text, reason) => {
		const { site, one } = await pair();
		site.put('a', text);
		one.add('a', 'grunt');
		await settle(one);
		expect([site.rows.get('a').snapshot, one.exchange.unreadable.get('a')]).toEqual([text, reason]);
		expect(one.seen()).toEqual([['A', { grunt: 2 }]]);
	});
});

it('keeps a draft with its kingdom when that joins under a new id', () => {
	const kingdom = { ...blankArmy('k'), name: 'Mine' };
	const held = (id) => (id === 'k' ? { ...kingdom, name: 'Theirs' } : undefined);
	const actions = joining([kingdom, { ...blankArmy('d'), kingdom: 'k' }], held, () => 'new');
	expect(actions.map(([id, { army }]) => [id, army.kingdom])).toEqual([
		['new', null],
		['d', 'new'],
	]);
});

describe('three devices on a bad network', () => {
	/** Makes random changes while requests are lost, repeated and late, then lets all catch up. */
	async function run(seed, change) {
		const random = (below) => {
			seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
			return Math.floor((seed / 2 ** 32) * below);
		};
		const site = new AccountSite();
		const late = [];
		let bad = false;
		const wait = () => new Promise((resolve) => late.push(resolve));
		async function carry(deliver) {
			const fate = bad ? random(10) : 9;
			if (fate === 0) throw new Error('Lost');
			if (fate <= 2)
				wait()
					.then(deliver)
					.catch(() => {});
			if (fate === 1) throw new Error('Lost');
			const answer = deliver();
			if (fate === 3) throw new Error('Lost');
			if (fate === 4) await wait();
			return answer;
		}
		const devices = [0, 1, 2].map(() => device(site, carry));
		for (const id of ['a', 'b', 'c', 'd']) devices[0].add(id, 'grunt', 200);
		await settle(...devices);
		bad = true;
		const rounds = [];
		for (let step = 0; step < 200; step++) {
			const one = devices[random(3)];
			const kind = random(10);
			// A new exchange is a reload or another tab.
			if (kind < 4)
				rounds.push((kind ? one.exchange : one.tab()).round(1000).catch(({ message }) => message));
			else if (kind === 4) late.splice(random(late.length), 1)[0]?.();
			else change(one, 'abcd'[random(4)], random, step);
			for (let ticks = random(30); ticks; ticks--) await null;
		}
		bad = false;
		late.forEach((resolve) => resolve());
		expect(new Set(await Promise.all(rounds))).toEqual(new Set([undefined, 'Lost']));
		await settle(...devices);
		const states = devices.map(({ live }) =>
			Object.fromEntries(
				live().map(({ id, name, notes, entries }) => [id, [name, notes, entries]]),
			),
		);
		expect(states).toEqual([states[0], states[0], states[0]]);
		expect(devices.flatMap(({ records }) => [...records.values()].filter(isWaiting))).toEqual([]);
		return devices[0];
	}

	const SEEDS = Array.from({ length: 15 }, (_, n) => n + 1);

	it.each(SEEDS)('count every copy once (seed %s)', async (seed) => {
		const tally = Object.fromEntries([...'abcd'].map((id) => [id, { grunt: 200 }]));
		const { records } = await run(seed, (one, id, random, step) => {
			const card = ['grunt', 'archer', 'knight'][random(3)];
			const kind = random(8);
			if (kind === 0) return one.set(id, { notes: `Step ${step}` });
			if (kind === 1) return one.delete(id, !one.records.get(id).deleted);
			if (kind === 2) {
				tally[id].grunt--;
				return one.act(id, { type: 'remove', id: 'grunt' });
			}
			tally[id][card] = (tally[id][card] ?? 0) + 1;
			one.add(id, card);
		});
		for (const id of 'abcd') expect(counts(records.get(id))).toEqual(tally[id]);
	});

	it.each(SEEDS)('keep every note that nobody wrote over (seed %s)', async (seed) => {
		const standing = new Set();
		const { live } = await run(seed, (one, id, random, step) => {
			const kind = random(4);
			if (kind === 0) return one.act(id, { type: 'replace', entries: [entry(`card${step}`)] });
			standing.delete(one.records.get(id).notes);
			standing.add(`Step ${step}`);
			one.set(id, { notes: `Step ${step}` });
		});
		expect(live().map(({ notes }) => notes)).toEqual(expect.arrayContaining([...standing]));
	});
});
