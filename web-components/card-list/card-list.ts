import { html, LitElement, nothing, type TemplateResult } from 'lit';
import type { Card } from '../../core/cards/types.ts';
import { __, _n, locale } from '../../core/i18n.ts';
import { base, rowStyles } from '../shared/base.styles.ts';
import type { BrowseChannel, BrowseState } from '../shared/browsing.ts';
import { BusLink } from '../shared/bus.ts';
import { define } from '../shared/define.ts';
import { RowGestures } from '../shared/row-gestures.ts';
import { readRowKey } from '../shared/row-keys.ts';
import { styles } from './card-list.styles.ts';
import { columnsOf, tableWidth } from './columns.ts';
import { RowWindow } from './row-window.ts';
import { compactCells, tableCells, tableHead } from './rows.ts';

/**
 * The matching cards. Only the rows in view are in the document.
 *
 * @csspart row - One card.
 * @csspart button - Every button.
 */
export class KbCardList extends LitElement {
	static override styles = [base, rowStyles, styles];
	static override properties = { bus: { attribute: false } };

	declare bus: BrowseChannel;
	private readonly window = new RowWindow(this, () => this.grid);
	private readonly gestures = new RowGestures(this, () => this.mainAction);
	private shownFilters?: BrowseState['filters'];

	constructor() {
		super();
		new BusLink<BrowseState>(this, ['catalog', 'matches', 'selected', 'counts', 'actions']);
	}

	private get grid(): HTMLElement | null {
		return this.renderRoot.querySelector('[role=grid]');
	}

	override willUpdate(): void {
		const { filters } = this.bus.state;
		if (filters !== this.shownFilters) this.window.toTop();
		this.shownFilters = filters;
	}

	override render(): TemplateResult {
		const { state } = this.bus;
		const { matches, catalog, selected } = state;
		const columns = columnsOf(catalog);
		const table = this.window.widthInEm >= tableWidth(columns);
		const { first, last, rowHeight } = this.window.layOut(matches.length, table ? 2.95 : 3.7);
		const inView = matches.slice(first, last);
		const firstIndex = first + (table ? 2 : 1);
		const active = selected ? inView.indexOf(selected) : -1;
		const row = (card: Card, place: number): TemplateResult =>
			html`<div
				class="row"
				part="row"
				role="row"
				id="row-${first + place}"
				data-id=${card.id}
				aria-rowindex=${firstIndex + place}
				aria-selected=${place === active}
			>
				${(table ? tableCells : compactCells)(card, columns, state)}
			</div>`;
		return html`<p class="tally muted" role="status"><span>${this.tally()}</span></p>
			<div
				role="grid"
				class=${table ? 'table' : 'compact'}
				style="--_row:${rowHeight}px"
				tabindex="0"
				?hidden=${!matches.length}
				aria-label=${__('Cards')}
				aria-describedby="keys"
				aria-rowcount=${matches.length + Number(table)}
				aria-activedescendant=${active < 0 ? nothing : `row-${first + active}`}
				@scroll=${this.window.handleScroll}
				@pointerdown=${this.gestures.handlePointerDown}
				@click=${this.gestures.handleClick}
				@wheel=${this.gestures.wheelListener}
				@keydown=${this.handleKey}
			>
				${table ? tableHead(columns, catalog.settings) : nothing}
				<div
					role="rowgroup"
					style="height:${matches.length * rowHeight}px;padding-top:${first * rowHeight}px"
				>
					${inView.map(row)}
				</div>
			</div>
			<p id="keys" hidden>${__('Arrow keys choose a card. Enter or plus adds it; minus removes it.')}</p>
			${matches.length || !catalog.complete ? nothing : this.renderNoMatch()}`;
	}

	private tally(): string {
		const { matches, catalog } = this.bus.state;
		const { count } = catalog.manifest;
		if (!catalog.complete) {
			return _n('%1$s card so far, of %2$s', '%1$s cards so far, of %2$s', matches.length, count);
		}
		if (matches.length === count) return _n('%s card', '%s cards', count);
		const found = matches.length.toLocaleString(locale());
		return _n('%2$s of %1$s card', '%2$s of %1$s cards', count, found);
	}

	private renderNoMatch(): TemplateResult {
		return html`<div class="empty">
			<p class="name">${__('No card matches these filters.')}</p>
			<p class="muted">${__('Change or remove one to see more.')}</p>
		</div>`;
	}

	private get mainAction(): string | undefined {
		return this.bus.state.actions.at(-1)?.name;
	}

	private handleKey(event: KeyboardEvent): void {
		const { matches, selected, actions } = this.bus.state;
		const at = selected ? matches.indexOf(selected) : -1;
		const key = readRowKey(event, { at, length: matches.length, page: this.window.page }, actions);
		if (!key) return;
		// Rows are reused as they scroll, so a clicked button must not keep the focus.
		this.grid?.focus({ preventScroll: true });
		const place = 'move' in key ? key.move : at;
		const { id } = matches[place];
		this.window.reveal(place);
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
