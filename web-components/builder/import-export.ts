import { copiesIn } from '../../core/cards/values.ts';
import { type Entry, toEntry } from '../../core/builder/army/army.ts';
import { __, __list, _n, _nList } from '../../core/shared/i18n.ts';
import { isTooLong } from '../../core/lists/lines.ts';
import type { ListEntry, ListLine, Question, ReadList } from '../../core/lists/types.ts';
import { writeList } from '../../core/lists/write.ts';
import { Refusal } from '../../core/shared/refusal.ts';
import type { Armies } from './armies.ts';
import { wordReport } from './import-report.ts';
import type { BuildBus, BuildState, ImportExportIntent, Notice } from './state.ts';

export { reportSummary } from './import-report.ts';
export { textBoxDialog } from './text-box.ts';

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

export const loadListReader = () => import('../../core/builder/import/read-pasted.ts');
export const loadFileReader = () => import('../../core/builder/import/list-file.ts');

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
		if (intent.type === 'resolve') return this.resolve(intent.line, intent.question, intent.id);
		if (intent.type === 'import-files') return this.importFiles(intent.files);
		if (intent.type === 'open-import-box') return this.openBox();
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
			if (!asked) this.openBox();
			asked = true;
		};
		const timer = setTimeout(ask, CLIPBOARD_PATIENCE_MS);
		const text = await navigator.clipboard?.readText?.().catch(() => '');
		clearTimeout(timer);
		// A player who has closed the text box meanwhile has changed their mind.
		if (asked && !this.bus.state.textBox) return;
		if (text && isTooLong(text)) return this.importText(text, false);
		const list = text?.trim() ? await this.read(() => text) : undefined;
		// The clipboard may hold anything; what is plainly not a list is not shown on the page.
		if (typeof list === 'string') this.openBox('', list);
		else if (list && isList(list)) this.take(list, false);
		else ask();
	}

	private async importText(text: string, keep: boolean): Promise<void> {
		const list = await this.read(() => text);
		if (typeof list === 'object' && (isList(list) || list.unknown.length)) {
			return this.take(list, keep);
		}
		const error =
			typeof list === 'string'
				? list
				: __('There are no cards in this text. Write one card a line, with its quantity first.');
		this.openBox(isTooLong(text) ? '' : text, error);
	}

	private async importFiles([file, another]: File[]): Promise<void> {
		if (!file || another) return this.openBox('', __('Drop one file at a time.'));
		const list = await this.read(async () => (await loadFileReader()).readListFile(file));
		if (typeof list === 'string') return this.openBox('', list);
		if (isList(list)) return this.take(list, false);
		this.openBox(
			'',
			__('“%s” names none of this game’s cards. Choose a list with one card a line.', file.name),
		);
	}

	private openBox(text = '', error?: string): void {
		this.bus.publish({ textBox: { purpose: 'import', text, error } });
	}

	private addInstead(): void {
		if (this.last && this.withdraw()) this.apply(this.last.entries, true);
	}

	/** Takes the player's choice for a line, as part of the import while that is the last change. */
	private resolve(line: ListLine, { quantity, section }: Question, id: string): void {
		const chosen = this.toEntries([{ id, name: '', quantity: quantity || 1, section }]);
		const { unknown, skipped } = this.bus.state;
		const isOther = (other: ListLine): boolean => other !== line;
		this.bus.publish({ unknown: unknown.filter(isOther), skipped: skipped.filter(isOther) });
		const { last } = this;
		if (last && this.withdraw()) this.apply([...last.entries, ...chosen], last.keep);
		else this.apply(chosen, true);
	}

	/** The list, or why it cannot be read. */
	private async read(source: () => string | Promise<string>): Promise<ReadList | string> {
		try {
			const [{ readPasted }, text] = await Promise.all([loadListReader(), source()]);
			const { allCards, catalog, situation } = this.bus.state;
			if (!catalog.complete) return __('The cards are still loading. Try again in a moment.');
			return readPasted(text, allCards, catalog.settings, {
				database: catalog.manifest.database,
				formatKey: situation.formatKey,
			});
		} catch (error) {
			return error instanceof Refusal
				? error.message
				: __('The importer could not be loaded. Check your connection and reload the page.');
		}
	}

	private take({ entries, unknown, skipped }: ReadList, keep: boolean): void {
		this.bus.publish({ textBox: null, panel: null, unknown, skipped });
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
		void this.report(importNotice(this.last, this.bus.state));
	}

	/** The offers show at once, and word of the import when it is stored. */
	private async report({ text, offers }: Notice): Promise<void> {
		if (offers.length) {
			this.bus.publish({ notice: { text: __('Saving…'), offers, isImport: true } });
			if (!(await this.armies.store.saved())) {
				text = __('This browser could not save the imported cards. Keep your copy of the list.');
			}
			// A later change has taken the notice away.
			if (this.bus.state.notice?.offers !== offers) return;
		}
		const announcement = `${text} ${wordReport(this.bus.state)}`.trim();
		this.bus.publish({ notice: { text, offers, isImport: true }, announcement });
	}
}

function isList({ entries, unknown, skipped }: ReadList): boolean {
	return (
		entries.length > 0 ||
		unknown.some(({ suggestions }) => suggestions.length > 0) ||
		skipped.some(({ reason }) => reason)
	);
}

function importNotice({ entries, keep, replaced }: Import, state: BuildState): Notice {
	if (!entries.length) return { text: __list(state, 'Your army was not changed.'), offers: [] };
	const size = copiesIn(entries);
	const undo = { label: __('Undo'), intent: { type: 'undo' } } as const;
	if (replaced) {
		return {
			text: _nList(
				state,
				'Imported %s card in place of your army.',
				'Imported %s cards in place of your army.',
				size,
			),
			offers: [{ label: __('Add to it instead'), intent: { type: 'add-import-instead' } }, undo],
		};
	}
	const text = keep
		? _nList(state, 'Added %s card to your army.', 'Added %s cards to your army.', size)
		: _n('Imported %s card.', 'Imported %s cards.', size);
	return { text, offers: [undo] };
}
