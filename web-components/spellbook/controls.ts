import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { __ } from '../../core/shared/i18n.ts';
import { LIMITS } from '../../core/shared/limits.ts';
import { icon } from '../shared/icons.ts';
import type { SpellbookSession } from './session.ts';

/** `label` is for screen readers, and `repeats` lets both halves of a double-click count. */
export function button(
	text: unknown,
	click: () => void,
	{ label = '', look = '', repeats = false } = {},
): TemplateResult {
	return html`<button type="button" class=${look} part="button" data-action=${repeats ? 'repeat' : nothing} aria-label=${label || nothing} @click=${click}>${text}</button>`;
}

export function checkbox(
	label: string,
	on: boolean,
	set: (on: boolean) => void,
	role?: 'switch',
): TemplateResult {
	const change = ({ target }: Event): void => set((target as HTMLInputElement).checked);
	return html`<label class="check">
		<input type="checkbox" role=${role ?? nothing} .checked=${live(on)} @change=${change} /><span>${label}</span>
	</label>`;
}

export const toggled = <T>(list: T[], item: T, on: boolean): T[] => [
	...list.filter((each) => each !== item),
	...(on ? [item] : []),
];

const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

/** Labelled fields that write to a dialog's draft, and show the dialog again. */
export function fieldsFor({ update }: SpellbookSession) {
	const field = (label: string, control: TemplateResult, look = ''): TemplateResult =>
		html`<label class="field ${look}"><span>${label}</span>${control}</label>`;
	const then =
		<T>(set: (value: T) => unknown) =>
		(value: T): void => {
			set(value);
			update();
		};
	return {
		/** @param list The id of a list of suggestions. */
		text: (label: string, value: string, set: (value: string) => unknown, list?: string) =>
			field(
				label,
				html`<input dir="auto" autocomplete="off" maxlength=${list ? nothing : LIMITS.armyName} list=${list ?? nothing} .value=${live(value)} @input=${(event: Event) => then(set)(valueOf(event))} />`,
			),
		number: (
			label: string,
			value: number,
			[min, max]: number[],
			set: (value: number) => unknown,
		) => {
			const input = ({ target }: Event): void =>
				then(set)((target as HTMLInputElement).valueAsNumber);
			return field(
				label,
				html`<input type="number" required min=${min} max=${max} .value=${Number.isNaN(value) ? '' : String(value)} @input=${input} />`,
				'short',
			);
		},
		select: (
			label: string,
			value: string,
			options: [value: string, text: string][],
			set: (value: string) => unknown,
		) =>
			field(
				label,
				html`<select aria-label=${label} @change=${(event: Event) => then(set)(valueOf(event))}>
					${options.map(([key, text]) => html`<option value=${key} .selected=${live(key === value)}>${text}</option>`)}
				</select>`,
			),
		check: (label: string, on: boolean, set: (on: boolean) => unknown) =>
			checkbox(label, on, then(set)),
	};
}

/** A dialog's fields above its main button, which Enter also presses. */
export function form(
	content: unknown,
	action: string,
	submit: () => void,
	others: unknown = nothing,
): TemplateResult {
	const handle = (event: Event): void => {
		event.preventDefault();
		submit();
	};
	return html`<form class="stack" @submit=${handle}>
		${content}
		<div class="buttons end">${others}<button class="primary" part="button">${action}</button></div>
	</form>`;
}

const MOST_PIPS = 12;

/** Slots or uses as dots: full while they can be cast, hollow when spent, dashed when unfilled. */
export function pips(left: number, total: number, unfilled = 0): TemplateResult {
	const look = (place: number): string =>
		place < left ? 'full' : place < total - unfilled ? '' : 'open';
	const dots = Array.from(
		{ length: total > MOST_PIPS ? 0 : total },
		(_, place) => html`<i class=${look(place)}></i>`,
	);
	return html`<span class="pips" aria-hidden="true">${dots}</span><span class="tally">${__('%1$s of %2$s left', left, total)}</span>`;
}

export const warning = (text: string): TemplateResult =>
	html`<p class="warning" part="warnings">${icon('warning')}<span>${text}</span></p>`;
