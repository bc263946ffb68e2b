import { expect } from 'chai';
import { createStore, set } from 'idb-keyval';
import { blankArmy } from '../core/builder/army/army.ts';
import { readSpreadsheet } from '../core/intake/index.ts';
import { blankCharacter } from '../core/spellbook/character.ts';
import { characterLink } from '../core/spellbook/links-and-files.ts';
import { blankParty } from '../core/spellbook/party.ts';
import { database } from '../core/testing/cards.ts';
import { RULE_SETS } from '../presets/spellbook/index.ts';
import './reference/reference.ts';
import { forget, randomId } from './shared/storage/local.ts';
import './spellbook/spellbook.ts';
import { CARDS, pause, until } from './testing/builder.ts';

const [rules] = RULE_SETS;
const idb = createStore('kingdom-builder', 'records');
const spells = await readSpreadsheet(new TextEncoder().encode('Name,Level\nSpark,Sor/Wiz 1'));
const character = (name) => ({ ...blankCharacter('one', rules), name });

let changes = 0;

const find = (element, selector) => element.shadowRoot.querySelector(selector);
const text = (element) => element?.textContent ?? '';

async function submitName(form) {
	const input = form.querySelector('input');
	input.value = 'Mine';
	input.dispatchEvent(new Event('input'));
	form.requestSubmit();
	await pause();
}

/** What differs between the three: how each is given a database, stores a record and shows it. */
const PRODUCTS = {
	'kb-builder': {
		event: 'kb-connect',
		on(slug) {
			const { manifest, cards } = database(CARDS, { imagePattern: '' });
			return { database: { manifest: { ...manifest, database: slug }, cards } };
		},
		record: (name) => [['army', 'one'], { ...blankArmy('one'), name, version: ++changes }],
		shown: (builder) => builder.bus?.state.title ?? '',
		save: (builder) => builder.bus.emit({ type: 'act', action: 'add', id: 'grunt' }),
	},
	'kb-reference': {
		event: 'kb-reference-connect',
		on: (scope) => ({ scope }),
		record: (name) => [['reference-list', 'one'], { format: 1, id: 'one', name, items: [] }],
		shown: (sheet) => text(find(sheet, '.names')),
		async save(sheet) {
			find(sheet, 'nav a:last-child').click();
			await until(() => find(sheet, 'form'));
			await submitName(find(sheet, 'form'));
		},
	},
	'kb-spellbook': {
		event: 'kb-spellbook-connect',
		on: (slug) => ({
			ruleSets: [rules],
			database: { manifest: { database: slug, count: 1, ...spells }, cards: spells.cards },
		}),
		record: (name) => [
			[`characters-${rules.key}`, 'all'],
			{ ...blankParty(), characters: [character(name)] },
		],
		shown: (spellbook) => text(find(spellbook, '.who')),
		async save(spellbook) {
			find(spellbook, '[aria-label="Edit the character"]').click();
			await until(() => find(spellbook, 'dialog[open] form'));
			await submitName(find(spellbook, 'form'));
		},
	},
};

for (const [tag, { event, on, record, shown, save }] of Object.entries(PRODUCTS)) {
	describe(`${tag} in its page`, () => {
		let site, element, asked;
		const shows = (name) => until(() => shown(element).includes(name));

		/** As another tab would while this one is frozen: no message arrives. */
		function store(slug, name) {
			const [path, saved] = record(name);
			return set([site, slug, ...path], saved, idb);
		}

		async function start(more = {}) {
			element = Object.assign(document.createElement(tag), { site, ...on('first'), ...more });
			document.body.append(element);
			await shows('Before');
		}

		beforeEach(async () => {
			[site, asked] = [randomId(), 0];
			forget('asked-to-persist');
			navigator.storage.persist = async () => !!++asked;
			await store('first', 'Before');
		});
		afterEach(() => element.remove());

		it('reads what was saved elsewhere when its tab returns', async () => {
			await start();
			await store('first', 'After');
			expect(shown(element)).to.contain('Before');
			document.dispatchEvent(new Event('visibilitychange'));
			await shows('After');
		});

		it('asks for lasting storage when the player first saves, and only then', async () => {
			await start();
			expect(asked).to.equal(0);
			await save(element);
			expect(asked).to.equal(1);
			await save(element);
			expect(asked).to.equal(1);
		});

		it('shows the records of its new database when that changes', async () => {
			await store('second', 'Other');
			await start();
			Object.assign(element, on('second'));
			await shows('Other');
			expect(shown(element)).not.to.contain('Before');
		});

		it('asks the page for cards, and reads its records again, after a move', async () => {
			await start();
			element.remove();
			await store('first', 'After');
			let asker;
			document.addEventListener(event, ({ target }) => (asker = target), { once: true });
			document.body.prepend(element);
			expect(asker).to.equal(element);
			await shows('After');
		});

		if (tag !== 'kb-spellbook') return;

		it('asks nothing of a visitor who is only given the example', async () => {
			site = randomId();
			await start({ example: characterLink({ database: 'first', rules }, character('Before')) });
			expect(asked).to.equal(0);
		});
	});
}
