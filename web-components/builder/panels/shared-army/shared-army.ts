import { html, nothing, type TemplateResult } from 'lit';
import { type Army, blankArmy, type ArmyContents } from '../../../../core/builder/army/army.ts';
import { findChanges } from '../../../../core/builder/army/changes.ts';
import { filledSections } from '../../../../core/builder/army/roster.ts';
import { __, __list, _n, _nList } from '../../../../core/shared/i18n.ts';
import { Refusal } from '../../../../core/shared/refusal.ts';
import { findTwin, toContents } from '../../../../core/builder/link/receive.ts';
import { viewArmy } from '../../army-view.ts';
import { rowStyles } from '../../../shared/base.styles.ts';
import { cardFaceStyles } from '../../../browse/card-face/card-face.styles.ts';
import { dropFragment, readFragment } from '../../../shared/fragment.ts';
import { furtherTotals } from '../../army/gauges.ts';
import { warningStyles } from '../../army/later.styles.ts';
import { warningList } from '../../army/warnings.ts';
import { countsSize, totalWords } from '../../total.ts';
import { candidatesOf, SHARED } from '../compare/candidates.ts';
import { legality, legalityStyles } from '../legality.ts';
import { Panel } from '../panel.ts';
import { CardViewer, viewerStyles } from './card-viewer.ts';
import { gallery } from './gallery.ts';
import { readLink } from './read-link.ts';
import { styles } from './shared-army.styles.ts';

/** The army in the address, against today's cards. Nothing is saved until the player says so. */
export class SharedPanel extends Panel {
	static override styles = [
		Panel.styles,
		rowStyles,
		cardFaceStyles,
		warningStyles,
		viewerStyles,
		styles,
		legalityStyles,
	];

	readonly heading = __list(this.bus.state, 'Shared army');
	private link = readFragment('army');
	private shared = readLink(this.bus.state);
	private kept = false;
	private readonly viewer = new CardViewer(this, 72);

	private readonly follow = (): void => {
		this.link = readFragment('army');
		if (this.link === null) return this.close();
		this.shared = readLink(this.bus.state);
		this.viewer.forget();
		this.requestUpdate();
	};

	override connectedCallback(): void {
		super.connectedCallback();
		window.addEventListener('hashchange', this.follow);
	}

	override disconnectedCallback(): void {
		super.disconnectedCallback();
		window.removeEventListener('hashchange', this.follow);
		// However the player turns it down, the link must not come back on reload.
		const { panel } = this.bus.state;
		if (!this.kept && panel !== 'shared' && panel !== 'compare') dropFragment('army', this.link);
	}

	override render(): TemplateResult {
		const { catalog, armies } = this.bus.state;
		if (this.shared instanceof Refusal) {
			return html`<p class="danger" role="alert">${this.shared.message}</p>
				<p class="muted">${__list(this.bus.state, 'Your own armies were not changed.')}</p>
				<div class="buttons">
					<button class="primary" @click=${this.close}>${__('Go to the builder')}</button>
				</div>`;
		}
		if (!catalog.complete) return html`<p role="status">${__('Loading the cards…')}</p>`;
		const contents = toContents(this.shared, catalog);
		const twin = findTwin(contents, armies, this.bus.state.defaultFormat?.key);
		const compare = (): void => this.bus.emit({ type: 'panel', name: 'compare', subject: SHARED });
		return html`${this.renderArmy(contents, this.shared.formatKey !== contents.formatKey)}
			<footer class="buttons">
				<button class="primary" @click=${() => this.keep(contents, twin)}>
					${twin ? __('Open your copy') : __list(this.bus.state, 'Save as a new army')}
				</button>
				${candidatesOf(this.bus.state).length ? html`<button @click=${compare}>${__('Compare')}</button>` : nothing}
				<button @click=${this.close}>${__('Not now')}</button>
				<p class="muted">
					${twin ? __list(this.bus.state, 'You already have this army.') : __list(this.bus.state, 'Your own armies stay as they are.')}
				</p>
			</footer>`;
	}

	private renderArmy(contents: ArmyContents, lostFormat: boolean): TemplateResult {
		const view = viewArmy({ ...blankArmy(''), ...contents }, this.bus.state);
		const state = { ...this.bus.state, ...view };
		const { title, format, roster, verdict } = view;
		const { unit, figure, margin, over } = totalWords(state);
		const changed = new Set(findChanges(contents.entries, state.catalog).map(({ id }) => id)).size;
		const facts = [
			contents.name && format?.label,
			!countsSize(state) && _n('%s card', '%s cards', roster.size),
		];
		const remarks = [
			lostFormat && __('The format that it was built for is no longer in the game.'),
			changed &&
				_nList(
					state,
					'%s card has changed since this army was shared.',
					'%s cards have changed since this army was shared.',
					changed,
				),
		];
		const [first] = filledSections(roster.lines, roster.sections);
		return html`<header>
				<div class="about">
					<h3><bdi>${title}</bdi></h3>
					<p class="facts">
						${legality(view)} <span class="muted">${facts.filter(Boolean).join(' · ')}</span>
					</p>
				</div>
				<p class="total ${over ? 'danger' : ''}">
					<b><span>${figure}</span></b>
					<span>${[unit, margin].filter(Boolean).join(' · ')}</span>
				</p>
			</header>
			${furtherTotals(verdict)}
			${warningList(state)} ${remarks.filter(Boolean).map((remark) => html`<p>${remark}</p>`)}
			${this.viewer.render(gallery(state, this.viewer), first?.lines[0].card)}`;
	}

	private keep(contents: ArmyContents, twin?: Army): void {
		this.bus.emit(twin ? { type: 'open', id: twin.id } : { type: 'create', contents });
		this.kept = true;
		// Until the army is stored, the link is the only copy that outlasts the page.
		this.bus.emit({
			type: 'await-saving',
			done: (stored) => stored && dropFragment('army', this.link),
		});
		this.close();
	}
}
