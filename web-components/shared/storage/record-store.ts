import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import type { Unreadable } from '../../../core/shared/stored-format.ts';
import { Journal, type JournalNote } from './journal.ts';
import { randomId } from './local.ts';
import { askToPersist } from './persistence.ts';

/** What the store must know of one kind of record. */
interface RecordKind<Saved, Action> {
	name: string;
	blank(id: string): Saved;
	read(stored: unknown): Saved | Unreadable;
	apply(record: Saved, action: Action, time: number, noteFormat: number): Saved;
	/** For a kind with actions that the first release would get wrong. */
	notes?: { newest: number; formatOf(record: Saved, action: Action): number };
}

/** Each writer's last applied note, latest writer last. */
type Marked<Saved> = Saved & { applied?: [writer: string, number: number][] };

type Actions<Action> = [record: string, action: Action][];

/** Every page load empties the journal, so no note outlives this many writers. */
const WRITERS_REMEMBERED = 32;

/**
 * Records that change by actions. An action shows at once, is journalled synchronously, and is
 * then applied to the stored record exactly once, in one transaction.
 */
export class RecordStore<Saved extends object, Action> {
	/** True after the first read, whether or not it worked. */
	loaded = false;
	/** True while the browser refuses to store changes. */
	failing = false;
	/** Records that are left untouched, by id. */
	unreadable = new Map<string, Unreadable>();

	private readonly kind: RecordKind<Saved, Action>;
	private readonly path: string[];
	private readonly onChange: () => void;
	private readonly journal: Journal<Action>;
	private readonly channel: BroadcastChannel;
	private readonly writer = randomId();
	private readonly idb: UseStore = createStore('kingdom-builder', 'records');
	private readonly stored = new Map<string, Marked<Saved>>();
	private readonly shown = new Map<string, Marked<Saved>>();
	private pending: JournalNote<Action>[];
	private last = { number: 0, time: 0 };
	/** True from a read that failed until one that works. */
	private missed = false;
	private work: Promise<void> = Promise.resolve();
	/** The turn that has not begun yet. Whatever is asked meanwhile joins it. */
	private next?: { load: string[] | 'all' };

	/** @param scope The site and the database. */
	constructor(kind: RecordKind<Saved, Action>, scope: string[], onChange: () => void) {
		this.kind = kind;
		this.path = [...scope, kind.name];
		this.onChange = onChange;
		const name = JSON.stringify(this.path);
		this.journal = new Journal(name);
		this.pending = this.journal.read(kind.notes?.newest);
		this.channel = new BroadcastChannel(`kingdom-builder:${name}`);
		// The first release sends one id, not a list.
		this.channel.onmessage = ({ data }) => this.queue([data as string | string[]].flat());
		document.addEventListener('visibilitychange', this.catchUp);
		this.queue('all');
	}

	/** The record with every action so far, stored or not. */
	get(id: string): Saved | undefined {
		return this.shown.get(id);
	}

	all(): Saved[] {
		return [...this.shown.values()];
	}

	/**
	 * Shows the actions at once, and stores them soon.
	 *
	 * @param byPlayer False for the page's own upkeep, which must raise no question in Firefox.
	 */
	dispatch(actions: Actions<Action>, byPlayer = true): void {
		if (byPlayer) askToPersist();
		for (const note of this.toNotes(actions, this.writer)) {
			this.journal.add(note, this.pending.push(note));
			this.shown.set(note.record, this.replay(note.record, this.shown.get(note.record), [note]));
		}
		this.onChange();
		this.queue([]);
	}

	/** Waits for every action so far, and tells whether it is stored. */
	async saved(): Promise<boolean> {
		await this.work;
		return !this.failing;
	}

	/**
	 * For more than the journal holds: stores all of the actions or none, and only then shows them.
	 * Where nothing can be stored anyway, they show for as long as the page is open.
	 *
	 * @returns Whether they are stored.
	 */
	commit(actions: Actions<Action>): Promise<boolean> {
		if (this.failing) {
			this.dispatch(actions);
			return this.saved();
		}
		askToPersist();
		// A writer of their own, since later notes of this one's may be stored before them.
		const notes = this.toNotes(actions, randomId());
		const stored = this.work
			.then(() => this.write(notes))
			.then(
				() => true,
				() => false,
			);
		this.work = stored.then(() => this.settle(this.failing));
		return this.work.then(() => stored);
	}

	/** Stops listening to other tabs, once the writes under way are done. */
	close(): void {
		document.removeEventListener('visibilitychange', this.catchUp);
		this.channel.onmessage = null;
		void this.work.then(() => this.channel.close());
	}

	/** A tab that was frozen or in the back-forward cache has missed other tabs' messages. */
	private readonly catchUp = (): unknown => document.hidden || this.queue('all');

	private toNotes(actions: Actions<Action>, writer: string): JournalNote<Action>[] {
		return actions.map(([record, action]) => {
			// Notes are replayed in order of time, so a clock that is set back must not show in them.
			this.last = { number: this.last.number + 1, time: Math.max(this.last.time, Date.now()) };
			const format = Math.max(
				this.kind.notes?.formatOf(this.shown.get(record) ?? this.kind.blank(record), action) ?? 1,
				// A tab that skipped a note and replayed the next would mark both as had.
				this.pending.findLast((note) => note.record === record)?.format ?? 1,
			);
			return { format, record, writer, ...this.last, action };
		});
	}

	/** @param load The records to read before the pending notes are written. */
	private queue(load: string[] | 'all'): void {
		const { next } = this;
		if (next) {
			next.load = load === 'all' || next.load === 'all' ? 'all' : [...next.load, ...load];
			return;
		}
		const turn = (this.next = { load });
		const task = async (): Promise<void> => {
			this.next = undefined;
			await this.load(this.missed ? 'all' : turn.load);
			await this.flush();
		};
		this.work = this.work.then(task).then(
			() => this.settle(false),
			() => this.settle(true),
		);
	}

	private settle(failing: boolean): void {
		this.loaded = true;
		this.failing = failing;
		this.stored.forEach((record, id) => this.shown.set(id, record));
		for (const [id, notes] of byRecord(this.pending))
			this.shown.set(id, this.replay(id, this.stored.get(id), notes));
		this.onChange();
	}

	private async load(which: string[] | 'all'): Promise<void> {
		if (!which.length) return;
		this.missed = true;
		const found = await this.idb('readonly', (store) => this.read(store, which));
		this.missed = false;
		if (which === 'all') this.unreadable = new Map();
		for (const [id, value] of found) {
			this.unreadable.delete(id);
			if (value === undefined) continue;
			const record = this.kind.read(value);
			if (typeof record === 'string') this.unreadable.set(id, record);
			else this.stored.set(id, record);
		}
		// Notes for a record that was never readable here stay in the journal for a version that can.
		const kept = (note: JournalNote<Action>): boolean =>
			!this.unreadable.has(note.record) || this.stored.has(note.record);
		this.pending = this.pending.filter(kept);
	}

	private async read(
		store: IDBObjectStore,
		which: string[] | 'all',
	): Promise<Map<string, unknown>> {
		const range = IDBKeyRange.bound(this.path, [...this.path, []]);
		const [ids, values] = await Promise.all(
			which === 'all'
				? [
						promisifyRequest(store.getAllKeys(range)).then((keys) =>
							keys.map((key) => String((key as string[]).at(-1))),
						),
						promisifyRequest<unknown[]>(store.getAll(range)),
					]
				: [
						which,
						Promise.all(
							which.map((id) => promisifyRequest<unknown>(store.get([...this.path, id]))),
						),
					],
		);
		return new Map(ids.map((id, place) => [id, values[place]]));
	}

	private async flush(): Promise<void> {
		const notes = [...this.pending];
		await this.write(notes);
		this.pending.splice(0, notes.length);
		notes.forEach((note) => this.journal.remove(note));
	}

	/** Applies the notes to the stored records in one transaction, and tells the other tabs which. */
	private async write(notes: JournalNote<Action>[]): Promise<void> {
		if (!notes.length) return;
		const groups = byRecord(notes);
		const ids = [...groups.keys()];
		const written = new Map<string, Marked<Saved>>();
		await this.idb('readwrite', async (store) => {
			const found = await this.read(store, ids);
			try {
				for (const [id, old] of found) {
					// A record that the browser erased under an open page is written again, whole.
					const record = old === undefined ? this.stored.get(id) : this.kind.read(old);
					if (typeof record === 'string') throw new Error(`The record is ${record}`);
					written.set(id, this.replay(id, record, groups.get(id)!));
					store.put(written.get(id), [...this.path, id]);
				}
			} catch (error) {
				store.transaction.abort();
				throw error;
			}
			await promisifyRequest(store.transaction);
		});
		written.forEach((record, id) => this.stored.set(id, record));
		this.channel.postMessage(ids);
	}

	private replay(id: string, from: Saved | undefined, notes: JournalNote<Action>[]): Marked<Saved> {
		let record: Marked<Saved> = from ?? this.kind.blank(id);
		for (const { format, writer, number, action, time } of notes) {
			const marks = Array.isArray(record.applied) ? record.applied.filter(Array.isArray) : [];
			if (marks.some(([by, upTo]) => by === writer && upTo >= number)) continue;
			const others = marks.filter(([by]) => by !== writer).slice(1 - WRITERS_REMEMBERED);
			try {
				record = this.kind.apply(record, action, time, format);
			} catch {
				// One damaged note must not hold up those after it.
			}
			record = { ...record, applied: [...others, [writer, number]] };
		}
		return record;
	}
}

function byRecord<Note extends { record: string }>(notes: Note[]): Map<string, Note[]> {
	const groups = new Map<string, Note[]>();
	for (const note of notes)
		if (!groups.get(note.record)?.push(note)) groups.set(note.record, [note]);
	return groups;
}
