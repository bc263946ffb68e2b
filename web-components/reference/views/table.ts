import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { writeFormula } from '../../../core/reference/dice/formula.ts';
import { __, _n } from '../../../core/shared/i18n.ts';
import { LINK, textsOf } from '../../../core/reference/roll-tables/links.ts';
import { showRange } from '../../../core/reference/roll-tables/range.ts';
import type { RollRow, RollTable } from '../../../core/reference/roll-tables/table.ts';
import type { ReferenceContext, ReferenceView } from '../context.ts';
import { crayon, icon } from './drawings.ts';
import { missingView, upToHome } from './frame.ts';
import { addToListButton, addToListPanel } from './add-to-list.ts';
import { history, latest } from './result.ts';
import { withSymbols } from '../../browse/symbols.ts';

/** A longer table is for rolling on, not for reading through. */
const MOST_LISTED = 1000;

export function tableView(sheet: ReferenceContext): ReferenceView {
	const { families, navigation, rolls } = sheet;
	const family = families.find(({ id }) => id === navigation.place.id);
	if (!family) {
		return missingView(
			sheet.loading,
			__('There is no table at this address. It may have been renamed or deleted.'),
		);
	}
	const { id, name, variants } = family;
	const item = { kind: 'table', id, name } as const;
	const results = rolls.history.filter(({ outcome }) =>
		variants.some(({ slug }) => slug === outcome?.table.slug),
	);
	const button = (table: RollTable, place: number) => {
		const dice = writeFormula(table.dice);
		return html`<button class="tile ${crayon(place + 2)}" @click=${() => rolls.table(table)}>
			${icon('die')}<span><b>${table.variant ?? __('Roll')}</b> <small>${table.variant ? __('Roll %s', dice) : dice}</small></span>
		</button>`;
	};
	return {
		title: name,
		up: upToHome(),
		body: html`<div class="rolling">
				<div class="variants">${variants.map(button)}</div>
				${latest(sheet, results[0], __('The roll and its outcome will be here.'))}
				<div>
					<div class="buttons">${addToListButton(sheet, item)}</div>
					${addToListPanel(sheet, item)}
				</div>
				${history(sheet, results)}
			</div>
			${guard([family], () => variants.map(allRows))}`,
	};
}

function allRows(table: RollTable): TemplateResult | typeof nothing {
	const { rows, variant } = table;
	if (rows.length > MOST_LISTED) return nothing;
	const row = (one: RollRow) => {
		const [name, ...details] = textsOf(table, one.card).map((text) =>
			withSymbols(text.split(LINK).join(''), table),
		);
		return html`<tr>
			<th scope="row" dir="ltr">${showRange(one)}</th>
			<td>${details.length ? html`<b>${name}</b>` : name} ${details.map((detail) => [detail, ' '])}</td>
		</tr>`;
	};
	const count = _n('See the %s row', 'See all %s rows', rows.length);
	return html`<details class="rows">
		<summary>${variant ? `${count} (${variant})` : count}</summary>
		<table><tbody>${rows.map(row)}</tbody></table>
	</details>`;
}
