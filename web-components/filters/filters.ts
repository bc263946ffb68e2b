import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Field } from '../../core/cards/types.ts';
import { findField, showValue } from '../../core/cards/values.ts';
import { __ } from '../../core/i18n.ts';
import type { Filter } from '../../core/search/filter.ts';
import { base } from '../shared/base.styles.ts';
import type { BrowseChannel, BrowseState } from '../shared/browsing.ts';
import { BusLink } from '../shared/bus.ts';
import { define } from '../shared/define.ts';
import { icon } from '../shared/icons.ts';
import { styles } from './filters.styles.ts';

/**
 * A menu of properties, and the filters made from it, each edited in place.
 *
 * @csspart filter - One filter.
 * @csspart button - Every button.
 */
export class KbFilters extends LitElement {
	static override styles = [base, styles];
	static override properties = { bus: { attribute: false }, passing: { state: true } };

	declare bus: BrowseChannel;
	/** The property that arrow keys have reached in the closed menu, not yet chosen. */
	declare private passing: string;
	private keyIsDown = false;

	constructor() {
		super();
		new BusLink<BrowseState>(this, ['index', 'offered', 'filters', 'suggestions']);
	}

	override render(): TemplateResult {
		const { offered, filters } = this.bus.state;
		return html`<div class="bar" role="group" aria-label=${__('Filters')}>
			<select
				class="properties"
				aria-label=${__('Add a filter')}
				?hidden=${!offered.length}
				@keydown=${this.handleMenuKey}
				@change=${this.handleMenuChange}
			>
				<option value="">${__('Add a filter…')}</option>
				${offered.map((field) => html`<option value=${field.key}>${field.label}</option>`)}
			</select>
			${
				this.passing
					? html`<button class="primary" part="button" @click=${this.add}>${__('Add')}</button>`
					: nothing
			}
			<ul ?hidden=${!filters.length}>
				${filters.map((filter, place) => this.renderFilter(filter, place))}
			</ul>
			${
				filters.length > 1
					? html`<button class="quiet muted" part="button" @click=${() => this.keep([])}>
						${__('Clear filters')}
					</button>`
					: nothing
			}
		</div>
		<div role="status">${this.renderSuggestions()}</div>`;
	}

	private renderSuggestions(): TemplateResult | typeof nothing {
		const { suggestions, filters } = this.bus.state;
		if (!suggestions.length) return nothing;
		const respell = (filter: Filter, value: string): void => {
			this.change(filter, { ...filter, op: 'contains', value });
			this.focusValue(filters.indexOf(filter));
		};
		return html`<div class="buttons suggestions">
			<span class="muted">${__('Did you mean:')}</span>
			${suggestions.map(
				({ filter, name }) =>
					html`<button part="button" @click=${() => respell(filter, name)}>${name}</button>`,
			)}
		</div>`;
	}

	private renderFilter(filter: Filter, place: number): TemplateResult | typeof nothing {
		const { catalog, filters } = this.bus.state;
		const field = findField(catalog.settings, filter.field);
		if (!field) return nothing;
		return html`<li part="filter">
			<label for="value-${place}">${field.label}</label>
			${
				filter.op === 'contains'
					? html`<input
						id="value-${place}"
						type="text"
						dir="auto"
						autocomplete="off"
						spellcheck="false"
						placeholder=${__('contains…')}
						.value=${live(filter.value)}
						@input=${(event: Event) =>
							this.change(filter, { ...filter, value: (event.target as HTMLInputElement).value })}
					/>`
					: this.renderChoices(field, filter, place)
			}
			<button
				class="quiet square"
				part="button"
				aria-label=${__('Remove the %s filter', field.label)}
				@click=${() => this.keep(filters.filter((other) => other !== filter))}
			>
				${icon('close')}
			</button>
		</li>`;
	}

	private renderChoices(
		field: Field,
		filter: Filter & { op: 'is' },
		place: number,
	): TemplateResult {
		const { index, catalog } = this.bus.state;
		// A new revision may lack the chosen value; the menu must still show what is filtered for.
		const options = [...new Set(['', ...index.facet(field).options, filter.value])];
		const choose = ({ target }: Event): void =>
			this.change(filter, {
				...filter,
				value: options[(target as HTMLSelectElement).selectedIndex],
			});
		return html`<select id="value-${place}" @change=${choose}>
			${options.map(
				(option) =>
					html`<option .selected=${live(option === filter.value)}>${
						option === '' ? __('Any') : showValue(option, catalog.settings.nullLabel)
					}</option>`,
			)}
		</select>`;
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

	private keep(filters: Filter[]): void {
		this.bus.emit({ type: 'filter', filters });
		this.menu.focus();
	}
}

define('kb-filters', KbFilters);

declare global {
	interface HTMLElementTagNameMap {
		'kb-filters': KbFilters;
	}
}
