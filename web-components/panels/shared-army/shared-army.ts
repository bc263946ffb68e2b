import { html, nothing, type TemplateResult } from 'lit';
import type { Army, Contents, Entry } from '../../../core/army/army.ts';
import { type Line, toRoster } from '../../../core/army/roster.ts';
import { hasFeature } from '../../../core/cards/features.ts';
import type { Settings } from '../../../core/cards/types.ts';
import { findField, showValue } from '../../../core/cards/values.ts';
import { __, _n } from '../../../core/i18n.ts';
import { Refusal } from '../../../core/refusal.ts';
import { checkRules } from '../../../core/rules/check.ts';
import { decodeShare, type SharedArmy } from '../../../core/share/army.ts';
import { findTwin, toContents } from '../../../core/share/receive.ts';
import { rowStyles } from '../../shared/base.styles.ts';
import { coin } from '../../shared/card-parts.ts';
import { readFragment, writeFragment } from '../../shared/fragment.ts';
import { totalWords } from '../../shared/total.ts';
import { Panel } from '../panel.ts';
import { styles } from './shared-army.styles.ts';

/** The army in the address, against today's cards. Nothing is saved until the player says so. */
export class SharedPanel extends Panel {
	static override styles = [Panel.styles, rowStyles, styles];

	readonly heading = __('Shared army');
	private shared = readLink();

	private readonly follow = (): void => {
		if (readFragment('army') === null) return this.close();
		this.shared = readLink();
		this.requestUpdate();
	};

	override connectedCallback(): void {
		super.connectedCallback();
		window.addEventListener('hashchange', this.follow);
	}

	override disconnectedCallback(): void {
		super.disconnectedCallback();
		window.removeEventListener('hashchange', this.follow);
	}

	override render(): TemplateResult {
		const { catalog, armies } = this.bus.state;
		if (this.shared instanceof Refusal) {
			return html`<p class="danger" role="alert">${this.shared.message}</p>
				<p class="muted">${__('Your own armies are as they were.')}</p>
				<div class="buttons">
					<button class="primary" @click=${this.close}>${__('Go to the builder')}</button>
				</div>`;
		}
		if (!catalog.complete) return html`<p role="status">${__('Loading the cards…')}</p>`;
		const contents = toContents(this.shared, catalog);
		const twin = findTwin(contents, armies);
		return html`${this.renderArmy(contents, this.shared.formatKey !== contents.formatKey)}
			<div class="buttons">
				<button class="primary" autofocus @click=${() => this.keep(contents, twin)}>
					${twin ? __('Open your copy') : __('Save as a new army')}
				</button>
				<button @click=${this.close}>${__('Not now')}</button>
			</div>
			<p class="muted">
				${twin ? __('You already have this army.') : __('Your own armies stay as they are.')}
			</p>`;
	}

	private renderArmy({ name, formatKey = null, entries }: Contents, lostFormat: boolean) {
		const { catalog, defaultBudget } = this.bus.state;
		const { settings } = catalog;
		const format = settings.formats?.find(({ key }) => key === formatKey);
		const budget = format ? format.budget : defaultBudget;
		const roster = toRoster(entries, catalog);
		const { unit, figure, margin, over } = totalWords({ ...this.bus.state, roster, budget });
		const notes = roster.lines.map((line, place) => whatChanged(entries[place], line, settings));
		const changed = notes.filter(Boolean).length;
		const remarks = [
			lostFormat && __('The format that it was built for is no longer in the game.'),
			changed &&
				_n(
					'%s card has changed since this army was shared.',
					'%s cards have changed since this army was shared.',
					changed,
				),
		];
		const warnings = hasFeature(settings, 'rules')
			? checkRules({ settings, formatKey, budget, lines: roster.lines, limits: null })
			: [];
		return html`<header>
				<div>
					<h3><bdi>${name || __('Unnamed army')}</bdi></h3>
					<p class="muted">
						${[format?.label, _n('%s card', '%s cards', roster.size)].filter(Boolean).join(' · ')}
					</p>
				</div>
				<p class="total ${over ? 'danger' : ''}">
					<b><span>${figure}</span></b>
					<span>${[unit, margin].filter(Boolean).join(' · ')}</span>
				</p>
			</header>
			${remarks.filter(Boolean).map((remark) => html`<p>${remark}</p>`)}
			<ul class="lines" tabindex="0" aria-label=${__('Cards')}>
				${roster.lines.map(
					({ card, label, quantity }, place) =>
						html`<li class="row ${notes[place] ? 'changed' : ''}">
							<span class="count">${quantity}</span>
							<div class="main">
								<bdi class="name">${label}</bdi>
								${notes[place] ? html`<small>${notes[place]}</small>` : nothing}
							</div>
							${coin(card, settings)}
						</li>`,
				)}
			</ul>
			${warnings.map(
				({ text, cards }) =>
					html`<p class="danger">${text} ${cards.map((card) => card.name).join(', ')}</p>`,
			)}`;
	}

	private keep(contents: Contents, twin?: Army): void {
		this.bus.emit(twin ? { type: 'open', id: twin.id } : { type: 'create', contents });
		// Where storage is failing, the link may be the only copy that outlasts the page.
		if (!this.bus.state.troubles.length) writeFragment('army', null);
		this.close();
	}
}

function readLink(): SharedArmy | Refusal {
	try {
		return decodeShare(readFragment('army') ?? '');
	} catch (error) {
		if (error instanceof Refusal) return error;
		throw error;
	}
}

function whatChanged(entry: Entry, { card, missing }: Line, settings: Settings): string {
	if (missing) return __('No longer in the game');
	const notes = entry.name === card.name ? [] : [__('Was called %s', entry.name)];
	const cost = findField(settings, settings.costField);
	if (cost) {
		const [then, now] = [entry.values, card].map((values) =>
			showValue(values[cost.key], settings.nullLabel),
		);
		/* translators: 1: the name of the cost, such as Gold; 2: the old cost; 3: the new one. */
		if (then !== now) notes.push(__('%1$s %2$s → %3$s', cost.label, then, now));
	}
	return notes.join(' · ');
}
