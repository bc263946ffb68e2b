import type { ArmyAction } from '../../core/builder/army/actions.ts';
import { blankArmy, savedCard, toEntry } from '../../core/builder/army/army.ts';
import { renewed } from '../../core/builder/army/changes.ts';
import type { Catalog } from '../../core/cards/catalog.ts';
import { hasFeature } from '../../core/cards/features.ts';
import type { Card } from '../../core/cards/types.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { canAdd } from '../../core/builder/rules/check.ts';
import type { BuildIntent, BuildState } from './state.ts';
import { Bus } from '../shared/bus.ts';
import { totalWords } from './total.ts';
import { Armies } from './armies.ts';
import { countsOf, titleOf, viewArmy } from './army-view.ts';
import { browse, BrowseController } from '../browse/controller.ts';
import { askToKeep, noteReminded } from '../shared/storage/persistence.ts';
import { loadTransfer, transferCode } from './load-transfer.ts';
import { ACTIONS } from './row-actions.ts';
import type { Transfer } from './transfer.ts';

export type BuildBus = Bus<BuildState, BuildIntent>;

/** One builder's state for one database: the one place where intents become changes. */
export class BuilderSession {
	readonly bus: BuildBus;
	readonly armies: Armies;
	private readonly browsing: BrowseController;
	private transfer?: Transfer;
	private readonly openPreview: () => void;
	private shown = '';
	private restricted = false;

	/** @param linked Whether this builder keeps its filters in the page's address. */
	constructor(catalog: Catalog, site: string, linked: boolean, openPreview: () => void) {
		this.openPreview = openPreview;
		const around = { catalog, armies: [], defaultBudget: null };
		this.bus = new Bus<BuildState, BuildIntent>(
			{
				...browse(catalog),
				...around,
				...viewArmy(blankArmy(''), around),
				counts: new Map(),
				limits: null,
				actions: ACTIONS,
				notice: null,
				unknown: [],
				textBox: null,
				panel: null,
				reminding: false,
				troubles: [],
				announcement: '',
			},
			(intent) => this.handle(intent),
		);
		this.browsing = new BrowseController(this.bus, { linked });
		this.armies = new Armies(
			[site, catalog.manifest.database],
			() => this.handleArmyChange(),
			() => this.bus.publish({ reminding: askToKeep() }),
		);
	}

	/** Takes the block's attributes, and more cards or newer ones. */
	configure(catalog: Catalog, budget: number | undefined, filters: string[] | undefined): void {
		this.browsing.show(catalog, filters);
		const { selected, narrowing } = this.bus.state;
		this.bus.publish({
			selected: selected && (this.find(selected.id) ?? null),
			defaultBudget: (budget ?? catalog.settings.budget) || null,
		});
		this.showArmy(!!narrowing?.on);
	}

	close(): void {
		this.armies.close();
		this.browsing.close();
	}

	private handle(intent: BuildIntent): void {
		const { bus, armies } = this;
		switch (intent.type) {
			case 'select':
				return this.select(intent.id, intent.open);
			case 'act':
				return this.act(intent.action, intent.id);
			case 'narrow':
				return this.showArmy(intent.on);
			case 'panel':
				return bus.publish({ panel: intent.name });
			case 'announce':
				return bus.publish({ announcement: intent.text });
			case 'add-cards': {
				const size = intent.entries.reduce((sum, { quantity }) => sum + quantity, 0);
				const text = _n('Added %s card to your army.', 'Added %s cards to your army.', size);
				return this.change({ type: 'add', entries: intent.entries }, text);
			}
			case 'set':
				return this.change(intent, 'formatKey' in intent.details ? '' : undefined);
			case 'clear':
				this.change({ type: 'replace', entries: [] });
				return this.tell(__('The army was cleared.'), { type: 'undo' });
			case 'undo': {
				// Straight after a deletion, that is the last change, and not one to the army now open.
				const offer = bus.state.notice?.offers[0]?.intent;
				if (offer?.type === 'undelete') return this.handle(offer);
				if (!armies.open.past.length) return bus.publish({ announcement: __('Nothing to undo.') });
				bus.publish({ unknown: [] });
				return this.change(intent, __('Undone.'));
			}
			case 'redo':
				if (!armies.open.future.length)
					return bus.publish({ announcement: __('Nothing to redo.') });
				return this.change(intent, __('Redone.'));
			case 'accept-changes': {
				const entries = renewed(armies.open.entries, bus.state.catalog);
				return this.change({ type: 'renew', entries }, __('The changes were accepted.'));
			}
			case 'create':
				return this.open(armies.create(intent.contents));
			case 'open':
				return this.open(intent.id);
			case 'delete':
			case 'undelete':
				return this.setDeleted(intent.id, intent.type === 'delete');
			case 'restore':
				return armies.restore(intent.armies);
			case 'export':
				return void this.withTransfer((transfer) => transfer.export());
			case 'import':
				return void this.withTransfer((transfer) =>
					intent.text === undefined
						? transfer.importClipboard()
						: transfer.importText(intent.text, !!intent.keep),
				);
			case 'add-import-instead':
				return this.transfer?.addInstead();
			case 'resolve':
				return void this.withTransfer((transfer) => transfer.resolve(intent.line, intent.id));
			case 'close-text-box':
				return bus.publish({ textBox: null });
			case 'dismiss':
				return bus.publish({ notice: null, unknown: [] });
			case 'reminded':
				noteReminded();
				return bus.publish({ reminding: false });
			default:
				return this.browsing.handle(intent);
		}
	}

	/** Awaits nothing once the code is here, since Safari's clipboard opens only during the click. */
	private async withTransfer(use: (transfer: Transfer) => unknown): Promise<void> {
		const code = transferCode ?? (await loadTransfer().catch(() => undefined));
		if (code) return void use((this.transfer ??= new code.Transfer(this.bus, this.armies)));
		const text = __(
			'This part of the builder could not be loaded. Check your connection and try again. If that fails, reload the page.',
		);
		this.bus.publish({ notice: { text, offers: [] }, announcement: text });
	}

	private find(id: string): Card | undefined {
		const entry = this.armies.open.entries.find((held) => held.id === id);
		return this.bus.state.catalog.get(id) ?? (entry && savedCard(entry));
	}

	private select(id: string, open = false): void {
		const selected = this.find(id);
		if (!selected) return;
		this.bus.publish({ selected });
		if (open) this.openPreview();
	}

	private act(action: string, id: string): void {
		const { selected, counts, limits, catalog } = this.bus.state;
		// A card that has left the game is still in the preview after its last copy is removed.
		const card = this.find(id) ?? (selected?.id === id ? selected : undefined);
		if (!card) return;
		const [count, limit] = [counts.get(id) ?? 0, limits ? (limits.get(id) ?? 0) : undefined];
		const label = catalog.label(card);
		if (!ACTIONS.find(({ name }) => name === action)?.applies(count, limit)) {
			if (action === 'add')
				this.bus.publish({ announcement: __('There are no more copies of %s to add.', label) });
			return;
		}
		const adding = action === 'add';
		this.change(
			adding ? { type: 'add', entries: [toEntry(card, 1)] } : { type: 'remove', id },
			__('%1$s: %2$s in the army.', label, count + (adding ? 1 : -1)),
		);
		this.bus.publish({ selected: card });
	}

	/** Changes the open army, and says so with its total and any rule that is newly broken. */
	private change(action: ArmyAction, sentence?: string): void {
		const known = this.bus.state.warnings.map(({ text }) => text);
		this.armies.dispatch(action);
		if (sentence !== undefined) this.announce(sentence, known);
	}

	private announce(sentence: string, known: string[] = []): void {
		const { unit, figure, margin } = totalWords(this.bus.state);
		const fresh = this.bus.state.warnings
			.map(({ text }) => text)
			.filter((text) => !known.includes(text));
		this.bus.publish({ announcement: [sentence, unit, figure, margin, ...fresh].join(' ').trim() });
	}

	private tell(text: string, undo: BuildIntent): void {
		const offers = [{ label: __('Undo'), intent: undo }];
		this.bus.publish({ notice: { text, offers }, unknown: [], announcement: text });
	}

	private open(id: string): void {
		this.armies.choose(id);
		this.announce(__('Opened %s.', this.bus.state.title));
	}

	private setDeleted(id: string, deleted: boolean): void {
		const army = this.bus.state.armies.find((held) => held.id === id);
		if (!army) return;
		this.armies.setDeleted(id, deleted);

		if (deleted) this.tell(__('%s was deleted.', titleOf(army)), { type: 'undelete', id });
		else this.bus.publish({ notice: null, announcement: __('%s is back.', titleOf(army)) });
	}

	private handleArmyChange(): void {
		const { open, all, troubles } = this.armies;
		const { army, narrowing } = this.bus.state;
		// A notice's offers are about the change before this one.
		if (open.id !== army.id || open.version !== army.version) this.bus.publish({ notice: null });
		if (open.id !== army.id) this.bus.publish({ unknown: [] });
		// Storing an action makes new objects of the same armies, which need no second look.
		const seen = JSON.stringify([
			open.id,
			open.entries,
			all.map((one) => [one.version, one.updated]),
		]);
		if (seen !== this.shown) this.showArmy(!!narrowing?.on);
		this.shown = seen;
		if (String(troubles) !== String(this.bus.state.troubles)) this.bus.publish({ troubles });
	}

	private showArmy(affordableOnly: boolean): void {
		const { open, all: armies } = this.armies;
		const view = viewArmy(open, { ...this.bus.state, armies });
		const { limits, settings } = view.situation;
		const offered =
			hasFeature(settings, 'affordable') && !!(view.budget || limits || settings.rules?.length);
		const { narrowing: before } = this.bus.state;
		const narrowing =
			before?.on === affordableOnly
				? before
				: { label: __('Only cards I can still add'), on: affordableOnly };
		this.bus.publish({
			...view,
			armies,
			limits,
			counts: countsOf(open),
			narrowing: offered ? narrowing : null,
		});
		const test =
			offered && affordableOnly
				? canAdd(view.situation)
				: limits && (({ id }: Card) => limits.has(id));
		if (test || this.restricted) this.browsing.restrict(test);
		this.restricted = !!test;
	}
}
