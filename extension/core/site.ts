import { fold } from '../../core/cards/fold.ts';
import { readable } from '../../core/cards/plain-text.ts';
import { inWords } from '../../core/cards/symbols.ts';
import type { Card, Settings } from '../../core/cards/types.ts';
import type { Metric, Stats } from './types.ts';

/** A name as it survives in a file name, as in php/Cards/Query.php. */
const letters = (name: string) => fold(name).replace(/[^\p{L}\p{N}]/gu, '') || fold(name);

/** The best of the cards that a site's `named` finds: a name outranks a former one, and that an id. */
export function cardCalled(handle: string, cards: Card[]): Card | undefined {
	return (
		cards.find(({ name }) => fold(name) === fold(handle)) ??
		cards.find(({ name }) => letters(name) === letters(handle)) ??
		cards.find(({ _aliases }) => _aliases?.some((alias) => letters(alias) === letters(handle))) ??
		cards.find(({ id }) => id === handle) ??
		cards.find(({ id }) => letters(id) === letters(handle))
	);
}

const shownFields = ({ fields, imageField, backField }: Settings) =>
	fields.filter(({ key }) => !['name', imageField, backField].includes(key));

export function cardStats(card: Card, settings: Settings): Stats {
	const fields = shownFields(settings).map((field) => ({
		path: field.key,
		label: field.label,
		value: inWords(readable(card, field, settings.nullLabel), settings.symbols),
	}));
	return { name: card.name, scores: [], totalPoints: null, averages: {}, fields };
}

export function fieldMetrics(settings: Settings): Metric[] {
	return shownFields(settings).map(({ key, label }) => ({ kind: 'field', path: key, label }));
}
