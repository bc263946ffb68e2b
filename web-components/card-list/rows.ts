import { html, nothing, type TemplateResult } from 'lit';
import { readable } from '../../core/cards/plain-text.ts';
import type { Card, Settings } from '../../core/cards/types.ts';
import { findField } from '../../core/cards/values.ts';
import { __ } from '../../core/i18n.ts';
import type { BrowseState } from '../shared/browsing.ts';
import { coin, stepper } from '../shared/card-parts.ts';
import type { Column } from './columns.ts';

export function tableHead(columns: Column[], settings: Settings): TemplateResult {
	const cost = findField(settings, settings.costField);
	return html`<div class="row head" role="row" aria-rowindex="1">
		${cost ? html`<div class="cost" role="columnheader"><span>${cost.label}</span></div>` : nothing}
		<div class="main" role="columnheader"><span>${findField(settings, 'name')?.label}</span></div>
		${columns.map(
			({ field, width }) =>
				html`<div class="cut ${field.type}" role="columnheader" style="width:${width}em">
					<span title=${field.label}>${field.label}</span>
				</div>`,
		)}
		<div class="stepper" role="columnheader"><span class="unseen">${__('Actions')}</span></div>
	</div>`;
}

/** A card's cells where each stat has a column. */
export function tableCells(card: Card, columns: Column[], state: BrowseState): TemplateResult {
	const { catalog, actions, counts } = state;
	const { settings } = catalog;
	const label = catalog.label(card);
	return html`${costCell(card, settings)}
		<div class="main name cut" role="gridcell" title=${label}><bdi>${label}</bdi></div>
		${columns.map(
			({ field, width }) =>
				html`<div
					class="cut ${field.type} ${card[field.key] === null ? 'null' : ''}"
					role="gridcell"
					style="width:${width}em"
				>${readable(card, field, settings.nullLabel)}</div>`,
		)}
		<div class="stepper" role="gridcell">${stepper(actions, label, counts.get(card.id) ?? 0)}</div>`;
}

/** A card's cells where the list is narrow: its kinds beside the name, its numbers below. */
export function compactCells(card: Card, columns: Column[], state: BrowseState): TemplateResult {
	const { catalog, actions, counts } = state;
	const label = catalog.label(card);
	const filled = columns.map(({ field }) => field).filter(({ key }) => card[key] !== null);
	const kinds = filled.filter(({ type }) => type !== 'number');
	const words = kinds.map((field) => readable(card, field, '')).join(' · ');
	const numbers = filled
		.filter(({ type }) => type === 'number')
		.map((field) => html`<span class="stat">${field.label} <b>${card[field.key]}</b></span> `);
	return html`${costCell(card, catalog.settings)}
		<div class="main" role="gridcell">
			<div class="cut">
				<bdi class="name">${label}</bdi> <span class="detail">${numbers.length ? words : ''}</span>
			</div>
			<div class="detail cut">${numbers.length ? numbers : words}</div>
		</div>
		<div class="stepper" role="gridcell">
			${stepper(actions.slice(-1), label, counts.get(card.id) ?? 0)}
		</div>`;
}

function costCell(card: Card, settings: Settings): TemplateResult | typeof nothing {
	if (!settings.costField) return nothing;
	return html`<div class="cost" role="gridcell">${coin(card, settings)}</div>`;
}
