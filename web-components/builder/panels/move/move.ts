import { css, html, nothing, type TemplateResult } from 'lit';
import type { Line } from '../../../../core/builder/army/roster.ts';
import type { Section } from '../../../../core/cards/types.ts';
import { __, _n } from '../../../../core/shared/i18n.ts';
import { gauge } from '../../army/gauges.ts';
import { choiceOf, destinations, placeName } from '../../moves.ts';
import { Panel } from '../panel.ts';

/** Asks where a line's copies should go. */
export class MovePanel extends Panel {
	static override styles = [
		Panel.styles,
		css`
			li {
				display: flex;
				align-items: center;
				gap: 0.4em;
				padding-block: 0.5em;
				border-top: 1px solid var(--_line);
			}
			li:last-child {
				padding-bottom: 0;
			}
			li p {
				flex: 1;
			}
			.reading {
				display: block;
				width: fit-content;
				font-size: 0.87em;
			}
		`,
	];

	private readonly key = this.bus.state.panelSubject;
	// translators: %s: a card.
	readonly heading = __('Move %s', this.line?.label ?? '');

	private get line(): Line | undefined {
		return this.bus.state.roster.lines.find(({ key }) => key === this.key);
	}

	override firstUpdated(): void {
		// The dialog takes the focus as it opens, which may be after this.
		requestAnimationFrame(() => this.renderRoot.querySelector('button')?.focus());
	}

	override updated(): void {
		// Its last copy has gone, here or in another tab.
		if (!this.line) this.close();
	}

	override render(): unknown {
		const { line } = this;
		if (!line) return nothing;
		return html`<p class="muted">
				${_n('%1$s copy is in %2$s.', '%1$s copies are in %2$s.', line.quantity, placeName(line.place))}
			</p>
			<ul>${destinations(line, this.bus.state).map((place) => this.renderPlace(line, place))}</ul>`;
	}

	private renderPlace({ key, quantity: all }: Line, place: Section | null): TemplateResult {
		const name = placeName(place);
		const count = this.bus.state.verdict.sections.find(({ section }) => section === place);
		const move = (quantity: number) => (): void => {
			// One copy at a time may be repeated, except into the place of a leader.
			if (place?.leads) this.close();
			this.bus.emit({ type: 'move', line: key, to: choiceOf(place), quantity });
		};
		return html`<li>
			<p><b>${name}</b> ${count ? gauge(count) : nothing}</p>
			<button data-action="move" aria-label=${__('Move one to %s', name)} @click=${move(1)}>
				${__('Move one')}
			</button>
			<button ?hidden=${all === 1 || !!place?.leads} aria-label=${__('Move all to %s', name)} @click=${move(all)}>
				${__('Move all')}
			</button>
		</li>`;
	}
}
