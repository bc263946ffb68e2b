import { adoptStyles, type CSSResult, html, LitElement, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { hasFeature } from '../../../core/cards/features.ts';
import { __ } from '../../../core/shared/i18n.ts';
import { hasEffect } from '../../../core/search/filter.ts';
import { base, rowStyles } from '../../shared/base.styles.ts';
import type { BrowseChannel, BrowseState, ListView } from '../state.ts';
import { BusLink } from '../../shared/bus.ts';
import { define } from '../../shared/define.ts';
import { lookStyles } from '../looks.styles.ts';
import { cardColour } from '../looks.ts';
import { RowGestures } from '../row-gestures.ts';
import { readRowKey } from '../row-keys.ts';
import { wordingOf } from '../wording.ts';
import { styles } from './card-list.styles.ts';
import { columnsOf, tableWidth } from './columns.ts';
import { RowSlots } from './row-slots.ts';
import { RowWindow } from './row-window.ts';
import { foundText, listCells, loadMarks, marks, tableCells } from './rows.ts';
import { tableHead } from './table-head.ts';
import { toolbar } from './toolbar.ts';

/** From this width, in em, the list has room for each card's text. */
const ROOMY = 44;
const PREFETCH_MS = 1500;
/** The preview, and so an image, is only for a card on which the mouse rests this long. */
const REST_MS = 90;

/** The grid loads apart from the first bundle. */
let tiles: typeof import('./tiles.ts') | undefined;

/**
 * The matching cards, as a list, a table or a grid. Only the rows in view are in the document.
 *
 * @csspart row - One card.
 * @csspart image - A card's image in the grid.
 * @csspart match - Text that the search found.
 * @csspart button - Every button.
 */
export class KbCardList extends LitElement {
	static override styles = [base, rowStyles, lookStyles, styles];
	static override properties = { bus: { attribute: false } };

	declare bus: BrowseChannel;
	private readonly window = new RowWindow(this, () => this.grid);
	private readonly slots = new RowSlots();
	private readonly gestures = new RowGestures(
		this,
		() => this.mainAction,
		(intent) => this.rows.emit(intent),
	);
	/** What the player has asked for. The list keeps its place until this changes. */
	private asked = '';
	private readonly lateStyles = new Set<CSSResult>();
	private resting?: number;
	private marksAsked?: 'waiting' | 'answered';

	constructor() {
		super();
		new BusLink<BrowseState>(this, [
			'catalog',
			'matches',
			'view',
			'selected',
			'counts',
			'limits',
			'narrowing',
			'actions',
		]);
	}

	override firstUpdated(): void {
		// Fetched ahead, so that it still works once the network has gone.
		setTimeout(() => {
			this.loadTiles();
			this.loadMarks();
		}, PREFETCH_MS);
	}

	/** If it fails, the next search tries again. */
	private loadMarks(): void {
		this.marksAsked ??= 'waiting';
		void Promise.allSettled([loadMarks()]).then(() => {
			this.marksAsked = 'answered';
			this.requestUpdate();
		});
	}

	private loadTiles(): void {
		if (tiles || !hasFeature(this.bus.state.catalog.settings, 'views')) return;
		import('./tiles.ts').then(
			(loaded) => {
				tiles = loaded;
				this.requestUpdate();
			},
			// The view stays as it is, and the next change tries again.
			() => {},
		);
	}

	/** The bus, with one match for each row. */
	private get rows(): BrowseChannel {
		return this.bus.state.printings?.channel(this.bus) ?? this.bus;
	}

	private adopt(late?: CSSResult): void {
		if (!late || this.lateStyles.has(late)) return;
		adoptStyles(this.shadowRoot!, [...KbCardList.styles, ...this.lateStyles.add(late)]);
	}

	private get grid(): HTMLElement | null {
		return this.renderRoot.querySelector('[role=grid]');
	}

	private get view(): ListView {
		const { view, catalog } = this.bus.state;
		if (view && (tiles || view !== 'grid') && hasFeature(catalog.settings, 'views')) return view;
		return this.window.widthInEm >= tableWidth(columnsOf(catalog)) ? 'table' : 'list';
	}

	/** How many cards a row holds. */
	private get across(): number {
		return this.view === 'grid' ? tiles!.tileLayout(this.window.widthInEm).across : 1;
	}

	override willUpdate(): void {
		const { filters, words, sort, view, printings } = this.bus.state;
		const asked = JSON.stringify([filters.filter(hasEffect), words, sort, view]);
		if (asked !== this.asked) {
			this.window.toTop();
			if (!marks && (words.length || filters.some(({ op }) => op === 'contains'))) this.loadMarks();
		}
		this.asked = asked;
		this.adopt(printings?.styles);
		if (view !== 'grid') return;
		this.loadTiles();
		this.adopt(tiles?.tileStyles);
	}

	override render(): unknown {
		const { view, across, rows: bus } = this;
		const { matches, catalog, selected, limits, printings, sort } = bus.state;
		// Every printing would show for a moment, or a link's search would move the rows' text.
		if (printings === null || (this.marksAsked === 'waiting' && !this.grid)) return nothing;
		const { widthInEm } = this.window;
		const columns = columnsOf(catalog);
		const rows = Math.ceil(matches.length / across);
		const heights = { list: 3.7, table: 2.95, grid: tiles?.tileLayout(widthInEm).height ?? 0 };
		const { first, last, rowHeight } = this.window.layOut(rows, heights[view]);
		const inView = matches.slice(first * across, last * across);
		const active = selected && inView.includes(selected) ? `card-${selected.id}` : nothing;
		const compact = view !== 'grid' && widthInEm < (view === 'list' ? ROOMY : tableWidth(columns));
		const numbers = Array.from({ length: last - first }, (_, step) => first + step);
		const keys = this.slots.assign(inView);
		return html`${toolbar(bus, view)}
			<div
				role="grid"
				class="${view} ${compact ? 'compact' : ''} ${limits ? 'limited' : ''}"
				.style="--_row:${rowHeight}px;--_across:${across};--_least:${tableWidth(columns)}em"
				tabindex="0"
				?hidden=${!matches.length}
				aria-label=${wordingOf(bus.state).title()}
				aria-describedby="keys"
				aria-rowcount=${rows + Number(view === 'table')}
				aria-activedescendant=${active}
				@scroll=${this.window.handleScroll}
				@pointerdown=${this.gestures.handlePointerDown}
				@pointermove=${this.followPointer}
				@pointerleave=${this.followPointer}
				@click=${this.gestures.handleClick}
				@wheel=${this.gestures.wheelListener}
				@keydown=${this.handleKey}
			>
				${view === 'table' ? guard([catalog, sort, this.bus], () => tableHead(columns, bus)) : nothing}
				<div role="rowgroup" .style="height:${rows * rowHeight}px;padding-top:${first * rowHeight}px">
					${
						view === 'grid'
							? tiles!.tileRows(numbers, across, bus, () => this.requestUpdate())
							: repeat(
									numbers,
									(_, at) => keys[at],
									(row) => this.renderRow(row, bus, view, compact),
								)
					}
				</div>
			</div>
			<p id="keys" hidden>${wordingOf(bus.state).keys()}</p>
			${matches.length || !catalog.complete ? nothing : this.renderNoMatch()}`;
	}

	private renderRow(
		row: number,
		bus: BrowseChannel,
		view: ListView,
		compact: boolean,
	): TemplateResult {
		const { state } = bus;
		const card = state.matches[row];
		const columns = columnsOf(state.catalog);
		const table = view === 'table';
		const found = foundText(card, state);
		const colour = cardColour(card, state.catalog.settings);
		return html`<div
			class="row ${found ? 'found' : ''} ${state.limits || state.counts.get(card.id) ? '' : 'unheld'}"
			part="row"
			role="row"
			id="card-${card.id}"
			data-id=${card.id}
			.style=${colour ? `border-inline-start-color:${colour}` : ''}
			aria-rowindex=${row + (table ? 2 : 1)}
			aria-selected=${card === state.selected}
		>
			${(table ? tableCells : listCells)(card, columns, bus, !compact, found)}
		</div>`;
	}

	private renderNoMatch(): TemplateResult {
		const { narrowing } = this.bus.state;
		return html`<div class="empty">
			<p class="name">${wordingOf(this.bus.state).none()}</p>
			<p class="muted">
				${
					narrowing?.on
						? __('Change a filter, or switch off “%s”.', narrowing.label)
						: __('Change or remove one to see more.')
				}
			</p>
		</div>`;
	}

	private get mainAction(): string | undefined {
		return this.bus.state.actions.at(-1)?.name;
	}

	private followPointer({ pointerType, target }: PointerEvent): void {
		clearTimeout(this.resting);
		const { selected, hovered, catalog } = this.bus.state;
		if (selected || pointerType !== 'mouse') return;
		const id = (target as Element).closest<HTMLElement>('[data-id]')?.dataset.id;
		const card = id && catalog.get(id);
		if (!card || card === hovered) return;
		this.resting = window.setTimeout(() => this.bus.emit({ type: 'view', hovered: card }), REST_MS);
	}

	private handleKey(event: KeyboardEvent): void {
		if ((event.target as Element).closest('.head') && event.key !== 'ArrowDown') return;
		const { across, rows } = this;
		const { matches, selected, actions } = rows.state;
		const at = selected ? matches.indexOf(selected) : -1;
		const page = this.window.page * across;
		const key = readRowKey(event, { at, length: matches.length, page, across }, actions);
		if (!key) return;
		// Rows are reused as they scroll, so a clicked button must not keep the focus.
		this.grid?.focus({ preventScroll: true });
		const place = 'move' in key ? key.move : at;
		const { id } = matches[place];
		this.window.reveal(Math.floor(place / across));
		const action = 'action' in key ? key.action : event.key === 'Enter' && this.mainAction;
		if (action) rows.emit({ type: 'act', id, action });
		else rows.emit({ type: 'select', id, open: 'open' in key });
	}
}

define('kb-card-list', KbCardList);

declare global {
	interface HTMLElementTagNameMap {
		'kb-card-list': KbCardList;
	}
}
