import { html, nothing, type TemplateResult } from 'lit';
import type { Line } from '../../../core/builder/army/roster.ts';
import type { Section } from '../../../core/cards/types.ts';
import { __ } from '../../../core/shared/i18n.ts';
import { icon } from '../../shared/icons.ts';
import { MOVE } from '../../shared/more-icons.ts';
import { destinations, placeName } from '../moves.ts';
import type { BuildChannel, BuildState } from '../state.ts';
import { gauge } from './gauges.ts';

/** A section's name and count. While a leader's has room, it offers the cards that can lead. */
export function sectionHeading(section: Section, bus: BuildChannel): TemplateResult {
	const count = bus.state.verdict.sections.find((one) => one.section === section)!;
	const choose = (): void => bus.emit({ type: 'panel', name: 'leader', subject: section.key });
	return html`<div class="section" part="section" role="row">
		<div role="rowheader">
			<span class="cut">${section.label}</span>
			${
				section.leads
					? html`<button
							class=${count.amount ? '' : 'primary'}
							part="button"
							?hidden=${count.amount >= count.most}
							aria-label=${__('Choose a card for %s', section.label)}
							aria-haspopup="dialog"
							@click=${choose}
						>
							${__('Choose')}
						</button>`
					: nothing
			}
			${gauge(count)}
		</div>
	</div>`;
}

export function moveButton(line: Line, state: BuildState): TemplateResult | typeof nothing {
	const places = destinations(line, state);
	if (!places.length) return nothing;
	const asks = places.length > 1;
	const label = asks
		? __('Move %s…', line.label)
		: /* translators: 1: a card; 2: a section, such as "Sideboard". */
			__('Move one %1$s to %2$s', line.label, placeName(places[0]));
	return html`<button
		class="step move quiet ${places.some((place) => place?.leads) ? 'leads' : ''}"
		part="button"
		tabindex="-1"
		data-action="move"
		title=${label}
		aria-label=${label}
		aria-haspopup=${asks ? 'dialog' : nothing}
	>
		${icon(MOVE)}
	</button>`;
}
