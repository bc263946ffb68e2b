import type { Card, Settings } from '../../core/cards/types.ts';
import { __ } from '../../core/i18n.ts';
import { giveNewIds, inherit } from '../../core/intake/ids.ts';
import { excerpt } from '../../core/intake/problems.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Amendment } from '../shared/amend.ts';
import { choicesOf, readCell } from './cells.ts';

export interface CardEdit {
	/** Absent for a new card. */
	id?: string;
	/** By key, only what the owner typed, so that someone else's change to another value is kept. */
	cells: Record<string, string>;
	/** Stops using the card's image from the media library. */
	dropImage?: boolean;
}

/** The database after one card is fixed or added, or nothing if the edit changes nothing. */
export function withEdit(cards: Card[], settings: Settings, edit: CardEdit): Amendment | undefined {
	const old = cards.find(({ id }) => id === edit.id);
	if (edit.id && !old) {
		throw new Refusal('card-gone', __('Someone else has deleted this card, so nothing was saved.'));
	}
	const others = cards.filter((card) => card !== old);
	const card = { ...old } as Card;
	for (const field of settings.fields) {
		card[field.key] = Object.hasOwn(edit.cells, field.key)
			? readCell(edit.cells[field.key], field, choicesOf(field, others), settings).value
			: (old?.[field.key] ?? null);
	}
	if (!card.name) throw new Refusal('no-name', __('Give the card a name.'));
	checkOwnId(card, old, others, settings);
	if (!old) return withNewCard(card, others, settings);

	const changed = differences(card, old, settings);
	const labels = changed.map(({ label }) => label);
	if (edit.dropImage && old._image) {
		card._image = null;
		labels.push(__('Image'));
	}
	if (!labels.length) return undefined;
	const edited = [...new Set([...(old._edited ?? []), ...changed.map(({ key }) => key)])];
	card._edited = edited.length ? edited : null;
	card._aliases = null;
	inherit(card, old);
	const note = __('Edited “%1$s”: %2$s', excerpt(card.name, 80), excerpt(labels.join(', '), 300));
	return { cards: [...others, card], settings, note };
}

/** The database after a card is deleted, or nothing if it is gone already. */
export function withoutCard(cards: Card[], settings: Settings, id: string): Amendment | undefined {
	const card = cards.find((one) => one.id === id);
	if (!card) return undefined;
	const withdrawn = [...new Set([...(settings.withdrawn ?? []), id])];
	return {
		cards: cards.filter((other) => other !== card),
		settings: { ...settings, withdrawn },
		note: __('Deleted “%s”', excerpt(card.name, 80)),
	};
}

function withNewCard(card: Card, others: Card[], settings: Settings): Amendment {
	// This also keeps a retry after a lost answer from adding the card twice.
	if (others.some((other) => !differences(card, other, settings).length)) {
		throw new Refusal(
			'card-exists',
			__('There is already a card “%s” with these same values. Change one, or cancel.', card.name),
		);
	}
	const keys = settings.fields.map(({ key }) => key);
	giveNewIds([card], others, {
		idField: settings.idField ?? null,
		keys,
		withdrawn: settings.withdrawn,
	});
	const withdrawn = settings.withdrawn?.filter((id) => id !== card.id);
	return {
		cards: [...others, { ...card, _edited: ['id'] }],
		settings: withdrawn ? { ...settings, withdrawn } : settings,
		note: __('Added “%s”', excerpt(card.name, 80)),
	};
}

/** Uploads recognize cards by the sheet's id column, so a value in it must stay one card's. */
function checkOwnId(card: Card, old: Card | undefined, others: Card[], { idField }: Settings) {
	if (!idField || card[idField] === null || card[idField] === old?.[idField]) return;
	const holder = others.find((other) => other[idField] === card[idField]);
	if (!holder) return;
	throw new Refusal(
		'id-taken',
		__('“%1$s” has the id “%2$s”. Give this card another.', holder.name, String(card[idField])),
	);
}

function differences(a: Card, b: Card, { fields }: Settings) {
	return fields.filter(({ key }) => JSON.stringify(a[key]) !== JSON.stringify(b[key] ?? null));
}
