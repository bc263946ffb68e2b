import { css, html, nothing, type TemplateResult } from 'lit';
import { type ArmyContents, blankArmy } from '../../../../core/builder/army/army.ts';
import { leadingLines } from '../../../../core/builder/army/leaders.ts';
import { starterContents } from '../../../../core/builder/starters/contents.ts';
import type { Card, Starter } from '../../../../core/cards/types.ts';
import { __, __list, _n } from '../../../../core/shared/i18n.ts';
import { viewArmy } from '../../army-view.ts';
import { layoutIn } from '../../moves.ts';
import { totalIsSize, totalWords } from '../../total.ts';
import { cardPicture, pictureStyles } from '../card-picture.ts';
import { legality, legalityStyles } from '../legality.ts';
import { Panel } from '../panel.ts';

/** The owner's ready-made armies. Opening one makes a new army, and leaves the open one alone. */
export class StartersPanel extends Panel {
	static override styles = [
		Panel.styles,
		pictureStyles,
		legalityStyles,
		css`
			ul {
				display: grid;
				gap: 0.5em;
			}
			li {
				display: grid;
				grid-template-columns: 5em minmax(0, 1fr);
				align-items: center;
				gap: 0.9em;
				padding: 0.5em;
				border: 1px solid var(--_line);
			}
			li > button {
				grid-column: 2;
				gap: 0.25em;
				font-weight: 400;
			}
			b {
				font-size: 1.1em;
			}
			.facts {
				display: flex;
				flex-wrap: wrap;
				align-items: center;
				gap: 0 0.6em;
			}
		`,
	];

	readonly heading = __list(this.bus.state, 'Open a starter army');
	private hasFocused = false;

	override updated(): void {
		const first = this.renderRoot.querySelector('button');
		if (!first || this.hasFocused) return;
		this.hasFocused = true;
		// The dialog takes the focus as it opens, which may be after this.
		requestAnimationFrame(() => first.focus());
	}

	private open(contents: ArmyContents, face?: Card): void {
		this.close();
		this.bus.emit({ type: 'create', contents });
		if (face) this.bus.emit({ type: 'select', id: face.id });
	}

	override render(): TemplateResult {
		const { state } = this.bus;
		// A card that has yet to arrive would be saved without its values.
		if (!state.catalog.complete) return html`<p role="status">${__('Loading the cards…')}</p>`;
		return html`<ul>${state.catalog.settings.starters?.map((one) => this.renderStarter(one))}</ul>
			<p class="muted">${__list(state, 'You get your own copy. Your other armies stay as they are.')}</p>`;
	}

	private renderStarter(starter: Starter): TemplateResult {
		const { state } = this.bus;
		const contents = starterContents(starter, state.catalog);
		const view = { ...state, ...viewArmy({ ...blankArmy(''), ...contents }, state) };
		const { lines, size } = view.roster;
		const face = (leadingLines(lines, layoutIn(view)).at(0) ?? lines.at(0))?.card;
		const { unit, figure } = totalWords(view);
		const facts = [
			view.format?.label,
			_n('%s card', '%s cards', size),
			!totalIsSize(view) && `${unit} ${figure}`,
		];
		return html`<li>
			${face ? cardPicture(face, state.catalog, () => this.requestUpdate()) : nothing}
			<button @click=${() => this.open(contents, face)}>
				<b dir="auto">${starter.name}</b>
				<span>${starter.description}</span>
				<span class="facts"><small class="muted">${facts.filter(Boolean).join(' · ')}</small> ${legality(view)}</span>
			</button>
		</li>`;
	}
}
