import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { hasFeature } from '../../../core/cards/features.ts';
import { __ } from '../../../core/shared/i18n.ts';
import type { Filter } from '../../../core/search/filter.ts';
import { base } from '../../shared/base.styles.ts';
import type { BrowseChannel, BrowseState } from '../state.ts';
import { BusLink } from '../../shared/bus.ts';
import { define } from '../../shared/define.ts';
import { lookStyles } from '../looks.styles.ts';
import { chip } from './chip.ts';
import { styles } from './filters.styles.ts';
import { counts, loadCounts, loadSpellings, spellings } from './on-demand.ts';
import { searchBox } from './search-box.ts';

const PREFETCH_MS = 1500;

/**
 * A search box, a menu of properties, and the filters made by either, each edited in place.
 *
 * @csspart search - The search box.
 * @csspart filter - One filter.
 * @csspart button - Every button.
 */
export class KbFilters extends LitElement {
	static override styles = [base, lookStyles, styles];
	static override properties = {
		bus: { attribute: false },
		passing: { state: true },
		pinsFailed: { state: true },
	};

	declare bus: BrowseChannel;
	/** The property that arrow keys have reached in the closed menu, not yet chosen. */
	declare private passing: string;
	declare private pinsFailed: boolean;
	private keyIsDown = false;

	constructor() {
		super();
		new BusLink<BrowseState>(this, ['result', 'offered', 'mistakes', 'suggestions']);
	}

	override firstUpdated(): void {
		// Fetched ahead, so that it still works once the network has gone.
		setTimeout(() => Promise.allSettled([loadSpellings(), loadCounts()]), PREFETCH_MS);
	}

	override willUpdate(): void {
		if (counts || !this.bus.state.filters.length) return;
		loadCounts().then(
			() => this.requestUpdate(),
			() => {},
		);
	}

	/** Where the owner has switched the search box off, the menu takes the focus. */
	focusSearch(): void {
		const box = this.renderRoot.querySelector<HTMLInputElement>('[type=search]');
		(box ?? this.menu).focus();
		box?.select();
	}

	override render(): TemplateResult {
		const { offered, filters, mistakes, catalog } = this.bus.state;
		return html`<div class="bar">
			${hasFeature(catalog.settings, 'search') ? searchBox(this.bus) : nothing}
			<select
				class="properties"
				aria-label=${__('Add a filter')}
				?hidden=${!offered.length}
				@keydown=${this.handleMenuKey}
				@change=${this.handleMenuChange}
			>
				<option value="">${__('Add a filter…')}</option>
				${guard([offered], () => offered.map((field) => html`<option value=${field.key}>${field.label}</option>`))}
			</select>
			${
				this.passing
					? html`<button class="primary" part="button" @click=${this.add}>${__('Add')}</button>`
					: nothing
			}
			${this.renderPins()}
		</div>
		<div id="mistakes" class="danger" role="status">
			${mistakes.map((mistake) => html`<p>${mistake}</p>`)}
		</div>
		<div class="bar chips" role="group" aria-label=${__('Filters')} ?hidden=${!filters.length}>
			<ul>
				${filters.map((filter, place) => this.renderFilter(filter, place))}
			</ul>
			${
				filters.length > 1
					? html`<button class="quiet muted" part="button" @click=${() => this.keep([], '')}>
						${__('Clear filters')}
					</button>`
					: nothing
			}
		</div>
		<div role="status">${spellings?.offer(this.bus, (place) => (place < 0 ? this.focusSearch() : this.focusValue(place)))}</div>`;
	}

	/** Their line is kept for them while they load. */
	private renderPins(): TemplateResult | typeof nothing {
		if (this.pinsFailed || !this.bus.state.offered.some(({ pinned }) => pinned)) return nothing;
		if (!customElements.get('kb-pins')) import('./pins.ts').catch(() => (this.pinsFailed = true));
		return html`<kb-pins exportparts="button" .bus=${this.bus}></kb-pins>`;
	}

	private renderFilter(filter: Filter, place: number): TemplateResult {
		const { state } = this.bus;
		return chip({
			filter,
			state,
			id: `value-${place}`,
			change: (changed) => this.change(filter, changed),
			remove: () => this.keep(state.filters.filter((other) => other !== filter)),
		});
	}

	private get menu(): HTMLSelectElement {
		return this.renderRoot.querySelector('.properties')!;
	}

	private handleMenuKey(event: KeyboardEvent): void {
		if (event.key === 'Enter' && this.passing) {
			event.preventDefault();
			void this.add();
		} else if (event.key !== 'Enter') {
			this.keyIsDown = true;
			setTimeout(() => (this.keyIsDown = false));
		}
	}

	/** A closed menu changes at every arrow key, which must not add a filter for each property. */
	private handleMenuChange(): void {
		if (this.keyIsDown) this.passing = this.menu.value;
		else void this.add();
	}

	private async add(): Promise<void> {
		const { offered, filters } = this.bus.state;
		const field = offered.find(({ key }) => key === this.menu.value);
		this.menu.value = this.passing = '';
		if (!field) return;
		const op = field.type === 'text' ? 'contains' : 'is';
		this.bus.emit({ type: 'filter', filters: [...filters, { field: field.key, op, value: '' }] });
		await this.updateComplete;
		this.focusValue(filters.length);
	}

	private focusValue(place: number): void {
		this.renderRoot.querySelector<HTMLElement>(`#value-${place}`)?.focus();
	}

	private change(filter: Filter, changed: Filter): void {
		const filters = this.bus.state.filters.map((other) => (other === filter ? changed : other));
		this.bus.emit({ type: 'filter', filters });
	}

	private keep(filters: Filter[], query?: string): void {
		this.bus.emit({ type: 'filter', filters, query });
		if (this.menu.hidden) this.focusSearch();
		else this.menu.focus();
	}
}

define('kb-filters', KbFilters);

declare global {
	interface HTMLElementTagNameMap {
		'kb-filters': KbFilters;
	}
}
