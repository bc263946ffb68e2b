import { html, nothing, type TemplateResult } from 'lit';
import { countedLines, filledSections } from '../../../../core/builder/army/roster.ts';
import { coloursOf } from '../../../../core/cards/colours.ts';
import { lookOf } from '../../../../core/cards/looks.ts';
import { copiesIn, costOf, findField, roundTotal } from '../../../../core/cards/values.ts';
import { __, locale } from '../../../../core/shared/i18n.ts';
import { type Bar, costCurve, type Curve } from '../../../../core/builder/stats/curve.ts';
import { type Part, type Split, splits } from '../../../../core/builder/stats/split.ts';
import { lookStyles } from '../../../browse/looks.styles.ts';
import { badge } from '../../../browse/looks.ts';
import { icon } from '../../../shared/icons.ts';
import { countsSize } from '../../total.ts';
import { Panel } from '../panel.ts';
import { styles } from './charts.styles.ts';

const show = (amount: number): string =>
	amount.toLocaleString(locale(), { maximumFractionDigits: 2 });

/** The army's cost curve and its splits. Every drawing has a table of the same figures. */
export class ChartsPanel extends Panel {
	static override styles = [Panel.styles, lookStyles, styles];

	static override properties = { chosen: { state: true } };

	readonly heading = __('Charts');
	/** The key of the section that is charted alone. */
	declare private chosen?: string;

	override render(): TemplateResult {
		const { roster, catalog } = this.bus.state;
		const { settings } = catalog;
		const parts = [
			{ key: '', label: __('All cards that count'), lines: countedLines(roster.lines) },
			...filledSections(roster.lines, roster.sections).flatMap(({ section, lines }) =>
				section ? { key: section.key, label: section.label, lines } : [],
			),
		].filter(({ lines }) => lines.length);
		const part = parts.find(({ key }) => key === this.chosen) ?? parts.at(0);
		if (!part) {
			return html`<div class="empty">
				${icon('shield')}
				<p>${__('Add some cards, and their charts appear here.')}</p>
			</div>`;
		}
		const unit = findField(settings, settings.costField)?.label;
		const summed = countsSize(this.bus.state) ? undefined : unit;
		const { lines } = part;
		const size = copiesIn(lines);
		const total = lines.reduce(
			(sum, { card, quantity }) => sum + quantity * costOf(card, settings),
			0,
		);
		const curve = costCurve(lines, settings);
		const choose = ({ target }: Event): unknown =>
			(this.chosen = (target as HTMLSelectElement).value);
		const figure = (label: string, amount: number): TemplateResult =>
			html`<div>
				<dt class="muted">${label}</dt>
				<dd>${show(amount)}</dd>
			</div>`;
		return html`${
			parts.some((other) => other.lines.length < roster.lines.length)
				? html`<select aria-label=${__('Section')} @change=${choose}>
						${parts.map(({ key, label }) => html`<option value=${key} .selected=${key === part.key}>${label}</option>`)}
					</select>`
				: nothing
		}
			<dl>
				${figure(__('Cards'), size)}
				${summed ? figure(summed, roundTotal(total)) : figure(__('Different cards'), new Set(lines.map(({ card }) => card.id)).size)}
				${typeof curve?.average === 'number' ? figure(__('Average cost'), curve.average) : nothing}
			</dl>
			${curve && unit ? drawCurve(curve, unit) : nothing}
			${splits(lines, settings).map((split) => drawSplit(split, size, summed))}`;
	}
}

function drawCurve({ bars, others }: Curve, unit: string): TemplateResult {
	const all = [...bars, ...others];
	const tallest = Math.max(...all.map(({ cards }) => cards));
	const column = (bar: Bar): TemplateResult =>
		html`<div class="column ${others.includes(bar) ? 'other' : ''}">
			<div class="plot">
				<b>${bar.cards ? show(bar.cards) : nothing}</b>
				<div class="bar" .style="--_share:${bar.cards / tallest}"></div>
			</div>
			<span class="muted">${bar.label.replace('–', '–\u200b')}</span>
		</div>`;
	const row = ({ label, cards }: Bar): TemplateResult =>
		html`<tr>
			<th scope="row"><span>${label}</span></th>
			<td>${show(cards)}</td>
		</tr>`;
	return html`<section>
		<h3>${__('Cost curve')}</h3>
		<div class="curve" aria-hidden="true">${all.map(column)}</div>
		<details>
			<summary class="muted">${__('Show as a table')}</summary>
			<table aria-label=${__('Cost curve')}>
				<thead>
					<tr>
						<th scope="col">${unit}</th>
						<th scope="col">${__('Cards')}</th>
					</tr>
				</thead>
				<tbody>
					${all.filter(({ cards }) => cards).map(row)}
				</tbody>
			</table>
		</details>
	</section>`;
}

function drawSplit({ field, parts }: Split, size: number, unit?: string): TemplateResult {
	const named = parts.filter(({ blank }) => !blank);
	const colours = coloursOf(
		field,
		named.map(({ value }) => value),
	);
	const swatch = ({ blank, value }: Part, place: number): unknown =>
		badge(blank ? {} : { ...lookOf(field, value), color: colours[place] });
	const row = (part: Part, place: number): TemplateResult =>
		html`<tr>
			<th scope="row">${swatch(part, place)}<span>${part.label}</span></th>
			<td>${show(part.cards)}</td>
			<td>${(part.cards / size).toLocaleString(locale(), { style: 'percent' })}</td>
			${unit ? html`<td>${show(part.cost)}</td>` : nothing}
		</tr>`;
	/* translators: %s: a field, such as "Faction". */
	const title = __('By %s', field.label);
	return html`<section>
		<h3>${title}</h3>
		<div class="stack" aria-hidden="true">
			${parts.map(({ cards }, place) => html`<i .style="flex:${cards};background:${colours[place] ?? 'none'}"></i>`)}
		</div>
		<table aria-label=${title}>
			<thead>
				<tr>
					<th scope="col">${field.label}</th>
					<th scope="col">${__('Cards')}</th>
					<th scope="col">${__('Percent')}</th>
					${unit ? html`<th scope="col">${unit}</th>` : nothing}
				</tr>
			</thead>
			<tbody>
				${parts.map(row)}
			</tbody>
		</table>
	</section>`;
}
