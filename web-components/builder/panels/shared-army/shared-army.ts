import { html, nothing, type TemplateResult } from 'lit';
import { type Army, blankArmy, type ArmyContents } from '../../../../core/builder/army/army.ts';
import { describeChange, findChanges } from '../../../../core/builder/army/changes.ts';
import { filledSections, type Group, type Line } from '../../../../core/builder/army/roster.ts';
import { __, __list, _n, _nList } from '../../../../core/shared/i18n.ts';
import { orRefusal, Refusal } from '../../../../core/shared/refusal.ts';
import { decodeShare, type SharedArmy } from '../../../../core/builder/link/army.ts';
import { findTwin, toContents } from '../../../../core/builder/link/receive.ts';
import { viewArmy } from '../../army-view.ts';
import { rowStyles } from '../../../shared/base.styles.ts';
import type { BuildChannel } from '../../state.ts';
import { coin } from '../../../browse/card-parts.ts';
import { dropFragment, readFragment } from '../../../shared/fragment.ts';
import { furtherTotals, gauge } from '../../army/gauges.ts';
import { warningStyles } from '../../army/army.styles.ts';
import { warningList } from '../../army/warnings.ts';
import { countsSize, totalWords } from '../../total.ts';
import { legality, legalityStyles } from '../legality.ts';
import { Panel } from '../panel.ts';
import { styles } from './shared-army.styles.ts';

/** The army in the address, against today's cards. Nothing is saved until the player says so. */
export class SharedPanel extends Panel {
	static override styles = [Panel.styles, rowStyles, warningStyles, styles, legalityStyles];

	readonly heading = __list(this.bus.state, 'Shared army');
	private link = readFragment('army');
	private shared = readLink(this.bus);
	private kept = false;

	private readonly follow = (): void => {
		this.link = readFragment('army');
		if (this.link === null) return this.close();
		this.shared = readLink(this.bus);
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
		if (!this.kept && this.bus.state.panel !== 'shared') dropFragment('army', this.link);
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
		return html`${this.renderArmy(contents, this.shared.formatKey !== contents.formatKey)}
			<div class="buttons">
				<button class="primary" @click=${() => this.keep(contents, twin)}>
					${twin ? __('Open your copy') : __list(this.bus.state, 'Save as a new army')}
				</button>
				<button @click=${this.close}>${__('Not now')}</button>
			</div>
			<p class="muted">
				${twin ? __list(this.bus.state, 'You already have this army.') : __list(this.bus.state, 'Your own armies stay as they are.')}
			</p>`;
	}

	private renderArmy(contents: ArmyContents, lostFormat: boolean): TemplateResult {
		const { state } = this.bus;
		const { settings } = state.catalog;
		const view = viewArmy({ ...blankArmy(''), ...contents }, state);
		const { title, format, roster, warnings, verdict } = view;
		const sized = countsSize({ ...state, ...view });
		const { unit, figure, margin, over } = totalWords({ ...state, ...view });
		const changed = new Set(findChanges(contents.entries, state.catalog).map(({ id }) => id)).size;
		const row = ({ card, label, quantity, entries }: Line): TemplateResult => {
			const note = findChanges(entries, state.catalog)
				.map((change) => describeChange(change, settings))
				.join(' · ');
			return html`<li class="row ${note ? 'changed' : ''}">
				<span class="count">${quantity}</span>
				<div class="main">
					<bdi class="name">${label}</bdi>
					${note ? html`<small>${note}</small>` : nothing}
				</div>
				${sized ? nothing : coin(card, settings)}
			</li>`;
		};
		const group = ({ section, lines }: Group): unknown => {
			const count = verdict.sections.find((one) => one.section === section);
			if (!count) return lines.map(row);
			return html`<li>
				<h4><span>${count.section.label}</span> ${gauge(count)}</h4>
				<ul>${lines.map(row)}</ul>
			</li>`;
		};
		const remarks = [
			lostFormat && __('The format that it was built for is no longer in the game.'),
			changed &&
				_nList(
					this.bus.state,
					'%s card has changed since this army was shared.',
					'%s cards have changed since this army was shared.',
					changed,
				),
		];
		return html`<header>
				<div>
					<h3><bdi>${title}</bdi></h3>
					<p class="muted">
						${[contents.name && format?.label, !sized && _n('%s card', '%s cards', roster.size)].filter(Boolean).join(' · ')}
					</p>
					${legality(view)}
				</div>
				<p class="total ${over ? 'danger' : ''}">
					<b><span>${figure}</span></b>
					<span>${[unit, margin].filter(Boolean).join(' · ')}</span>
				</p>
			</header>
			${furtherTotals(verdict)}
			${remarks.filter(Boolean).map((remark) => html`<p>${remark}</p>`)}
			<ul class="lines ${warnings.length ? 'short' : ''}" tabindex="0" aria-label=${__('Cards')}>
				${filledSections(roster.lines, roster.sections).map(group)}
			</ul>
			${warningList({ ...state, warnings })}`;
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

function readLink({ state }: BuildChannel): SharedArmy | Refusal {
	const shared = orRefusal(() => decodeShare(readFragment('army') ?? ''));
	if (shared instanceof Refusal || shared.database === state.catalog.manifest.database)
		return shared;
	const advice = __list(
		state,
		'This army was built with cards that this page does not have. Open the link on the page where it was built.',
	);
	return new Refusal('other-database', advice);
}
