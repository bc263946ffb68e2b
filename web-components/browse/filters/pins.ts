import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { lookOf } from '../../../core/cards/looks.ts';
import type { Field } from '../../../core/cards/types.ts';
import {
	isPressed,
	type PinValue,
	pinValues,
	pressPin,
	shareRoom,
} from '../../../core/search/pins.ts';
import { __ } from '../../../core/shared/i18n.ts';
import { LIMITS } from '../../../core/shared/limits.ts';
import { base } from '../../shared/base.styles.ts';
import { BusLink } from '../../shared/bus.ts';
import { define } from '../../shared/define.ts';
import { icon } from '../../shared/icons.ts';
import { lookStyles } from '../looks.styles.ts';
import { badge } from '../looks.ts';
import type { BrowseChannel, BrowseState } from '../state.ts';
import { styles } from './pins.styles.ts';

/** In em. A narrower line scrolls sideways, rather than offer only a value or two. */
const LEAST_ROOM = 38;
const TOGGLE = 3;

const textWidth = (text: PinValue): number => Math.min(11, String(text).length * 0.47);
const pinWidth = (field: Field, value: PinValue): number =>
	Math.max(2.4, textWidth(value) + (lookOf(field, value) ? 2.6 : 1.4));

/**
 * The pinned fields' values as buttons, on one line that opens out if they need more.
 *
 * @csspart button - Every button.
 */
export class KbPins extends LitElement {
	static override styles = [base, lookStyles, styles];
	static override properties = {
		bus: { attribute: false },
		open: { type: Boolean, reflect: true },
		width: { state: true },
	};

	declare bus: BrowseChannel;
	declare private open: boolean;
	/** In em. */
	declare private width: number;
	private readonly observer = new ResizeObserver(() => this.measure());

	constructor() {
		super();
		new BusLink<BrowseState>(this, ['filters', 'offered', 'index']);
	}

	override connectedCallback(): void {
		super.connectedCallback();
		this.measure();
		this.observer.observe(this);
	}

	override disconnectedCallback(): void {
		super.disconnectedCallback();
		this.observer.disconnect();
	}

	private measure(): void {
		this.width = Math.floor(this.offsetWidth / parseFloat(getComputedStyle(this).fontSize));
	}

	override render(): unknown {
		const { index, offered, filters } = this.bus.state;
		const values = JSON.stringify(filters.filter(({ op }) => op === 'is'));
		// Typing makes a new array of filters at every key.
		return guard([index, offered, values, this.open, this.width], () => this.renderLine());
	}

	override updated(): void {
		// One stop for Tab, which stays where the arrow keys left it.
		const { buttons } = this;
		if (buttons.length && buttons.every(({ tabIndex }) => tabIndex < 0)) buttons[0].tabIndex = 0;
	}

	private get buttons(): HTMLButtonElement[] {
		return [...this.renderRoot.querySelectorAll('button')];
	}

	private renderLine(): TemplateResult {
		const { index, offered } = this.bus.state;
		const fields = offered
			.filter(({ pinned, type }) => pinned && type !== 'text')
			.slice(0, LIMITS.pinnedFields)
			.map((field) => ({ field, ...pinValues(index, field) }))
			.filter(({ values }) => values.length);
		const widths = fields.map(({ field, ranked }) => ranked.map((value) => pinWidth(field, value)));
		const labels = fields.map(
			({ field }) => 0.5 + (field.type === 'number' ? textWidth(field.label) + 0.5 : 0),
		);
		const sum = (numbers: number[]): number => numbers.reduce((all, one) => all + one, 0);
		const fits = sum([...widths.flat(), ...labels]) <= this.width;
		const room = Math.max(LEAST_ROOM, this.width - TOGGLE) - sum(labels);
		const taken = shareRoom(widths, fits || this.open ? Infinity : room);
		const toggle = __('All values');
		return html`<div role="toolbar" aria-label=${__('Quick filters')} @keydown=${this.moveAlong} @focusin=${this.holdStop}>
			<div class="line ${fits ? '' : 'long'}">
				${fields.map(({ field, values, ranked }, at) => {
					const shown = new Set(ranked.slice(0, taken[at]));
					return this.renderField(
						field,
						values.filter((value) => shown.has(value)),
					);
				})}
			</div>
			${
				fits && !this.open
					? nothing
					: html`<button
						class="quiet square toggle"
						part="button"
						tabindex="-1"
						title=${toggle}
						aria-label=${toggle}
						aria-expanded=${!!this.open}
						@click=${() => (this.open = !this.open)}
					>
						${icon('open')}
					</button>`
			}
		</div>`;
	}

	private renderField(field: Field, values: PinValue[]): TemplateResult {
		const { index, filters } = this.bus.state;
		return html`<div role="group" aria-label=${field.label}>
			<span class="label muted" aria-hidden="true" ?hidden=${!this.open && field.type !== 'number'}>${field.label}</span>
			${values.map((value) => {
				const look = lookOf(field, value);
				return html`<button
					class="pin"
					part="button"
					tabindex="-1"
					title="${field.label}: ${value}"
					aria-pressed=${isPressed(index, filters, field, value)}
					.style=${look?.color ? `--_own:${look.color}` : ''}
					@click=${() => this.press(field, value)}
				>
					${badge(look)}<span>${value}</span>
				</button>`;
			})}
		</div>`;
	}

	private press(field: Field, value: PinValue): void {
		const { index, filters } = this.bus.state;
		this.bus.emit({ type: 'filter', filters: pressPin(index, filters, field, value) });
	}

	private holdStop({ target }: Event): void {
		if (!(target instanceof HTMLButtonElement)) return;
		for (const button of this.buttons) button.tabIndex = button === target ? 0 : -1;
	}

	private moveAlong(event: KeyboardEvent): void {
		const { buttons } = this;
		const at = buttons.indexOf(event.target as HTMLButtonElement);
		const forward = this.matches(':dir(rtl)') ? -1 : 1;
		const next = { ArrowRight: at + forward, ArrowLeft: at - forward, Home: 0, End: -1 }[event.key];
		if (next === undefined || event.altKey || event.metaKey) return;
		event.preventDefault();
		buttons.at(next % buttons.length)?.focus();
	}
}

define('kb-pins', KbPins);

declare global {
	interface HTMLElementTagNameMap {
		'kb-pins': KbPins;
	}
}
