import { html, nothing, type TemplateResult } from 'lit';
import { draw, type Pile, pilesOf } from '../../../../core/builder/draw/pile.ts';
import type { Card, Settings } from '../../../../core/cards/types.ts';
import { showValue } from '../../../../core/cards/values.ts';
import { printedFields } from '../../../../core/search/printed.ts';
import { __, _n } from '../../../../core/shared/i18n.ts';
import { frameColour } from '../../../browse/card-face/card-face.ts';
import { cardImage } from '../../../browse/card-image.ts';
import { coin } from '../../../browse/card-parts.ts';
import { rowStyles } from '../../../shared/base.styles.ts';
import { BusLink } from '../../../shared/bus.ts';
import { icon } from '../../../shared/icons.ts';
import type { BuildChannel, BuildState } from '../../state.ts';
import { Panel } from '../panel.ts';
import { styles } from './hand.styles.ts';
import { OddsForm } from './odds-form.ts';

/** A test hand from a shuffled section, and the odds of drawing its cards. */
export class HandPanel extends Panel {
	static override styles = [Panel.styles, rowStyles, styles];

	readonly heading = __('Test hand');
	private readonly odds = new OddsForm(this);
	/** The key of the section that the player chose. */
	private chosen?: string;
	private pile?: Pile;
	private hand: Card[] = [];

	constructor(bus: BuildChannel) {
		super(bus);
		new BusLink<BuildState>(this, ['situation', 'filters', 'words']);
	}

	override willUpdate(): void {
		const piles = pilesOf(this.bus.state.situation);
		const largest = [...piles].sort((a, b) => b.size - a.size).at(0);
		const pile = piles.find(({ section }) => section.key === this.chosen) ?? largest;
		if (pile && this.pile && isSame(pile, this.pile)) return;
		this.pile = pile;
		this.hand = pile ? draw(pile, [], pile.hand) : [];
	}

	private show(hand: Card[]): void {
		this.hand = hand;
		this.requestUpdate();
	}

	private choose({ section }: Pile): void {
		this.chosen = section.key;
		this.requestUpdate();
	}

	override render(): TemplateResult {
		const { pile, hand } = this;
		const { catalog, situation } = this.bus.state;
		if (!pile) {
			return html`<div class="empty">
				${icon('shield')}
				<p>${__('Add some cards that are shuffled, and you can draw a hand here.')}</p>
			</div>`;
		}
		const piles = pilesOf(situation);
		const left = pile.size - hand.length;
		const latest = hand.length > pile.hand ? hand.slice(-1) : hand;
		const tab = (one: Pile): TemplateResult =>
			html`<button aria-pressed=${one.section === pile.section} @click=${() => this.choose(one)}>
				${one.section.label}
			</button>`;
		return html`${piles.length > 1 ? html`<div class="piles" role="group" aria-label=${__('Draw from')}>${piles.map(tab)}</div>` : nothing}
			<div class="buttons">
				<button class="primary" aria-disabled=${!left} @click=${() => this.show(draw(pile, hand, 1))}>
					${icon('plus')}${__('Draw a card')}
				</button>
				<button @click=${() => this.show(draw(pile, [], pile.hand))}>${__('New hand')}</button>
				<span class="left muted">${_n('%s card left', '%s cards left', left)}</span>
			</div>
			<ul class="hand" aria-label=${__('Your hand')}>
				${hand.map((card, place) => this.tile(card, place >= pile.hand))}
			</ul>
			<p class="unseen" role="status">
				${__('Drawn: %s.', latest.map((card) => catalog.label(card)).join('; '))}
				${_n('%s card left', '%s cards left', left)}
			</p>
			${this.odds.render(pile, this.bus.state)}`;
	}

	private tile(card: Card, later: boolean): TemplateResult {
		const { catalog } = this.bus.state;
		const { settings, manifest } = catalog;
		const { address, loaded, settle } = cardImage(card, manifest, 'thumbnail', () =>
			this.requestUpdate(),
		);
		const name = catalog.label(card);
		return html`<li class="${later ? 'later' : ''} ${loaded ? 'pictured' : ''}" title=${name} .style=${frameColour(card, printedFields(settings))}>
			<span class="name">${name}</span>
			${settings.costField ? coin(card, settings) : html`<small class="muted">${hintOf(card, settings)}</small>`}
			${address ? html`<img alt="" src=${address} ?hidden=${!loaded} @load=${settle} @error=${settle} />` : nothing}
		</li>`;
	}
}

/** The first of its main values, by which a player tells what a hand is good for. */
function hintOf(card: Card, { fields }: Settings): string {
	const field = fields.find(({ key, column }) => column && (card[key] ?? null) !== null);
	const value = field ? showValue(card[field.key], '') : '';
	return field?.type === 'number' ? `${field.label} ${value}` : value;
}

/** Saving a list makes new objects of the same lines, which must not cost the player their hand. */
const isSame = (a: Pile, b: Pile): boolean =>
	a.section === b.section &&
	a.lines.length === b.lines.length &&
	a.lines.every(
		({ card, quantity }, at) =>
			card.id === b.lines[at].card.id && quantity === b.lines[at].quantity,
	);
