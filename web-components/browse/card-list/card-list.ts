import { adoptStyles, html, LitElement, nothing, type TemplateResult } from 'lit';
import { hasFeature } from '../../../core/cards/features.ts';
import { __ } from '../../../core/shared/i18n.ts';
import { hasEffect } from '../../../core/search/filter.ts';
import { base, rowStyles } from '../../shared/base.styles.ts';
import type { BrowseChannel, BrowseState, ListView } from '../state.ts';
import { BusLink } from '../../shared/bus.ts';
import { define } from '../../shared/define.ts';
import { RowGestures } from '../row-gestures.ts';
import { readRowKey } from '../row-keys.ts';
import { wordingOf } from '../wording.ts';
import { styles } from './card-list.styles.ts';
import { columnsOf, nameWidth, tableWidth } from './columns.ts';
import { RowWindow } from './row-window.ts';
import { listCells, tableCells } from './rows.ts';
import { tableHead } from './table-head.ts';
import { toolbar } from './toolbar.ts';

/** From this width, in em, the list has room for each card's text. */
const ROOMY = 44;
const PREFETCH_MS = 1500;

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
	static override styles = [base, rowStyles, styles];
	static override properties = { bus: { attribute: false } };

	declare bus: BrowseChannel;
	private readonly window = new RowWindow(this, () => this.grid);
	private readonly gestures = new RowGestures(this, () => this.mainAction);
	/** What the player has asked for. The list keeps its place until this changes. */
	private asked = '';
	private hasTileStyles = false;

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
		setTimeout(() => this.loadTiles(), PREFETCH_MS);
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
		const { filters, words, sort, view } = this.bus.state;
		const asked = JSON.stringify([filters.filter(hasEffect), words, sort, view]);
		if (asked !== this.asked) this.window.toTop();
		this.asked = asked;
		if (view !== 'grid') return;
		this.loadTiles();
		if (tiles && !this.hasTileStyles) {
			adoptStyles(this.shadowRoot!, [...KbCardList.styles, tiles.tileStyles]);
			this.hasTileStyles = true;
		}
	}

	override render(): TemplateResult {
		const { view, across, bus } = this;
		const { matches, catalog, selected, limits } = bus.state;
		const { widthInEm } = this.window;
		const columns = columnsOf(catalog);
		const rows = Math.ceil(matches.length / across);
		const heights = { list: 3.7, table: 2.95, grid: tiles?.tileLayout(widthInEm).height ?? 0 };
		const { first, last, rowHeight } = this.window.layOut(rows, heights[view]);
		const inView = matches.slice(first * across, last * across);
		const active = selected && inView.includes(selected) ? `card-${selected.id}` : nothing;
		const compact = view !== 'grid' && widthInEm < (view === 'list' ? ROOMY : tableWidth(columns));
		const numbers = Array.from({ length: last - first }, (_, step) => first + step);
		return html`${toolbar(bus, view)}
			<div
				role="grid"
				class="${view} ${compact ? 'compact' : ''} ${limits ? 'limited' : ''}"
				.style="--_row:${rowHeight}px;--_across:${across};--_least:${tableWidth(columns)}em;--_name:${nameWidth(catalog)}em"
				tabindex="0"
				?hidden=${!matches.length}
				aria-label=${wordingOf(bus.state).title()}
				aria-describedby="keys"
				aria-rowcount=${rows + Number(view === 'table')}
				aria-activedescendant=${active}
				@scroll=${this.window.handleScroll}
				@pointerdown=${this.gestures.handlePointerDown}
				@click=${this.gestures.handleClick}
				@wheel=${this.gestures.wheelListener}
				@keydown=${this.handleKey}
			>
				${view === 'table' ? tableHead(columns, bus) : nothing}
				<div role="rowgroup" .style="height:${rows * rowHeight}px;padding-top:${first * rowHeight}px">
					${
						view === 'grid'
							? tiles!.tileRows(numbers, across, bus.state, () => this.requestUpdate())
							: numbers.map((row) => this.renderRow(row, view, compact))
					}
				</div>
			</div>
			<p id="keys" hidden>${wordingOf(bus.state).keys()}</p>
			${matches.length || !catalog.complete ? nothing : this.renderNoMatch()}`;
	}

	private renderRow(row: number, view: ListView, compact: boolean): TemplateResult {
		const { state } = this.bus;
		const card = state.matches[row];
		const columns = columnsOf(state.catalog);
		const table = view === 'table';
		return html`<div
			class="row"
			part="row"
			role="row"
			id="card-${card.id}"
			data-id=${card.id}
			aria-rowindex=${row + (table ? 2 : 1)}
			aria-selected=${card === state.selected}
		>
			${(table ? tableCells : listCells)(card, columns, state, !compact)}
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

	private handleKey(event: KeyboardEvent): void {
		if ((event.target as Element).closest('.head') && event.key !== 'ArrowDown') return;
		const { matches, selected, actions } = this.bus.state;
		const { across } = this;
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
		if (action) this.bus.emit({ type: 'act', id, action });
		else this.bus.emit({ type: 'select', id, open: 'open' in key });
	}
}

define('kb-card-list', KbCardList);

declare global {
	interface HTMLElementTagNameMap {
		'kb-card-list': KbCardList;
	}
}
