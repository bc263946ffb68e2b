import { type Entry, toEntry } from '../../core/builder/army/army.ts';
import { copiesIn } from '../../core/builder/army/roster.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { isTooLong } from '../../core/lists/lines.ts';
import type { ListEntry, ReadList, UnknownLine } from '../../core/lists/types.ts';
import { writeList } from '../../core/lists/write.ts';
import { Refusal } from '../../core/shared/refusal.ts';
import type { Armies } from './armies.ts';
import type { BuildBus, ImportExportIntent, Notice } from './state.ts';

export { textBoxDialog } from './text-box.ts';
export { unknownLines } from './unknown-lines.ts';

/** A browser that is asking for permission may never answer. */
const CLIPBOARD_PATIENCE_MS = 400;

interface Import {
	entries: Entry[];
	/** Whether it added to the army or replaced it. */
	keep: boolean;
	/** Whether it took the place of an army, so that adding is worth offering. */
	replaced: boolean;
	/** The army's id and version afterwards. While that stands, the import can be revised. */
	stamp: string;
}

export const loadListReader = () => import('../../core/lists/read.ts');

/** Export and import of the army as text, by the clipboard or else by a text box. */
export class ImportExport {
	private readonly bus: BuildBus;
	private readonly armies: Armies;
	private last?: Import;

	constructor(bus: BuildBus, armies: Armies) {
		this.bus = bus;
		this.armies = armies;
	}

	async handle(intent: ImportExportIntent): Promise<void> {
		if (intent.type === 'export') return this.export();
		if (intent.type === 'resolve') return this.resolve(intent.line, intent.id);
		if (intent.type === 'add-import-instead') return this.addInstead();
		if (intent.text === undefined) return this.importClipboard();
		return this.importText(intent.text, !!intent.keep);
	}

	private async export(): Promise<void> {
		const { allCards, roster, situation } = this.bus.state;
		const { settings, formatKey } = situation;
		const text = writeList(this.armies.open.entries, allCards, settings, { formatKey });
		try {
			// Nothing is awaited before this, or Safari would forget the click that allows it.
			await navigator.clipboard.writeText(text);
			const copied = _n(
				'Copied %s card to the clipboard.',
				'Copied %s cards to the clipboard.',
				copiesIn(roster.lines),
			);
			// An import's offers still stand, so they keep their place and their words.
			const { notice } = this.bus.state;
			const standing = notice?.offers.length ? notice : { text: copied, offers: [] };
			const said = standing.text.endsWith(copied) ? standing.text : `${standing.text} ${copied}`;
			this.bus.publish({ notice: { ...standing, text: said }, announcement: copied });
		} catch {
			this.bus.publish({ textBox: { purpose: 'export', text } });
		}
	}

	private async importClipboard(): Promise<void> {
		let asked = false;
		const ask = (): void => {
			if (!asked) this.bus.publish({ textBox: { purpose: 'import', text: '' } });
			asked = true;
		};
		const timer = setTimeout(ask, CLIPBOARD_PATIENCE_MS);
		const text = await navigator.clipboard?.readText?.().catch(() => '');
		clearTimeout(timer);
		// A player who has closed the text box meanwhile has changed their mind.
		if (asked && !this.bus.state.textBox) return;
		if (text && isTooLong(text)) return this.importText(text, false);
		const list = text?.trim() ? await this.read(text) : undefined;
		// The clipboard may hold anything; what is plainly not a list is not shown on the page.
		if (typeof list === 'object' && isList(list)) this.take(list, false);
		else ask();
	}

	private async importText(text: string, keep: boolean): Promise<void> {
		const list = await this.read(text);
		if (typeof list === 'object' && (list.entries.length || list.unknown.length)) {
			return this.take(list, keep);
		}
		const error =
			typeof list === 'string'
				? list
				: __('There are no cards in this text. Write one card a line, with its quantity first.');
		this.bus.publish({ textBox: { purpose: 'import', text: isTooLong(text) ? '' : text, error } });
	}

	private addInstead(): void {
		if (this.last && this.withdraw()) this.apply(this.last.entries, true);
	}

	/** Takes the player's choice for a line, as part of the import while that is the last change. */
	private resolve(line: UnknownLine, id: string): void {
		const chosen = this.toEntries([
			{ id, name: '', quantity: line.quantity || 1, section: line.section },
		]);
		this.bus.publish({ unknown: this.bus.state.unknown.filter((other) => other !== line) });
		const { last } = this;
		if (last && this.withdraw()) this.apply([...last.entries, ...chosen], last.keep);
		else this.apply(chosen, true);
	}

	/** The list, or why it cannot be read. */
	private async read(text: string): Promise<ReadList | string> {
		try {
			const { readList } = await loadListReader();
			const { allCards, catalog, situation } = this.bus.state;
			if (!catalog.complete) return __('The cards are still loading. Try again in a moment.');
			return readList(text, allCards, catalog.settings, { formatKey: situation.formatKey });
		} catch (error) {
			return error instanceof Refusal
				? error.message
				: __('The importer could not be loaded. Check your connection and reload the page.');
		}
	}

	private take({ entries, unknown }: ReadList, keep: boolean): void {
		this.bus.publish({ textBox: null, unknown });
		this.apply(this.toEntries(entries), keep);
	}

	private toEntries(entries: ListEntry[]): Entry[] {
		return entries.flatMap(({ id, quantity, section }) => {
			const card = this.bus.state.catalog.get(id);
			return card ? [toEntry(card, quantity, section)] : [];
		});
	}

	private get stamp(): string {
		const { id, version } = this.armies.open;
		return `${id} ${version}`;
	}

	/** Undoes the last import if nothing has happened since. */
	private withdraw(): boolean {
		if (!this.last?.entries.length || this.last.stamp !== this.stamp) return false;
		this.armies.dispatch({ type: 'undo' });
		return true;
	}

	private apply(entries: Entry[], keep: boolean): void {
		const before = this.armies.open;
		// A list of which nothing matched must not empty the army.
		if (entries.length) this.armies.dispatch({ type: keep ? 'add' : 'replace', entries });
		const { stamp } = this;
		const done = this.armies.open.version === before.version ? [] : entries;
		// The same list again leaves the first import, and the way back from it, as they are.
		if (!done.length && this.last?.stamp === stamp && this.bus.state.notice?.offers.length) return;
		this.last = { entries: done, keep, stamp, replaced: !keep && before.entries.length > 0 };
		void this.report(importNotice(this.last));
	}

	/** The offers show at once, and word of the import when it is stored. */
	private async report({ text, offers }: Notice): Promise<void> {
		if (offers.length) {
			this.bus.publish({ notice: { text: __('Saving…'), offers } });
			if (!(await this.armies.store.saved())) {
				text = __('This browser could not save the imported cards. Keep your copy of the list.');
			}
			// A later change has taken the notice away.
			if (this.bus.state.notice?.offers !== offers) return;
		}
		const left = this.bus.state.unknown.length;
		const rest = left ? _n('%s line was not imported:', '%s lines were not imported:', left) : '';
		this.bus.publish({ notice: { text, offers }, announcement: `${text} ${rest}`.trim() });
	}
}

function isList({ entries, unknown }: ReadList): boolean {
	return entries.length > 0 || unknown.some(({ suggestions }) => suggestions.length > 0);
}

function importNotice({ entries, keep, replaced }: Import): Notice {
	if (!entries.length) return { text: __('Your army was not changed.'), offers: [] };
	const size = copiesIn(entries);
	const undo = { label: __('Undo'), intent: { type: 'undo' } } as const;
	if (replaced) {
		return {
			text: _n(
				'Imported %s card in place of your army.',
				'Imported %s cards in place of your army.',
				size,
			),
			offers: [{ label: __('Add to it instead'), intent: { type: 'add-import-instead' } }, undo],
		};
	}
	const text = keep
		? _n('Added %s card to your army.', 'Added %s cards to your army.', size)
		: _n('Imported %s card.', 'Imported %s cards.', size);
	return { text, offers: [undo] };
}
