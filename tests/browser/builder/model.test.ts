import { afterAll, expect, it } from 'vitest';
import { BLOCK, newPlayer, publishCsv } from '../../support/player.ts';
import { startStaticSite } from '../../support/static/site.ts';
import { useBrowser } from '../../support/visits.ts';

const CARDS = ['a', 'b', 'c', 'd', 'e'];

const { browser, watch } = await useBrowser();
const site = await startStaticSite();
afterAll(site.stop);
await publishCsv(site, `Name,Gold\n${CARDS.map((name) => `${name},1`).join('\n')}`);
const url = await site.createPage(BLOCK);

/** An army as every state that it has had, and a finger on one of them. */
class ModelArmy {
	states;
	at = 0;
	deleted = false;

	constructor(name, cards = {}) {
		this.states = [{ name, formatKey: null, cards }];
	}

	get now() {
		return this.states[this.at];
	}

	change(changes) {
		const next = { ...this.now, ...changes };
		if (JSON.stringify(next) === JSON.stringify(this.now)) return;
		this.states = [...this.states.slice(0, this.at + 1), next].slice(-101);
		this.at = this.states.length - 1;
	}

	count(id, more) {
		const cards = { ...this.now.cards, [id]: (this.now.cards[id] ?? 0) + more };
		if (cards[id] <= 0) delete cards[id];
		this.change({ cards });
	}
}

const describeAll = (armies) => armies.map((army) => JSON.stringify(army)).sort();

const shownIn = async ({ page }) =>
	describeAll(
		await page.locator('kb-builder').evaluate(({ bus }) =>
			bus.state.armies.map(({ name, formatKey, entries, deleted }) => ({
				name,
				formatKey,
				cards: Object.fromEntries(entries.map(({ id, quantity }) => [id, quantity])),
				deleted,
			})),
		),
	);

/** Sends the intents in one go. An army is named by its first name, which stays in its notes. */
const send = ({ page }, intents, reload = false) =>
	page.locator('kb-builder').evaluate(
		async (builder, [intents, reload]) => {
			// A player reaches most of these through dialogs, which wait for the same code.
			while (builder.rules !== 'here') await new Promise((resolve) => setTimeout(resolve, 10));
			const { bus } = builder;
			for (const { army, ...intent } of intents) {
				bus.emit(
					army
						? { ...intent, id: bus.state.armies.find(({ notes }) => notes === army).id }
						: intent,
				);
			}
			if (reload) location.reload();
		},
		[intents, reload],
	);

it('ends 2,000 random actions, with reloads and a second tab, equal to a simple model', async () => {
	let seed = 4;
	const random = (below) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * below);
	const pick = (options) => options[random(options.length)];
	const model = new Map();
	const first = await (await newPlayer(browser)).open(url);
	const tabs = [first, await first.secondTab()].map(watch);
	const open = [];
	const agree = async () => {
		const expected = describeAll(
			[...model.values()].map(({ now, deleted }) => ({ ...now, deleted })),
		);
		for (const tab of tabs)
			await expect.poll(() => shownIn(tab), { interval: 10 }).toEqual(expected);
	};

	function nextIntent(tab) {
		const army = model.get(open[tab]);
		const roll = army ? random(100) : 99;
		const [id, other] = [pick(CARDS), pick([...model.keys()])];
		if (roll < 55) {
			army.count(id, roll < 35 ? 1 : -1);
			return { type: 'act', action: roll < 35 ? 'add' : 'remove', id };
		} else if (roll < 77) {
			army.at = Math.max(0, Math.min(army.states.length - 1, army.at + (roll < 69 ? -1 : 1)));
			return { type: roll < 69 ? 'undo' : 'redo' };
		} else if (roll < 85) {
			const details =
				roll < 81 ? { name: `Name ${random(5)}` } : { formatKey: pick(['kingdom', 'army', null]) };
			army.change(details);
			return { type: 'set', details };
		} else if (roll < 88) {
			army.change({ cards: {} });
			return { type: 'clear' };
		} else if (roll < 93 && !open.includes(other)) {
			const target = model.get(other);
			// Undo straight after a deletion takes that back, until its notice is dismissed.
			const after = roll < 90 ? 'undo' : 'dismiss';
			const intents = target.deleted
				? [{ type: 'undelete', army: other }]
				: [{ type: 'delete', army: other }, { type: after }];
			target.deleted = !target.deleted && after === 'dismiss';
			return intents;
		} else if (roll < 99) {
			if (!model.get(other).deleted) open[tab] = other;
			return { type: 'open', army: open[tab] };
		}
		const name = (open[tab] = `Army ${model.size}`);
		model.set(name, new ModelArmy(name));
		return { type: 'create', contents: { name, notes: name, entries: [] } };
	}

	for (let round = 0; round < 50; round++) {
		const tab = round < 2 ? round : random(2);
		const intents = Array.from({ length: 40 }, () => nextIntent(tab)).flat();
		const reloaded = random(4) === 0 && tabs[tab].page.waitForEvent('load');
		await send(tabs[tab], intents, !!reloaded);
		if (reloaded) await reloaded.then(() => tabs[tab].ready());
		await agree();
		if (round % 10 < 9) continue;
		// Both tabs at once, on one army. One card, so that the order makes no difference.
		open[1] = open[0];
		const burst = [
			{ type: 'open', army: open[0] },
			...Array(5).fill({ type: 'act', action: 'add', id: 'a' }),
		];
		await Promise.all(tabs.map((each) => send(each, burst)));
		for (let n = 0; n < 10; n++) model.get(open[0]).count('a', 1);
		await agree();
	}
	for (const tab of tabs) await tab.reload();
	await agree();
	expect(model.size).toBeGreaterThan(10);
});
