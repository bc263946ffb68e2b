import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { toEntry } from '../../core/builder/army/army.ts';
import { card, database } from '../../core/testing/cards.ts';
import { forget } from '../shared/storage/local.ts';
import { CARDS, mount, pause, until } from '../testing/builder.ts';

const HERO = card('Warlord', { type: 'Hero', gold: null, faction: 'Gath' });

async function start(options = {}) {
	const mounted = await mount({ cards: [...CARDS, HERO], ...options });
	const { builder, all } = mounted;
	const emit = async (...intents) => {
		intents.forEach((intent) => builder.bus.emit(intent));
		await pause();
	};
	const acts =
		(action) =>
		(...ids) =>
			emit(...ids.map((id) => ({ type: 'act', action, id })));
	const said = (selector) =>
		all('kb-army', selector).map(({ innerText }) => innerText.replace(/\s+/g, ' ').trim());
	const listed = () => builder.bus.state.matches.map(({ id }) => id);
	return { ...mounted, emit, add: acts('add'), remove: acts('remove'), said, listed };
}

describe('an army in the builder', () => {
	it('takes the page’s budget until it picks a format', async () => {
		const { builder, all, said } = await start();
		const [menu] = all('kb-army', '[aria-label=Format]');
		const options = () =>
			[...menu.options].map(({ text, selected }) => (selected ? `[${text}]` : text));
		expect(options()).to.eql(['Kingdom · 160', '[Army · 80]', 'Beginner · 50']);
		builder.setAttribute('budget', '100');
		await pause();
		expect(options()).to.eql(['[This page · 100]', 'Kingdom · 160', 'Army · 80', 'Beginner · 50']);
		menu.value = 'kingdom';
		menu.dispatchEvent(new Event('change'));
		builder.setAttribute('budget', '30');
		await pause();
		expect(said('.figure')).to.eql(['0 / 160']);
	});

	it('names and marks the cards that break a rule, and adds them all the same', async () => {
		const { builder, add, said, army, all } = await start();
		expect(said('.warnings')).to.eql([]);
		await add('warlord', 'grunt', 'archer');
		expect(army()).to.eql(['1 Warlord', '1 Grunt', '1 Archer']);
		all('kb-army', '.broken summary')[0].click();
		expect(said('.warnings b')).to.eql(['Archer']);
		expect(all('kb-army', '.row:has(.fault)').map(({ dataset }) => dataset.id)).to.eql(['archer']);
		expect(builder.bus.state.announcement).to.match(
			/^Archer: 1 in the army\. Gold 5 \/ 80 75 left .*faction/,
		);
	});

	it('shows only what can still be added, and follows the army', async () => {
		const { builder, add, remove, emit, listed } = await start();
		builder.setAttribute('budget', '5');
		await emit({ type: 'narrow', on: true });
		expect(listed()).to.eql(['archer', 'grunt', 'warlord']);
		await add('warlord');
		expect(listed()).to.eql(['grunt']);
		await add('grunt', 'grunt');
		expect(listed()).to.eql([]);
		await remove('grunt');
		expect(listed()).to.eql(['grunt']);
		await emit({ type: 'narrow', on: false });
		expect(listed()).to.have.length(4);
	});

	it('limits a draft to its kingdom’s copies, and marks it when it no longer fits', async () => {
		const { builder, add, remove, emit, all, army, said, listed } = await start();
		await add('grunt', 'grunt', 'knight');
		const kingdom = builder.bus.state.army.id;
		await emit(
			{ type: 'set', details: { name: 'North', formatKey: 'kingdom' } },
			{ type: 'create', contents: { kingdom, formatKey: 'army', entries: [] } },
		);
		const draft = builder.bus.state.army.id;
		expect(listed()).to.eql(['grunt', 'knight']);
		await add('grunt', 'grunt', 'grunt', 'archer');
		expect(army()).to.eql(['2 Grunt']);
		expect(said('.draft span')).to.eql(['Drafted from North']);
		await emit({ type: 'open', id: kingdom });
		expect(listed()).to.have.length(4);
		await remove('grunt');
		await emit({ type: 'open', id: draft });
		expect(army()).to.eql(['2 Grunt']);
		expect(said('.draft span')).to.eql(['Drafted from North']);
		all('kb-army', '.broken summary')[0].click();
		expect(said('.warnings li')).to.include(
			'This draft has more copies of these cards than the list that it was drafted from: Grunt',
		);
		await emit({ type: 'delete', id: kingdom });
		expect(said('.draft')[0]).to.contain('has been deleted');
	});

	it('says what new cards did to it, until that is accepted', async () => {
		const { builder, add, emit, said, all, site } = await start();
		await emit({ type: 'reminded' }, { type: 'set', details: { formatKey: 'kingdom' } });
		await add(...Array(3).fill('grunt'), ...Array(13).fill('knight'), ...Array(8).fill('archer'));
		const cards = [{ ...CARDS[0], gold: 3 }, CARDS[1], CARDS[2]];
		builder.database = database(cards, { imagePattern: '' }, 'r2');
		await pause();
		expect(said('.notice .gist span')).to.eql(['Grunt 2 → 3 gold; now 163 of 160']);
		all('kb-army', '.notice button').at(-1).click();
		const later = await start({ site, cards });
		await until(() => later.army().length === 3 && !later.builder.bus.state.changes.length);
		expect([...said('.notice'), ...later.said('.notice')]).to.eql([]);
	});

	it('moves on from a deleted army, and undoes the deletion', async () => {
		const { builder, add, emit, army, all } = await start();
		await add('grunt');
		await emit({ type: 'delete', id: builder.bus.state.army.id });
		expect(army()).to.eql([]);
		all('kb-army', '.notice button')[0].click();
		expect(army()).to.eql(['1 Grunt']);
	});

	it('asks for lasting storage, and says once where armies live', async () => {
		let asked = 0;
		navigator.storage.persist = async () => !!++asked;
		['reminded', 'asked-to-persist'].forEach(forget);
		const one = await start();
		expect(one.said('.notice')).to.eql([]);
		await one.add('grunt', 'grunt');
		expect(one.said('.notice')[0]).to.contain('only in this browser');
		const two = await start();
		await two.add('grunt');
		expect([two.said('.notice'), asked]).to.eql([[], 1]);
	});

	it('undoes and redoes by key, but leaves a text box its own undo', async () => {
		const { builder, add, army, all } = await start();
		await add('grunt', 'grunt');
		all('kb-army', '[role=grid]')[0].focus();
		await sendKeys({ down: 'Control' });
		await sendKeys({ press: 'z' });
		expect(army()).to.eql(['1 Grunt']);
		await sendKeys({ press: 'y' });
		await sendKeys({ up: 'Control' });
		expect(army()).to.eql(['2 Grunt']);
		await sendKeys({ press: '/' });
		await pause();
		await sendKeys({ type: '?' });
		await sendKeys({ down: 'Control' });
		await sendKeys({ press: 'z' });
		await sendKeys({ up: 'Control' });
		expect([army(), builder.bus.state.panel]).to.eql([['2 Grunt'], null]);
	});

	it('shows none of what the owner has switched off', async () => {
		const off = ['armies', 'undo', 'rules', 'spend', 'affordable'].map((name) => [name, false]);
		const { builder, add, all, said } = await start({
			settings: { features: Object.fromEntries(off) },
		});
		await add('archer');
		expect(
			all('kb-army', '.top button, [aria-label=Format], .warnings, .rest button:not([hidden])'),
		).to.eql([]);
		expect([builder.bus.state.narrowing, ...said('.figure')]).to.eql([null, '3 / 80']);
	});

	it('undoes a deletion, and not a change to the army that opened in its place', async () => {
		const { builder, add, emit, army } = await start();
		await add('archer');
		const first = builder.bus.state.army.id;
		await emit({ type: 'create', contents: { entries: [] } });
		await add('grunt');
		await emit({ type: 'delete', id: builder.bus.state.army.id }, { type: 'undo' });
		expect(army()).to.eql(['1 Grunt']);
		await emit({ type: 'open', id: first });
		expect(army()).to.eql(['1 Archer']);
	});

	it('narrows thousands of cards in slices, and heeds a change of mind meanwhile', async () => {
		const cards = Array.from({ length: 2500 }, (_, n) => ({
			...CARDS[0],
			id: `c${n}`,
			name: `C${n}`,
			gold: n,
		}));
		const { bus } = (await mount({ cards, settings: { formats: [], rules: [], budget: 9 } }))
			.builder;
		bus.emit({ type: 'narrow', on: true });
		expect([bus.state.narrowing.on, bus.state.matches.length]).to.eql([true, 2500]);
		await until(() => bus.state.matches.length === 10);
		for (const on of [false, true, false]) bus.emit({ type: 'narrow', on });
		await pause(100);
		expect([bus.state.narrowing.on, bus.state.matches.length]).to.eql([false, 2500]);
	});

	it('never revises an import in another army than the one that took it', async () => {
		const { builder, emit, army } = await start();
		await Promise.all([
			import('./import-export.ts'),
			import('../../core/builder/import/read-pasted.ts'),
		]);
		await emit({ type: 'import', text: '2 Knight' });
		await until(() => army().length);
		const first = builder.bus.state.army.id;
		// Both armies have now had one change.
		const entries = [toEntry(CARDS[1], 1)];
		await emit({ type: 'create', contents: { entries } }, { type: 'delete', id: first });
		await emit({ type: 'import', text: '3 Grnut' });
		await until(() => builder.bus.state.unknown.length);
		const [line] = builder.bus.state.unknown;
		await emit({ type: 'resolve', line, question: line, id: 'grunt' });
		expect(army()).to.eql(['1 Archer', '3 Grunt']);
	});

	it('lets a draft that has lost its kingdom stand on its own', async () => {
		const { builder, add, emit, army, said, all } = await start();
		await add('grunt');
		const kingdom = builder.bus.state.army.id;
		await emit({ type: 'create', contents: { kingdom, entries: [toEntry(CARDS[0], 1)] } });
		await until(() => builder.bus.state.announcement.startsWith('Opened'));
		await emit({ type: 'delete', id: kingdom });
		expect(said('.draft button')).to.eql(['Keep as its own army']);
		all('kb-army', '.draft button')[0].click();
		await pause();
		expect([said('.draft'), army(), builder.bus.state.fits]).to.eql([[], ['1 Grunt'], true]);
		expect(builder.bus.state.announcement).to.match(/^This army is no longer a draft\./);
		await emit({ type: 'undo' }, { type: 'undelete', id: kingdom });
		expect(said('.draft span')).to.eql(['Drafted from Army']);
	});

	it('takes away copies of a card that has left the game, but adds none', async () => {
		const { builder, add, remove, emit, army, all } = await start();
		await add('knight', 'knight');
		builder.database = database(CARDS.slice(0, 2), { imagePattern: '' }, 'r2');
		await emit({ type: 'select', id: 'knight' });
		await until(() => builder.shadowRoot.querySelector('kb-preview').hasUpdated);
		await add('knight');
		expect(army()).to.eql(['2 Knight']);
		expect(builder.bus.state.announcement).to.match(/^Knight has left the game/);
		for (const tag of ['kb-army', 'kb-preview'])
			expect(all(tag, '.step').map(({ ariaDisabled }) => ariaDisabled)).to.eql(['false', 'true']);
		await remove('knight', 'knight');
		await add('knight');
		expect(army()).to.eql([]);
	});
});
