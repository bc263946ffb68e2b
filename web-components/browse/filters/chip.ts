import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { hasFeature } from '../../../core/cards/features.ts';
import { lookOf } from '../../../core/cards/looks.ts';
import type { Field } from '../../../core/cards/types.ts';
import { findField, showValue } from '../../../core/cards/values.ts';
import { __ } from '../../../core/shared/i18n.ts';
import type { Bounds, Filter } from '../../../core/search/filter.ts';
import type { BrowseState } from '../state.ts';
import { icon, iconButton } from '../../shared/icons.ts';
import { badge } from '../looks.ts';
import { wordingOf } from '../wording.ts';
import { counts } from './on-demand.ts';

interface Chip {
	filter: Filter;
	/** The id of the control that holds the value. */
	id: string;
	state: BrowseState;
	change: (filter: Filter) => void;
	remove: () => void;
}

interface Choice {
	text: string;
	filter: Filter;
	chosen: boolean;
	/** The text with the number of matches. */
	counted?: string;
}

/** One filter, edited in place. */
export function chip(parts: Chip): TemplateResult {
	const { filter, id, state, change, remove } = parts;
	const { settings } = state.catalog;
	const field = findField(settings, filter.field);
	const label = field?.label ?? __('Name or text');
	const hasModes = hasFeature(settings, 'ranges') || filter.not || filter.op === 'range';
	const type = ({ target }: Event): void =>
		change({ ...filter, op: 'contains', value: (target as HTMLInputElement).value });
	return html`<li part="filter" class=${filter.not ? 'not' : ''}>
		<label for=${id}>${label}</label>
		${hasModes ? menu(modes(filter, field), change, 'mode', __('How %s is matched', label)) : nothing}
		${
			filter.op === 'contains'
				? html`<input
					id=${id}
					type="text"
					dir="auto"
					autocomplete="off"
					spellcheck="false"
					placeholder=${hasModes ? '…' : __('contains…')}
					.value=${live(filter.value)}
					@input=${type}
				/>`
				: field && valueMenus(parts, filter, field)
		}
		${iconButton('close', __('Remove the %s filter', label), remove)}
	</li>`;
}

/** The value is carried over where the other mode can hold it. */
function modes(filter: Filter, field?: Field): Choice[] {
	const pair = (like: Filter, yes: string, no: string): Choice[] =>
		[false, true].map((not) => ({
			text: not ? no : yes,
			filter: { ...like, not },
			chosen: like.op === filter.op && not === !!filter.not,
		}));
	if (filter.op === 'contains') return pair(filter, __('has'), __('lacks'));
	const value = filter.op === 'is' ? filter.value : (filter.value[0] ?? filter.value[1] ?? '');
	const bounds: Bounds =
		filter.op === 'range' ? filter.value : [typeof value === 'number' ? value : null, null];
	return [
		...pair({ ...filter, op: 'is', value }, __('is'), __('is not')),
		...(field?.type === 'number'
			? // translators: As in "Gold from 2 to 4".
				pair({ ...filter, op: 'range', value: bounds }, __('from'), __('not from'))
			: []),
	];
}

function valueMenus(
	{ id, state, change }: Chip,
	filter: Filter & { op: 'is' | 'range' },
	field: Field,
): TemplateResult {
	const { settings } = state.catalog;
	const facet = state.index.facet(field);
	const count = hasFeature(settings, 'counts') ? counts?.counter(state.result, filter) : undefined;
	const choice = (text: string, value: Filter['value'], chosen: boolean): Choice => ({
		text,
		chosen,
		filter: { ...filter, value } as Filter,
		counted: count && wordingOf(state).option(count(value), text),
	});
	// A new revision may lack the chosen value; the menu must still show what is filtered for.
	if (filter.op === 'is') {
		const choices = [...new Set(['', ...facet.options, filter.value])].map((option) => {
			const text = option === '' ? __('Any') : showValue(option, settings.nullLabel);
			return choice(text, option, option === filter.value);
		});
		return menu(choices, change, 'value', undefined, id, badge(lookOf(field, filter.value)));
	}
	const [low, high] = filter.value;
	const numbers = [...new Set([...facet.numbers, low, high])].filter((number) => number !== null);
	const ends = [null, ...numbers.sort((a, b) => a - b)];
	const lows = ends.map((end) => choice(String(end ?? __('Any')), [end, high], end === low));
	const highs = ends.map((end) => choice(String(end ?? __('Any')), [low, end], end === high));
	return html`${menu(lows, change, 'value', __('Lowest %s', field.label), id)}
		<span class="to muted">${__('to')}</span>
		${menu(highs, change, 'value', __('Highest %s', field.label))}`;
}

/** The browser's own menu, laid unseen over its choice, so that the counts show only when it opens. */
function menu(
	choices: Choice[],
	change: Chip['change'],
	kind: 'mode' | 'value',
	label?: string,
	id?: string,
	sign?: unknown,
): TemplateResult {
	const choose = ({ target }: Event): void =>
		change(choices[(target as HTMLSelectElement).selectedIndex].filter);
	return html`<span class="menu ${kind}">
		${sign}<span aria-hidden="true">${choices.find(({ chosen }) => chosen)?.text}</span>${icon('open')}
		<select id=${id ?? nothing} aria-label=${label ?? nothing} @change=${choose}>
			${choices.map(
				({ text, chosen, counted }) =>
					html`<option value=${text} .selected=${live(chosen)}>${counted ?? text}</option>`,
			)}
		</select>
	</span>`;
}
