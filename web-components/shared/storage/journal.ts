import { forget, keysStartingWith, recall, remember } from './local.ts';

/**
 * An action on its way to IndexedDB. A reload can abort the transaction, but not a
 * localStorage write, so the next page finds the note and finishes the job.
 */
export interface JournalNote<Action> {
	format: 1;
	/** The id of the record that the action changes. */
	record: string;
	/** One open store. Its notes are numbered, which lets a record skip those it has had. */
	writer: string;
	number: number;
	time: number;
	action: Action;
}

export class Journal<Action> {
	private readonly prefix: string;

	constructor(scope: string) {
		this.prefix = `journal:${scope}:`;
	}

	/** One key a note, so that two tabs never rewrite the same key. */
	private key(note: JournalNote<Action>): string {
		return `${this.prefix}${note.writer}:${note.number}`;
	}

	add(note: JournalNote<Action>): void {
		remember(this.key(note), note);
	}

	remove(note: JournalNote<Action>): void {
		forget(this.key(note));
	}

	/** Unfinished notes, oldest first. */
	read(): JournalNote<Action>[] {
		return keysStartingWith(this.prefix)
			.map((key) => recall(key) as JournalNote<Action> | undefined)
			.filter(
				(note): note is JournalNote<Action> =>
					note?.format === 1 && typeof note.record === 'string',
			)
			.sort((a, b) => a.time - b.time || a.number - b.number);
	}
}
