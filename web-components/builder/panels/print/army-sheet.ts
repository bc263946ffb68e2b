import { css, html, nothing, type TemplateResult } from 'lit';
import { copiesIn } from '../../../../core/cards/values.ts';
import { filledSections, type Group, type Line } from '../../../../core/builder/army/roster.ts';
import { readable } from '../../../../core/cards/plain-text.ts';
import type { Field } from '../../../../core/cards/types.ts';
import { __, _n, locale } from '../../../../core/shared/i18n.ts';
import { fieldsInUse } from '../../../../core/builder/export/fields.ts';
import { withSymbols } from '../../../browse/symbols.ts';
import type { BuildState } from '../../state.ts';
import { wordGauge } from '../../army/gauges.ts';
import { culprits } from '../../army/warnings.ts';
import { totalWords } from '../../total.ts';

/** Further fields go under the card's name, with its texts. */
const MOST_COLUMNS = 9;

/** The army as a list on paper. */
export function armySheet(state: BuildState): TemplateResult {
	const { army, title, format, roster, warnings, verdict, catalog } = state;
	const { settings, published } = catalog.manifest;
	const { unit, figure, margin } = totalWords(state);
	const fields = fieldsInUse(roster.lines, settings);
	const columns = fields
		.filter(({ type }) => type === 'number' || type === 'choice')
		.slice(0, MOST_COLUMNS);
	const facts = [
		settings.title,
		army.name && format?.label,
		_n('%s card', '%s cards', roster.size),
	];
	const date = new Date(published).toLocaleDateString(locale(), { dateStyle: 'long' });
	const rows = ({ card, label, quantity, missing }: Line): TemplateResult => {
		const show = (field: Field): unknown =>
			withSymbols(readable(card, field, settings.nullLabel), settings);
		const rest = fields.filter((field) => !columns.includes(field) && readable(card, field, ''));
		return html`<tbody>
			<tr>
				<td><b>${quantity}×</b></td>
				<th scope="row"><bdi>${label}</bdi></th>
				${columns.map((field) => html`<td>${show(field)}</td>`)}
			</tr>
			<tr>
				<td></td>
				<td class="rest" colspan=${columns.length + 1}>
					${missing ? html`<p><b>${__('No longer in the game')}</b></p>` : nothing}
					${rest.map((field) => html`<p><i>${field.label}:</i> <bdi>${show(field)}</bdi></p>`)}
				</td>
			</tr>
		</tbody>`;
	};
	const heading = ({ section, lines }: Group): unknown =>
		section
			? html`<tbody class="section">
					<tr>
						<th scope="rowgroup" colspan=${columns.length + 2}>${inARow([section.label, _n('%s card', '%s cards', copiesIn(lines))])}</th>
					</tr>
				</tbody>`
			: nothing;
	return html`<div class="army-sheet">
		<div class="top">
			<div>
				<h1><bdi>${title}</bdi></h1>
				<p>${inARow(facts)}</p>
				<p>${__('Card data of %s', date)}</p>
			</div>
			<div class="sum">
				<b dir="auto">${figure}</b>
				<p>${inARow([unit, margin])}</p>
				${verdict.totals.map((total) => html`<p>${total.label} <bdi dir="ltr">${wordGauge(total)}</bdi></p>`)}
			</div>
		</div>
		${warnings.map(
			(warning) => html`<p class="broken">${warning.text} ${culprits(warning, catalog)}</p>`,
		)}
		<table>
			<thead>
				<tr>
					<td></td>
					<th scope="col">${__('Card')}</th>
					${columns.map(({ label }) => html`<th scope="col">${label}</th>`)}
				</tr>
			</thead>
			${filledSections(roster.lines, roster.sections).map((group) => [heading(group), group.lines.map(rows)])}
		</table>
		${army.notes ? html`<p class="notes" dir="auto">${army.notes}</p>` : nothing}
	</div>`;
}

export const sheetStyles = css`
	.army-sheet {
		color: #000;
		font: 10pt/1.35 system-ui, sans-serif;
		overflow-wrap: anywhere;
	}
	.army-sheet :is(h1, p) {
		margin: 0;
	}
	.army-sheet .top {
		display: flex;
		justify-content: space-between;
		gap: 2em;
		margin-bottom: 1em;
	}
	.army-sheet :is(h1, .sum b) {
		font: 700 2em/1.3 Georgia, serif;
	}
	.army-sheet .sum {
		flex: none;
		text-align: end;
	}
	.army-sheet .broken {
		margin-bottom: 0.5em;
		padding-inline-start: 0.6em;
		border-inline-start: 3pt solid;
	}
	.army-sheet table {
		width: 100%;
		border-collapse: collapse;
		font: inherit;
	}
	.army-sheet thead {
		border-bottom: 1.5pt solid;
		font-size: 0.8em;
	}
	.army-sheet tbody {
		border-bottom: 0.5pt solid #999;
		break-inside: avoid;
	}
	.army-sheet :is(th, td) {
		padding: 0.35em 4pt 0.1em;
		text-align: start;
		vertical-align: baseline;
	}
	.army-sheet :is(thead th, td:not(.rest)) {
		overflow-wrap: break-word;
	}
	.army-sheet tbody th {
		width: 30%;
	}
	.army-sheet .section {
		border-bottom: 1pt solid;
		break-after: avoid;
	}
	.army-sheet .section th {
		padding-top: 1em;
		font-size: 1.15em;
	}
	.army-sheet td:first-child {
		width: 1%;
	}
	.army-sheet .rest {
		padding-block: 0 0.35em;
		font-size: 0.88em;
	}
	.army-sheet .notes {
		margin-top: 1.2em;
		white-space: pre-wrap;
	}
`;

/** Each keeps its own direction. */
function inARow(facts: (string | undefined)[]): TemplateResult[] {
	return facts.filter(Boolean).map((fact, place) => html`${place ? ' · ' : ''}<bdi>${fact}</bdi>`);
}
