import { expect } from 'chai';
import { createStore, get, set } from 'idb-keyval';
import { until } from '../../testing/builder.ts';
import { Journal } from './journal.ts';
import { randomId } from './local.ts';
import { RecordStore } from './record-store.ts';

const WORDS = {
	name: 'words',
	blank: () => ({ words: [] }),
	read: (stored) => (Array.isArray(stored?.words) ? stored : 'damaged'),
	apply: (record, word) => ({ ...record, words: [...record.words, word] }),
};
const idb = createStore('kingdom-builder', 'records');

describe('RecordStore', () => {
	let site;
	const { put } = IDBObjectStore.prototype;
	const open = () => new RecordStore(WORDS, [site], () => {});
	const stored = async (id) => (await get([site, 'words', id], idb))?.words;
	const journal = () => new Journal(JSON.stringify([site, 'words']));
	const note = (number, action) => ({
		format: 1,
		record: 'a',
		writer: 'gone',
		number,
		time: number,
		action,
	});

	beforeEach(() => (site = randomId()));
	afterEach(() => (IDBObjectStore.prototype.put = put));

	it('replays a journal exactly once, though two pages find it and one note was stored', async () => {
		await set([site, 'words', 'a'], { words: ['one'], applied: [['gone', 1]] }, idb);
		['one', 'two', 'three'].forEach((word, place) => journal().add(note(place + 1, word)));
		const pages = [open(), open()];
		await until(() => pages.every(({ loaded }) => loaded));
		expect(await stored('a')).to.eql(['one', 'two', 'three']);
		expect(journal().read()).to.eql([]);
	});

	it('loses nothing when two tabs write at once', async () => {
		const tabs = [open(), open()];
		for (let n = 0; n < 40; n++) tabs[n % 2].dispatch([['a', n]]);
		await until(() => tabs.every((tab) => tab.get('a').words.length === 40));
		expect(await stored('a')).to.have.members([...Array(40).keys()]);
		expect(tabs[0].get('a').words).to.eql(tabs[1].get('a').words);
	});

	it('says when it cannot store, and catches up when it can', async () => {
		const store = open();
		IDBObjectStore.prototype.put = () => {
			throw new DOMException('Full', 'QuotaExceededError');
		};
		store.dispatch([['a', 'one']]);
		await until(() => store.failing);
		expect(store.get('a').words).to.eql(['one']);
		IDBObjectStore.prototype.put = put;
		store.dispatch([['a', 'two']]);
		await until(() => !store.failing);
		expect(await stored('a')).to.eql(['one', 'two']);
	});

	it('leaves a record that it cannot read untouched, with its notes', async () => {
		await set([site, 'words', 'a'], { words: 'garbled' }, idb);
		journal().add(note(1, 'one'));
		const store = open();
		await until(() => store.loaded);
		expect([...store.unreadable]).to.eql([['a', 'damaged']]);
		expect(await stored('a')).to.equal('garbled');
		expect(journal().read()).to.have.length(1);
	});
});
