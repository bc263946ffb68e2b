import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Card, Field } from '../../../core/cards/types.ts';
import { __ } from '../../../core/shared/i18n.ts';
import { type Entries, valueName, valueTitle } from '../../../core/reference/entries.ts';
import { renderMarkup } from '../../browse/card-face/markup.ts';
import { withSymbols } from '../../browse/symbols.ts';
import type { ReferenceContext, ReferenceView } from '../context.ts';
import { summary } from './browse.ts';
import { missingView, noteButton, upTo } from './frame.ts';
import { addToListButton, addToListPanel } from './add-to-list.ts';
import { type OnRoll, withDice } from './text.ts';

export function entryView(sheet: ReferenceContext): ReferenceView {
	const { entries, navigation, rolls } = sheet;
	const card = entries?.catalog.get(navigation.place.id ?? '');
	if (!entries || !card) {
		return missingView(
			sheet.loading,
			__('There is no entry at this address. It may have been deleted.'),
		);
	}
	const title = entries.catalog.label(card);
	const item = { kind: 'entry', id: card.id, name: title } as const;
	return {
		title,
		subtitle: summary(entries, card),
		up: wayBack(sheet, entries, card),
		body: html`<div class="buttons">
				${noteButton(navigation, () => ({ title, body: wholeEntry(entries, card) }))} ${addToListButton(sheet, item)}
			</div>
			${addToListPanel(sheet, item)}
			${guard([entries, card], () => wholeEntry(entries, card, (formula) => rolls.dice(formula, title)))}`,
	};
}

/** To the search or the list that it was chosen from, else to its group. */
function wayBack(
	{ navigation: { origin } }: ReferenceContext,
	entries: Entries,
	card: Card,
): ReferenceView['up'] {
	if (origin && ['browse', 'group', 'list', 'shared'].includes(origin.view))
		return upTo(origin, __('the list'));
	const group = entries.groupOf(card);
	return group
		? upTo({ view: 'group', id: group.id }, valueTitle(entries.groupField!, group.value))
		: upTo({ view: 'browse' }, entries.catalog.settings.title);
}

function wholeEntry(
	{ facts, prose, catalog: { settings } }: Entries,
	card: Card,
	onRoll?: OnRoll,
): TemplateResult {
	const filled = ({ key }: Field) => (card[key] ?? null) !== null;
	const show = (words: string) => withDice(withSymbols(words, settings), onRoll);
	const text = (field: Field) => {
		const value = valueName(field, card[field.key]);
		return field.markup ? renderMarkup(value, field.markup, show, settings.symbols) : show(value);
	};
	const fact = (field: Field) =>
		html`<div class=${String(card[field.key]).length > 24 ? 'long' : ''}><dt>${field.label}</dt><dd>${text(field)}</dd></div>`;
	const passage = (field: Field) =>
		html`${field === prose[0] ? nothing : html`<h3>${field.label}</h3>`}<div class=${field.markup ? 'rich' : 'plain'}>${text(field)}</div>`;
	return html`<div class="whole">
		${facts.some(filled) ? html`<dl>${facts.filter(filled).map(fact)}</dl>` : nothing}
		<div class="prose">${prose.filter(filled).map(passage)}</div>
	</div>`;
}
