import { createStore, promisifyRequest, update, type UseStore } from 'idb-keyval';
import type { Unreadable } from '../../../core/shared/stored-format.ts';
import { Journal, type JournalNote } from './journal.ts';
import { randomId } from './local.ts';
import { askToPersist } from './persistence.ts';

/** What the store must know of one kind of record. */
interface RecordKind<Saved, Action> {
	name: string;
	blank(id: string): Saved;
	read(stored: unknown): Saved | Unreadable;
	apply(record: Saved, action: Action, time: number): Saved;
}

/** Each writer's last applied note, latest writer last. */
type Marked<Saved> = Saved & { applied?: [writer: string, number: number][] };

/** Every page load empties the journal, so no note outlives this many writers. */
const WRITERS_REMEMBERED = 32;
/** While IndexedDB refuses writes, the journal must not fill the site's localStorage. */
const MOST_NOTES = 500;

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
	private work: Promise<void> = Promise.resolve();
	/** The turn that has not begun yet. Whatever is asked meanwhile joins it. */
	private next?: { load: boolean };

	/** @param scope The site and the database. */
	constructor(kind: RecordKind<Saved, Action>, scope: string[], onChange: () => void) {
		this.kind = kind;
		this.path = [...scope, kind.name];
		this.onChange = onChange;
		const name = JSON.stringify(this.path);
		this.journal = new Journal(name);
		this.pending = this.journal.read();
		this.channel = new BroadcastChannel(`kingdom-builder:${name}`);
		this.channel.onmessage = () => this.queue(true);
		document.addEventListener('visibilitychange', this.catchUp);
		this.queue(true);
	}

	/** The record with every action so far, stored or not. */
	get(id: string): Saved | undefined {
		return this.shown.get(id);
	}

	all(): Saved[] {
		return [...this.shown.values()];
	}

	/**
	 * Shows the actions at once. Each record is stored in a transaction of its own.
	 *
	 * @param byPlayer False for the page's own upkeep, which must raise no question in Firefox.
	 */
	dispatch(actions: [record: string, action: Action][], byPlayer = true): void {
		if (byPlayer) askToPersist();
		for (const [record, action] of actions) {
			// Notes are replayed in order of time, so a clock that is set back must not show in them.
			this.last = { number: this.last.number + 1, time: Math.max(this.last.time, Date.now()) };
			const note: JournalNote<Action> = {
				format: 1,
				record,
				writer: this.writer,
				...this.last,
				action,
			};
			if (this.pending.push(note) <= MOST_NOTES) this.journal.add(note);
			this.shown.set(record, this.replay(record, this.shown.get(record), [note]));
		}
		this.onChange();
		this.queue(false);
	}

	/** Stops listening to other tabs, once the writes under way are done. */
	close(): void {
		document.removeEventListener('visibilitychange', this.catchUp);
		this.channel.onmessage = null;
		void this.work.then(() => this.channel.close());
	}

	/** A tab that was frozen or in the back-forward cache has missed other tabs' messages. */
	private readonly catchUp = (): unknown => document.hidden || this.queue(true);

	private queue(load: boolean): void {
		if (this.next) {
			this.next.load ||= load;
			return;
		}
		const turn = (this.next = { load });
		const task = async (): Promise<void> => {
			this.next = undefined;
			if (turn.load) await this.load();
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
		for (const id of new Set([...this.stored.keys(), ...this.pendingRecords()])) {
			this.shown.set(id, this.replay(id, this.stored.get(id), this.pending));
		}
		this.onChange();
	}

	private pendingRecords(): Set<string> {
		return new Set(this.pending.map((note) => note.record));
	}

	private async load(): Promise<void> {
		const range = IDBKeyRange.bound(this.path, [...this.path, []]);
		const [keys, values] = await this.idb('readonly', (store) =>
			Promise.all([
				promisifyRequest(store.getAllKeys(range)),
				promisifyRequest(store.getAll(range)),
			]),
		);
		this.unreadable = new Map();
		keys.forEach((key, place) => {
			const id = String((key as string[]).at(-1));
			const record = this.kind.read(values[place]);
			if (typeof record === 'string') this.unreadable.set(id, record);
			else this.stored.set(id, record);
		});
		// Notes for a record that was never readable here stay in the journal for a version that can.
		const kept = (note: JournalNote<Action>): boolean =>
			!this.unreadable.has(note.record) || this.stored.has(note.record);
		this.pending = this.pending.filter(kept);
	}

	private async flush(): Promise<void> {
		for (const id of this.pendingRecords()) {
			const notes = new Set(this.pending.filter((note) => note.record === id));
			let written!: Marked<Saved>;
			await update<unknown>(
				[...this.path, id],
				(old) => {
					// A record that the browser erased under an open page is written again, whole.
					const record = old === undefined ? this.stored.get(id) : this.kind.read(old);
					if (typeof record === 'string') throw new Error(`The record is ${record}`);
					return (written = this.replay(id, record, notes));
				},
				this.idb,
			);
			this.stored.set(id, written);
			this.pending = this.pending.filter((note) => !notes.has(note));
			notes.forEach((note) => this.journal.remove(note));
			this.channel.postMessage(id);
		}
	}

	private replay(
		id: string,
		from: Saved | undefined,
		notes: Iterable<JournalNote<Action>>,
	): Marked<Saved> {
		let record: Marked<Saved> = from ?? this.kind.blank(id);
		for (const { record: target, writer, number, action, time } of notes) {
			const marks = Array.isArray(record.applied) ? record.applied.filter(Array.isArray) : [];
			if (target !== id || marks.some(([by, upTo]) => by === writer && upTo >= number)) continue;
			const others = marks.filter(([by]) => by !== writer).slice(1 - WRITERS_REMEMBERED);
			try {
				record = this.kind.apply(record, action, time);
			} catch {
				// One damaged note must not hold up those after it.
			}
			record = { ...record, applied: [...others, [writer, number]] };
		}
		return record;
	}
}
