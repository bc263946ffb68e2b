import { expect } from 'chai';
import { createStore, get, set } from 'idb-keyval';
import { until } from '../../testing/builder.ts';
import {
	countRecords,
	fillJournal,
	fillStorage,
	holdStorage,
	mendStorage,
} from '../../testing/storage.ts';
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
		fillStorage();
		store.dispatch([['a', 'one']]);
		await until(() => store.failing);
		expect(store.get('a').words).to.eql(['one']);
		mendStorage();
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

	it('journals nothing after a note that did not fit, which a new tab would mark as had', async () => {
		const store = open();
		await until(() => store.loaded);
		await holdStorage();
		fillJournal(500);
		const long = 'o'.repeat(1000);
		store.dispatch([['a', 'one']]);
		store.dispatch([['a', long]]);
		store.dispatch([['a', 'three']]);
		store.dispatch([['b', 'four']]);
		const noted = () =>
			journal()
				.read()
				.map(({ action }) => action);
		expect(noted()).to.eql(['one', 'four']);
		mendStorage();
		expect(await store.saved()).to.equal(true);
		expect(await stored('a')).to.eql(['one', long, 'three']);
		store.dispatch([['a', 'five']]);
		expect(noted()).to.eql(['five']);
	});

	const MANY = Array.from({ length: 50 }, (_, n) => [`r${n}`, n]);

	it('commits every record or none, and carries on', async () => {
		const store = open();
		fillStorage(30);
		expect(await store.commit(MANY)).to.equal(false);
		expect([await countRecords(site), store.all(), store.failing]).to.eql([0, [], false]);
		mendStorage();
		expect(await store.commit(MANY)).to.equal(true);
		expect([await countRecords(site), store.all().length]).to.eql([50, 50]);
	});

	it('loses neither a commit nor the actions on either side of it', async () => {
		const store = open();
		store.dispatch([['a', 'one']]);
		const committed = store.commit([['a', 'two']]);
		store.dispatch([['a', 'three']]);
		await Promise.all([committed, store.saved()]);
		expect(await stored('a')).to.have.members(['one', 'two', 'three']);
	});

	it('shows a commit for this visit where nothing can be stored', async () => {
		const store = open();
		fillStorage();
		store.dispatch([['a', 'one']]);
		expect(await store.saved()).to.equal(false);
		expect(await store.commit([['b', 'two']])).to.equal(false);
		expect(store.get('b').words).to.eql(['two']);
	});

	it('has another tab read only the records that changed, once each', async () => {
		let reads = 0;
		const read = (record) => ++reads && WORDS.read(record);
		const [store, other] = [open(), new RecordStore({ ...WORDS, read }, [site], () => {})];
		await until(() => other.loaded);
		store.dispatch(MANY);
		await until(() => other.all().length === 50);
		store.dispatch([['r7', 'more']]);
		await until(() => other.get('r7').words.length === 2);
		expect(reads).to.equal(51);
	});

	it('hears a tab of the first release, which sends one id', async () => {
		const store = open();
		await until(() => store.loaded);
		await set([site, 'words', 'old'], { words: ['one'] }, idb);
		new BroadcastChannel(`kingdom-builder:${JSON.stringify([site, 'words'])}`).postMessage('old');
		await until(() => store.get('old'));
	});
});
