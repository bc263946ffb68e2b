import { expect } from 'chai';
import { createStore, get, set } from 'idb-keyval';
import { ARMY_BACKUP } from '../../core/builder/army/backup.ts';
import { encodeShare } from '../../core/builder/link/army.ts';
import { writeBackup } from '../../core/shared/backup/file.ts';
import * as later from '../../tests/fixtures/released-0.1.0/armies-6f2a628.js';
import * as first from '../../tests/fixtures/released-0.1.0/armies-2c1707a.js';
import { randomId } from '../shared/storage/local.ts';
import { until } from '../testing/builder.ts';
import { fillStorage, mendStorage } from '../testing/storage.ts';
import { Armies } from './armies.ts';

const idb = createStore('kingdom-builder', 'records');
const fixture = async (name) => (await fetch(`/tests/fixtures/${name}.json`)).json();
const entry = (id, quantity, section?) => ({
	id,
	name: id,
	quantity,
	values: {},
	...(section && { section }),
});
const add = (...given) => ({ type: 'add', entries: [entry(...given)] });
const MOVE = { type: 'move', id: 'grunt', to: 'side', quantity: 1 };
const listed = ({ entries }) =>
	entries.map(({ id, quantity, section }) => `${quantity} ${id} ${section ?? ''}`.trim());

let scope;
const stored = (id) => get([...scope, 'army', id], idb);
beforeEach(() => (scope = [randomId(), 'cards']));

async function tab(Kind = Armies) {
	const armies = new Kind(
		scope,
		() => {},
		() => {},
	);
	await armies.store.work;
	return armies;
}

/** Does something whose notes reach the journal, in a page that is gone before they are stored. */
async function cutShort(armies, act) {
	armies.store.close();
	fillStorage();
	act();
	await armies.store.work;
	mendStorage();
}

it('replays the frozen notes of both formats on a frozen army', async () => {
	const [army, notes] = await Promise.all(['army-v1', 'army-notes-v2'].map(fixture));
	await set([...scope, 'army', army.id], army, idb);
	for (const note of notes) {
		const key = `kingdom-builder:journal:${JSON.stringify([...scope, 'army'])}:${note.writer}:${note.number}`;
		localStorage.setItem(key, JSON.stringify(note));
	}
	await tab();
	expect(listed(await stored(army.id))).to.eql([
		'1 grunt',
		'1 old-wyrm',
		'2 grunt side',
		'1 archer',
	]);
});

for (const [name, old] of Object.entries({ first, later })) {
	describe(`a tab that runs the ${name} script without sections`, () => {
		it('shares an army that has none, and its notes', async () => {
			const now = await tab();
			await cutShort(now, () => now.dispatch(add('grunt', 3)));
			const released = await tab(old.Armies);
			released.dispatch(add('grunt', 1));
			await released.store.work;
			expect(listed((await tab()).open)).to.eql(['4 grunt']);
		});

		it('leaves an army with a section untouched, even one that only Redo would bring back', async () => {
			const now = await tab();
			[add('grunt', 3), MOVE, { type: 'undo' }].forEach((action) => now.dispatch(action));
			await now.store.saved();
			const before = await stored(now.open.id);
			const released = await tab(old.Armies);
			expect(released.troubles.join()).to.contain('newer version');
			released.dispatch(add('grunt', 1));
			await released.store.work;
			expect(await stored(before.id)).to.eql(before);
		});

		it('changes no section by what it does to an army that it had open', async () => {
			const now = await tab();
			now.dispatch(add('grunt', 3));
			await now.store.saved();
			const released = await tab(old.Armies);
			now.dispatch(MOVE);
			await until(() => released.troubles.length);
			for (const action of [
				{ type: 'undo' },
				{ type: 'renew', entries: [entry('grunt', 3)] },
				{ type: 'replace', entries: [entry('archer', 1)] },
				{ type: 'remove', id: 'grunt' },
			]) {
				released.dispatch(action);
			}
			await released.store.work;
			expect(listed(await stored(now.open.id))).to.eql(['2 grunt', '1 grunt side']);
			// Its notes are left for the next page.
			expect(listed((await tab()).open)).to.eql(['1 grunt side', '1 archer']);
		});

		it('replays no note with a section, nor one after it', async () => {
			const now = await tab();
			now.dispatch(add('grunt', 3));
			await now.store.saved();
			const actions = [MOVE, add('grunt', 1, 'side'), add('archer', 1)];
			await cutShort(now, () => actions.forEach((action) => now.dispatch(action)));
			expect(listed((await tab(old.Armies)).open)).to.eql(['3 grunt']);
			expect(listed((await tab()).open)).to.eql(['2 grunt', '2 grunt side', '1 archer']);
		});

		it('loses no army by adding to it before its first note is stored', async () => {
			const now = await tab();
			await cutShort(now, () => now.choose(now.create({ entries: [entry('grunt', 1, 'side')] })));
			const released = await tab(old.Armies);
			released.dispatch(add('archer', 1));
			await released.store.work;
			expect(listed((await tab()).open)).to.eql(['1 archer', '1 grunt side']);
		});

		const army = (name, section?) => ({
			...{ id: name, name, notes: '', formatKey: null, kingdom: null, database: 'cards' },
			entries: [entry('grunt', 2, section)],
		});

		it('restores only the armies of a backup that have none, and names the others', async () => {
			const origin = { database: 'cards', title: 'Cards' };
			const text = writeBackup(
				ARMY_BACKUP,
				origin,
				[army('Plain'), army('Sided', 'side')],
				new Date(),
			);
			const { items, unreadable } = await old.readBackup(old.ARMY_BACKUP, origin, new Blob([text]));
			expect(items.map(listed)).to.eql([['2 grunt']]);
			expect(unreadable).to.eql([{ name: 'Sided', why: 'newer' }]);
		});

		it('opens only a link that has none', () => {
			expect(listed(old.decodeShare(encodeShare(army('Plain'))))).to.eql(['2 grunt']);
			expect(() => old.decodeShare(encodeShare(army('Sided', 'side')))).to.throw('newer version');
		});
	});
}
