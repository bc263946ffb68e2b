import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { describeChange, findChanges } from '../../../../core/builder/army/changes.ts';
import { filledSections, type Group, type Line } from '../../../../core/builder/army/roster.ts';
import { coin } from '../../../browse/card-parts.ts';
import { gauge } from '../../army/gauges.ts';
import type { BuildState } from '../../state.ts';
import { countsSize } from '../../total.ts';
import { cardArt } from './card-art.ts';
import type { CardViewer } from './card-viewer.ts';

/** The state's army as pictures, by section, each with what has changed since it was listed. */
export function gallery(state: BuildState, viewer: CardViewer): unknown {
	const { catalog, roster, verdict } = state;
	const { manifest, settings } = catalog;
	const tile = ({ card, label, quantity, entries, missing }: Line): TemplateResult => {
		const note = findChanges(entries, catalog)
			.map((change) => describeChange(change, settings))
			.join(' · ');
		return html`<li class="tile ${missing ? 'missing' : ''}" @mouseenter=${() => viewer.point(card)}>
			<div class="art" inert>${guard([card.id, manifest], () => cardArt(card, manifest))}</div>
			<button class="quiet" aria-current=${viewer.isChosen(card)} @click=${() => viewer.choose(card)}>
				<span class="count">${quantity}</span> <bdi class="name">${label}</bdi>
				${countsSize(state) ? nothing : coin(card, settings)}
			</button>
			${note ? html`<small class="changed">${note}</small>` : nothing}
		</li>`;
	};
	const group = ({ section, lines }: Group): TemplateResult => {
		const count = verdict.sections.find((one) => one.section === section);
		return html`<section>
			${count ? html`<h4><span>${count.section.label}</span> ${gauge(count)}</h4>` : nothing}
			<ul class="tiles">${lines.map(tile)}</ul>
		</section>`;
	};
	return html`<div class="gallery">${filledSections(roster.lines, roster.sections).map(group)}</div>`;
}
