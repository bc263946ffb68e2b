import { forget, keysStartingWith, recall, remember } from './local.ts';

/**
 * An action on its way to IndexedDB. A reload can abort the transaction, but not a
 * localStorage write, so the next page finds the note and finishes the job.
 */
export interface JournalNote<Action> {
	/** The first release replays only notes of format 1, and leaves the others where they are. */
	format: number;
	/** The id of the record that the action changes. */
	record: string;
	/** One open store. Its notes are numbered, which lets a record skip those it has had. */
	writer: string;
	number: number;
	time: number;
	action: Action;
}

/** While IndexedDB refuses writes, the journal must not fill the site's localStorage. */
const MOST_NOTES = 500;

export class Journal<Action> {
	private readonly prefix: string;
	/** The latest note of each record that was left out, until that is removed. */
	private readonly gaps = new Map<string, JournalNote<Action>>();

	constructor(scope: string) {
		this.prefix = `journal:${scope}:`;
	}

	/** One key a note, so that two tabs never rewrite the same key. */
	private key(note: JournalNote<Action>): string {
		return `${this.prefix}${note.writer}:${note.number}`;
	}

	/**
	 * No note follows one that did not fit: replaying it would mark the missing one as had.
	 *
	 * @param waiting How many notes have yet to be stored.
	 */
	add(note: JournalNote<Action>, waiting = 0): void {
		if (this.gaps.has(note.record) || waiting > MOST_NOTES || !remember(this.key(note), note))
			this.gaps.set(note.record, note);
	}

	remove(note: JournalNote<Action>): void {
		forget(this.key(note));
		if (this.gaps.get(note.record) === note) this.gaps.delete(note.record);
	}

	/** Unfinished notes, oldest first, without those from a later version. */
	read(newest = 1): JournalNote<Action>[] {
		return keysStartingWith(this.prefix)
			.map((key) => recall(key) as JournalNote<Action> | undefined)
			.filter(
				(note): note is JournalNote<Action> =>
					typeof note?.format === 'number' &&
					note.format <= newest &&
					typeof note.record === 'string',
			)
			.sort((a, b) => a.time - b.time || a.number - b.number);
	}
}
