import { adoptStyles, html, LitElement, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import {
	bySection,
	type Group,
	type Line,
	type RosterOrder,
	sortLines,
} from '../../../core/builder/army/roster.ts';
import type { Field } from '../../../core/cards/types.ts';
import { findField } from '../../../core/cards/values.ts';
import { __, __list } from '../../../core/shared/i18n.ts';
import { base, rowStyles } from '../../shared/base.styles.ts';
import { loadRules, rulesCode } from '../load-rules.ts';
import { importExportCode } from '../on-demand.ts';
import { countsSize } from '../total.ts';
import type { BuildChannel, BuildState } from '../state.ts';
import { BusLink } from '../../shared/bus.ts';
import { coin, stepper } from '../../browse/card-parts.ts';
import { lookStyles } from '../../browse/looks.styles.ts';
import { cardColour } from '../../browse/looks.ts';
import { define } from '../../shared/define.ts';
import { icon } from '../../shared/icons.ts';
import { recall, remember } from '../../shared/storage/local.ts';
import { RowGestures } from '../../browse/row-gestures.ts';
import { readRowKey } from '../../browse/row-keys.ts';
import { styles } from './army.styles.ts';
import { counter } from './counter.ts';
import { formatMenu, heading } from './heading.ts';
import { start, waysOf } from './start.ts';
import { tools } from './tools.ts';

const PAGE_ROWS = 8;
const ORDER = 'army-order';
const MOVE = { name: 'move', keys: ['m', 'M'] };

/**
 * The army's cards with their quantities, and the total against the budget.
 *
 * @csspart row - One card.
 * @csspart section - The heading of a section, or of a type.
 * @csspart counter - The total.
 * @csspart notice - Word of an import, an export or a clearing.
 * @csspart warnings - The broken rules.
 * @csspart button - Every button.
 */
export class KbArmy extends LitElement {
	static override styles = [base, rowStyles, lookStyles, styles];
	static override properties = { bus: { attribute: false }, chosenOrder: { state: true } };

	declare bus: BuildChannel;
	/** Perhaps in another game, which has orders that this one lacks. */
	declare private chosenOrder: unknown;
	private readonly gestures = new RowGestures(this, () => 'remove');
	private shownKeys = new Set<string>();
	private hadFocus = false;
	private hasLaterStyles = false;

	constructor() {
		super();
		this.chosenOrder = recall(ORDER);
		if (this.chosenOrder === 'type') loadRules().then(() => this.requestUpdate(), String);
		new BusLink<BuildState>(this, [
			'roster',
			'budget',
			'selected',
			'selectedLine',
			'notice',
			'unknown',
			'skipped',
			'reminding',
		]);
	}

	private get typeField(): Field | undefined {
		return rulesCode?.typeFieldOf(this.bus.state.catalog.settings);
	}

	private get orders(): Partial<Record<RosterOrder, string>> {
		const { settings } = this.bus.state.catalog;
		const cost = findField(settings, settings.costField)?.label;
		return {
			added: __('As added'),
			name: __('By name'),
			...(this.typeField && { type: __('By type') }),
			...(cost && { cost: __('%s, low first', cost), 'cost-down': __('%s, high first', cost) }),
		};
	}

	private get order(): RosterOrder {
		const offered = Object.keys(this.orders) as RosterOrder[];
		return offered.find((order) => order === this.chosenOrder) ?? 'added';
	}

	private get groups(): Group[] {
		const { roster, catalog } = this.bus.state;
		const sorted = sortLines(roster.lines, this.order, catalog.settings.costField);
		return bySection(sorted, roster.sections).filter(
			({ section, lines }) => section || lines.length,
		);
	}

	/** A section's lines in the order shown, in runs that may each have a heading. */
	private runs({ section, lines }: Group): { heading?: TemplateResult; lines: Line[] }[] {
		if (this.order !== 'type' || section?.leads) return [{ lines }];
		const [{ state }, field] = [this.bus, this.typeField!];
		return rulesCode!.byType(lines, field, state.catalog.settings).map((group) => ({
			heading: rulesCode!.typeHeading(group, field, state),
			lines: group.lines,
		}));
	}

	private get active(): Line | undefined {
		const { roster, selected, selectedLine } = this.bus.state;
		const lines = roster.lines.filter(({ card }) => card.id === selected?.id);
		return lines.find(({ key }) => key === selectedLine) ?? lines[0];
	}

	override willUpdate(): void {
		this.hadFocus = !!this.shadowRoot?.activeElement;
		if (!rulesCode || this.hasLaterStyles) return;
		this.hasLaterStyles = true;
		adoptStyles(this.shadowRoot!, [...KbArmy.elementStyles, ...rulesCode.laterStyles]);
	}

	override updated(): void {
		this.revealNewRow();
		// The focused button may have gone with its row or its notice.
		if (this.hadFocus && !this.shadowRoot?.activeElement) {
			this.renderRoot.querySelector<HTMLElement>('[role=grid]')?.focus({ preventScroll: true });
		}
	}

	/** Scrolls the army alone: `scrollIntoView` would move the page under the pointer. */
	private revealNewRow(): void {
		const { active } = this;
		const isNew = active && !this.shownKeys.has(active.key);
		this.shownKeys = new Set(this.bus.state.roster.lines.map(({ key }) => key));
		const row = isNew && this.shadowRoot?.getElementById(`row-${active.key}`);
		if (!row) return;
		const grid = row.closest('[role=grid]')!;
		// A section's heading stays at the top, over its rows.
		const heading = row.parentElement!.querySelector('.section')?.clientHeight ?? 0;
		const least = row.offsetTop + row.offsetHeight - grid.clientHeight;
		grid.scrollTop = Math.min(row.offsetTop - heading, Math.max(least, grid.scrollTop));
	}

	override render(): TemplateResult {
		const { state } = this.bus;
		const { active } = this;
		const { lines, sections } = state.roster;
		const isLeaderless = state.verdict.sections.some(
			({ section, amount }) => section.leads && !amount,
		);
		const faulty = new Set(state.warnings.flatMap(({ cards }) => cards.map(({ id }) => id)));
		const ways = lines.length ? [] : waysOf(this.bus, () => this.requestUpdate());
		return html`<div class="head">
				${heading(this.bus)}
				<div class="options">${formatMenu(this.bus)} ${lines.length ? this.renderOrders() : nothing}</div>
			</div>
			<div class="body">
				<div
					role="grid"
					class=${isLeaderless ? 'leaderless' : ''}
					tabindex="0"
					aria-label=${__list(this.bus.state, 'Army')}
					aria-describedby="keys"
					aria-activedescendant=${active ? `row-${active.key}` : nothing}
					@pointerdown=${this.gestures.handlePointerDown}
					@click=${this.gestures.handleClick}
					@wheel=${this.gestures.wheelListener}
					@keydown=${this.handleKey}
				>
					${repeat(
						ways.length ? [] : this.groups,
						({ section }) => section?.key,
						(group) => this.renderGroup(group, active, faulty),
					)}
					${lines.length ? rulesCode?.leaderOffer(this.bus) : start(this.bus, ways)}
				</div>
				<div class="foot">
					<div class="messages">${rulesCode?.draftLine(this.bus)} ${rulesCode?.warningLine(state)} ${rulesCode?.notice(this.bus, importExportCode?.reportSummary)}</div>
					${tools(this.bus)} ${counter(this.bus)}
				</div>
			</div>
			<p id="keys" hidden>${__('Arrow keys choose a card. Plus adds a copy; minus removes one.')}
				${sections.some(({ byChoice }) => byChoice) ? __('M moves it to another section.') : nothing}</p>`;
	}

	private renderOrders(): TemplateResult {
		const choose = ({ target }: Event): void => {
			this.chosenOrder = (target as HTMLSelectElement).value;
			remember(ORDER, this.chosenOrder);
		};
		return html`<div class="order">${icon('sort')}<select aria-label=${__list(this.bus.state, 'Sort the army')} @change=${choose}>
			${Object.entries(this.orders).map(([order, label]) => html`<option value=${order} .selected=${order === this.order}>${label}</option>`)}
		</select></div>`;
	}

	private renderGroup(
		{ section, lines }: Group,
		active: Line | undefined,
		faulty: Set<string>,
	): TemplateResult {
		const { state } = this.bus;
		const { catalog, counts, limits, roster, budget } = state;
		const row = (line: Line): unknown => {
			const { id } = line.card;
			const marks = [line === active, faulty.has(id) && !section?.unseen] as const;
			const shown = [
				line.card,
				line.quantity,
				counts.get(id),
				limits && (limits.get(id) ?? 0),
				...marks,
			];
			return guard([...shown, catalog, roster.sections, budget, rulesCode], () =>
				this.renderLine(line, ...marks),
			);
		};
		return html`<div role="rowgroup" aria-label=${section?.label ?? nothing}>
			${section ? rulesCode?.sectionHeading(section, this.bus) : nothing}
			${this.runs({ section, lines }).map((run) => [run.heading, repeat(run.lines, ({ key }) => key, row)])}
		</div>`;
	}

	private renderLine(line: Line, active: boolean, faulty: boolean): TemplateResult {
		const { state } = this.bus;
		const { key, card, label, quantity, missing, place } = line;
		// translators: 1: a card; 2: a section, such as "Sideboard".
		const name = place ? __('%1$s in %2$s', label, place.label) : label;
		return html`<div
			class="row"
			part="row"
			role="row"
			id="row-${key}"
			data-id=${key}
			aria-selected=${active}
			.style="--_stripe:${cardColour(card, state.catalog.settings) ?? '#0000'}"
		>
			<div class="main" role="gridcell">
				${countsSize(state) ? nothing : coin(card, state.catalog.settings)}
				<div>
					<bdi class="name">${label}</bdi>
					${faulty ? html`<span class="fault danger" role="img" aria-label=${__('Breaks a rule')}>${icon('warning')}</span>` : nothing}
					${missing ? html`<p class="missing danger">${__('No longer in the game')}</p>` : nothing}
				</div>
				${rulesCode?.emblem(card, state.catalog.settings)}
			</div>
			<div class="stepper" role="gridcell">${rulesCode?.moveButton(line, state)}${stepper(card, state, { name, count: quantity })}</div>
		</div>`;
	}

	private handleKey(event: KeyboardEvent): void {
		// These have buttons of their own, which take Enter and Space.
		if ((event.target as Element).closest('.section, .vacant')) return;
		const lines = this.groups.flatMap((group) => this.runs(group)).flatMap((run) => run.lines);
		const at = lines.indexOf(this.active!);
		const actions = [...this.bus.state.actions, MOVE];
		const key = readRowKey(event, { at, length: lines.length, page: PAGE_ROWS }, actions);
		if (!key) return;
		if ('action' in key) {
			const id = lines[at].key;
			this.bus.emit({ type: 'act', id, action: key.action });
			const neighbour = lines[at + 1] ?? lines[at - 1];
			const isGone = !this.bus.state.roster.lines.some((line) => line.key === id);
			if (neighbour && isGone) this.choose(neighbour, false);
		} else {
			this.choose(lines['move' in key ? key.move : at], 'open' in key);
		}
	}

	private choose({ key: id }: Line, open: boolean): void {
		this.shadowRoot?.getElementById(`row-${id}`)?.scrollIntoView({ block: 'nearest' });
		this.bus.emit({ type: 'select', id, open });
	}
}

define('kb-army', KbArmy);

declare global {
	interface HTMLElementTagNameMap {
		'kb-army': KbArmy;
	}
}
