import { html, nothing, type TemplateResult } from 'lit';
import { hasFeature } from '../../../core/cards/features.ts';
import type { Field } from '../../../core/cards/types.ts';
import { findField } from '../../../core/cards/values.ts';
import { __ } from '../../../core/shared/i18n.ts';
import type { Sort } from '../../../core/search/filter.ts';
import type { BrowseChannel } from '../state.ts';
import { icon } from '../../shared/icons.ts';
import { type ListColumn, columnStyle } from './columns.ts';

const BY_NAME: Sort = { field: 'name', direction: 1 };

/** The headings. Each sorts up, then down, then gives the order back to the names. */
export function tableHead(columns: ListColumn[], bus: BrowseChannel): TemplateResult {
	const { settings } = bus.state.catalog;
	const sort = bus.state.sort ?? BY_NAME;
	const sortable = hasFeature(settings, 'views');
	const heading = (field: Field | undefined, kind: string, style = ''): unknown => {
		if (!field) return nothing;
		const direction = sort.field === field.key ? sort.direction : 0;
		const next: Sort | null =
			direction < 0 || (!direction && field.key === 'name')
				? null
				: { field: field.key, direction: direction ? -1 : 1 };
		const label = html`<span class="cut" title=${field.label}>${field.label}</span>`;
		return html`<div
			class=${kind}
			role="columnheader"
			.style=${style}
			aria-sort=${direction ? (direction > 0 ? 'ascending' : 'descending') : nothing}
		>
			${
				sortable
					? html`<button
						class="quiet"
						tabindex=${direction ? 0 : -1}
						@click=${() => bus.emit({ type: 'sort', sort: next })}
					>
						${label}${direction ? icon(direction > 0 ? 'up' : 'down') : nothing}
					</button>`
					: label
			}
		</div>`;
	};
	return html`<div class="row head" role="row" aria-rowindex="1" @keydown=${moveAlong}>
		${heading(findField(settings, settings.costField), 'cost')}
		${heading(findField(settings, 'name'), 'main')}
		${columns.map((column) => heading(column.field, column.field.type, columnStyle(column)))}
		<div class="stepper" role="columnheader"><span class="unseen">${__('Actions')}</span></div>
	</div>`;
}

/** The headings are one stop for Tab, and the arrow keys move between them. */
function moveAlong(event: KeyboardEvent): void {
	const head = event.currentTarget as HTMLElement;
	const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
	if (!step || event.altKey || event.metaKey) return;
	event.preventDefault();
	const buttons = [...head.querySelectorAll('button')];
	const at = buttons.indexOf(event.target as HTMLButtonElement);
	buttons[at + (head.matches(':dir(rtl)') ? -step : step)]?.focus();
}
