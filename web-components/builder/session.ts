import { type Army, savedCard, toEntry } from '../../core/army/army.ts';
import { toRoster } from '../../core/army/roster.ts';
import type { Catalog } from '../../core/cards/catalog.ts';
import type { Card } from '../../core/cards/types.ts';
import { __ } from '../../core/i18n.ts';
import { LIMITS } from '../../core/limits.ts';
import type { RowAction } from '../shared/browsing.ts';
import type { BuildIntent, BuildState } from '../shared/building.ts';
import { Bus } from '../shared/bus.ts';
import { totalWords } from '../shared/total.ts';
import { Armies } from './armies.ts';
import { browse, Browser } from './browser.ts';
import { Transfer } from './transfer.ts';

export type BuildBus = Bus<BuildState, BuildIntent>;

const ACTIONS: RowAction[] = [
	{
		name: 'remove',
		icon: 'minus',
		label: (name) => __('Remove one %s', name),
		keys: ['-', 'Delete', 'Backspace'],
		applies: (count) => count > 0,
	},
	{
		name: 'add',
		icon: 'plus',
		label: (name) => __('Add %s', name),
		keys: ['+', '='],
		applies: (count) => count < LIMITS.quantity,
	},
];

/** One builder's state for one database: the one place where intents become changes. */
export class Session {
	readonly bus: BuildBus;
	readonly armies: Armies;
	private readonly browser: Browser;
	private readonly transfer: Transfer;
	private readonly openPreview: () => void;
	private shown?: Army;

	constructor(catalog: Catalog, site: string, openPreview: () => void) {
		this.openPreview = openPreview;
		this.bus = new Bus<BuildState, BuildIntent>(
			{
				...browse(catalog),
				offered: [],
				filters: [],
				suggestions: [],
				selected: null,
				counts: new Map(),
				actions: ACTIONS,
				roster: toRoster([], catalog),
				budget: null,
				notice: null,
				unknown: [],
				textBox: null,
				troubles: [],
				announcement: '',
			},
			(intent) => this.handle(intent),
		);
		this.browser = new Browser(this.bus);
		this.armies = new Armies([site, catalog.manifest.database], () => this.handleArmyChange());
		this.transfer = new Transfer(this.bus, this.armies);
	}

	/** Takes the block's attributes, and more cards or newer ones. */
	configure(catalog: Catalog, budget: number | undefined, filters: string[] | undefined): void {
		if (catalog !== this.bus.state.catalog) {
			const { selected } = this.bus.state;
			this.bus.publish(browse(catalog));
			this.bus.publish({ selected: selected && (this.find(selected.id) ?? null) });
			this.showArmy();
		}
		this.bus.publish({ budget: (budget ?? catalog.settings.budget) || null });
		this.browser.offer(filters);
	}

	private handle(intent: BuildIntent): void {
		switch (intent.type) {
			case 'filter':
				return this.browser.filter(intent.filters);
			case 'select':
				return this.select(intent.id, intent.open);
			case 'act':
				return this.act(intent.action, intent.id);
			case 'clear':
				return this.clear();
			case 'undo':
				this.armies.dispatch({ type: 'undo' });
				return this.bus.publish({ unknown: [], announcement: this.withTotal(__('Undone.')) });
			case 'export':
				return void this.transfer.export();
			case 'import':
				return void (intent.text === undefined
					? this.transfer.importClipboard()
					: this.transfer.importText(intent.text, !!intent.keep));
			case 'add-import-instead':
				return this.transfer.addInstead();
			case 'resolve':
				return this.transfer.resolve(intent.line, intent.id);
			case 'close-text-box':
				return this.bus.publish({ textBox: null });
			case 'dismiss':
				return this.bus.publish({ notice: null, unknown: [] });
		}
	}

	private find(id: string): Card | undefined {
		const { catalog } = this.bus.state;
		const entry = this.armies.open.entries.find((held) => held.id === id);
		return catalog.get(id) ?? (entry && savedCard(entry));
	}

	private select(id: string, open = false): void {
		const selected = this.find(id);
		if (!selected) return;
		this.bus.publish({ selected });
		if (open) this.openPreview();
	}

	private act(action: string, id: string): void {
		const { selected, counts, catalog } = this.bus.state;
		// A card that has left the game is still in the preview after its last copy is removed.
		const card = this.find(id) ?? (selected?.id === id ? selected : undefined);
		if (!card || !ACTIONS.find(({ name }) => name === action)?.applies(counts.get(id) ?? 0)) return;
		this.armies.dispatch(
			action === 'add' ? { type: 'add', entries: [toEntry(card, 1)] } : { type: 'remove', id },
		);
		const count = this.bus.state.counts.get(id) ?? 0;
		const held = __('%1$s: %2$s in the army.', catalog.label(card), count);
		this.bus.publish({ selected: card, announcement: this.withTotal(held) });
	}

	private clear(): void {
		this.armies.dispatch({ type: 'replace', entries: [] });
		const text = __('The army was cleared.');
		const offers = [{ label: __('Undo'), intent: { type: 'undo' } } as const];
		this.bus.publish({ notice: { text, offers }, unknown: [], announcement: text });
	}

	private withTotal(sentence: string): string {
		const { unit, figure, margin } = totalWords(this.bus.state);
		return `${sentence} ${unit} ${figure} ${margin}`.trim();
	}

	private handleArmyChange(): void {
		const { open, troubles } = this.armies;
		if (open.id !== this.shown?.id || open.version !== this.shown.version) {
			// A notice's offers are about the change before this one.
			this.bus.publish({ notice: null });
			this.showArmy();
		} else if (JSON.stringify(open.entries) !== JSON.stringify(this.shown.entries)) {
			this.showArmy();
		}
		if (String(troubles) !== String(this.bus.state.troubles)) this.bus.publish({ troubles });
	}

	private showArmy(): void {
		const { entries } = (this.shown = this.armies.open);
		this.bus.publish({
			roster: toRoster(entries, this.bus.state.catalog),
			counts: new Map(entries.map(({ id, quantity }) => [id, quantity])),
		});
	}
}
