import { html, nothing, type TemplateResult } from 'lit';
import type {
	ComparedCard,
	Comparison,
	Holding,
} from '../../../../core/builder/compare/compare.ts';
import { __, locale } from '../../../../core/shared/i18n.ts';
import { coin } from '../../../browse/card-parts.ts';
import type { BuildState } from '../../state.ts';
import { countsSize } from '../../total.ts';
import type { CardViewer } from '../shared-army/card-viewer.ts';

/** A section that Add fills goes without saying, unless the card is also elsewhere. */
function namesPlaces({ held }: ComparedCard): boolean {
	const sections = held.flatMap(({ places }) => places.map(({ section }) => section));
	return (
		sections.some((section) => section?.byChoice) ||
		new Set(sections.filter(Boolean).map((section) => section?.key)).size > 1
	);
}

function copies({ quantity, places }: Holding, named: boolean): unknown {
	if (!quantity) return html`<span class="muted" role="img" aria-label=${__('None')}>–</span>`;
	if (!named) return html`<b>${quantity}</b>`;
	return places.map(
		(place) => html`<div><b>${place.quantity}</b> <small>${place.section?.label}</small></div>`,
	);
}

/** Each card of either list once, with the differences first. */
export function comparisonTable(
	comparison: Comparison,
	titles: string[],
	state: BuildState,
	viewer: CardViewer,
): TemplateResult {
	const row = (compared: ComparedCard): TemplateResult => {
		const { card, labels, missing, held } = compared;
		return html`<tr @mouseenter=${() => viewer.point(card)}>
			<th scope="row">
				<button class="quiet" aria-current=${viewer.isChosen(card)} @click=${() => viewer.choose(card)}>
					${countsSize(state) ? nothing : coin(card, state.catalog.settings)}
					<span>
						<bdi class="name">${labels.join(' / ')}</bdi>
						${missing ? html`<small class="danger">${__('No longer in the game')}</small>` : nothing}
					</span>
				</button>
			</th>
			${held.map((one) => html`<td>${copies(one, namesPlaces(compared))}</td>`)}
		</tr>`;
	};
	const group = (kind: keyof Comparison, heading: string): unknown => {
		const cards = comparison[kind];
		if (!cards.length) return nothing;
		return html`<tbody class=${kind}>
			<tr class="group">
				<th scope="rowgroup" colspan="3">
					<span>${heading}</span> <span class="muted">${cards.length.toLocaleString(locale())}</span>
				</th>
			</tr>
			${cards.map(row)}
		</tbody>`;
	};
	return html`<table>
		<thead>
			<tr>
				<th scope="col">${__('Card')}</th>
				${titles.map((title) => html`<th scope="col"><bdi>${title}</bdi></th>`)}
			</tr>
		</thead>
		${group('first', __('Only in %s', titles[0]))} ${group('second', __('Only in %s', titles[1]))}
		${group('different', state.catalog.settings.sections?.length ? __('A different count or section') : __('A different count'))}
		${group('same', __('The same in both'))}
	</table>`;
}
