import { convertedNote } from '../cards/art-values.ts';
import { fold } from '../cards/fold.ts';
import { inRowOrder, withRowOrder } from '../cards/row-order.ts';
import type { Card, Settings } from '../cards/types.ts';
import { findField } from '../cards/values.ts';
import { giveNewIds, inherit } from '../intake/ids.ts';
import { retype } from '../intake/retype.ts';
import type { Reading } from '../intake/types.ts';
import { conversionsOf } from '../settings/convert.ts';
import { cautionsFor, recipeCautions } from './cautions.ts';
import { diffCards, valueOf } from './difference.ts';
import { emptiedCautions, hasColumn } from './emptied.ts';
import { findRenames } from './renames.ts';
import { reprintTest } from './reprints.ts';
import type { Contents, Plan, Rename, Upload } from './types.ts';

/** Works out what an upload would publish. It changes none of its arguments. */
export function planUpload(upload: Upload): Plan {
	const { live, reading, mode, attended } = upload;
	const { demo, withdrawn, ...settings } = reading.settings;
	if (!live) {
		const contents = { settings, cards: reading.cards };
		const difference = diffCards({ settings: { ...settings, fields: [] }, cards: [] }, contents);
		const cautions = recipeCautions(reading);
		return { ...contents, uploaded: reading.cards, lacking: [], difference, renames: [], cautions };
	}
	const retyped = { settings: live.settings, cards: withTypesOf(settings, live) };
	const olds = new Map(retyped.cards.map((card) => [card.id, card]));
	const uploaded = reading.cards.map((card) => ({ ...card }));
	if (mode === 'update' && !reading.hasIds) setApartNamesakes(uploaded, olds, reading, live);

	const renames = renamesOf(uploaded, olds, upload, live);
	for (const { before, after, accepted } of renames) if (accepted) inherit(after, before);

	const keys = settings.fields.map(({ key }) => key);
	const silent = mode === 'update' ? keys.filter((key) => !hasColumn(reading, key)) : [];
	for (const card of uploaded) carryOver(card, olds.get(card.id), silent);
	const ids = new Set(uploaded.map(({ id }) => id));
	const lacking = retyped.cards.filter(({ id }) => !ids.has(id));
	const cards = [...(mode === 'update' ? lacking.map((old) => keep(old, keys)) : []), ...uploaded];

	const stillWithdrawn = live.settings.withdrawn?.filter((id) => !ids.has(id));
	const contents = {
		settings: withRowOrder(
			stillWithdrawn?.length ? { ...settings, withdrawn: stillWithdrawn } : settings,
			// A file with only some of the rows moves none, and its new ones come last.
			mode === 'update' && lacking.length
				? [...inRowOrder(live.cards, live.settings), ...uploaded.filter(({ id }) => !olds.has(id))]
				: cards,
		),
		cards,
	};
	const difference = diffCards(live, contents);
	const cautions = [
		...(attended ? emptiedCautions(retyped, { ...contents, uploaded }, reading) : []),
		...cautionsFor(retyped, difference),
		...recipeCautions(reading),
	];
	return { ...contents, uploaded, lacking, difference, renames, cautions };
}

function withTypesOf(settings: Settings, live: Contents): Card[] {
	const retyped = live.settings.fields.reduce(
		(cards, field) => retype(cards, field, findField(settings, field.key) ?? field, settings),
		live.cards,
	);
	if (!conversionsOf(live.settings, settings).length) return retyped;
	// The note is public, so it must not keep the values of a column that is now left out.
	const keys = settings.fields.map(({ key }) => key);
	return retyped.map((card, place) =>
		card._printed
			? { ...card, _printed: convertedNote(live.cards[place], keep(card, keys)) }
			: card,
	);
}

/** Whether the sheet's own id column says that these are two cards. */
function haveOtherIds(card: Card, old: Card, { idField }: Settings): boolean {
	const [own, former] = [card, old].map((each) => (idField ? valueOf(each, idField) : null));
	return own !== null && former !== null && String(own) !== String(former);
}

/** The reader lets a name outlive its id, as when a sheet is renumbered. An expansion is not that. */
function setApartNamesakes(
	cards: Card[],
	olds: Map<string, Card>,
	{ settings }: Reading,
	live: Contents,
): void {
	const isReprint = reprintTest(cards, [...olds.values()], settings);
	for (const card of cards) {
		const old = olds.get(card.id);
		if (!old || !(haveOtherIds(card, old, settings) || isReprint(card, old))) continue;
		card.id = '';
		delete card._aliases;
	}
	giveNewIds(cards, live.cards, {
		idField: settings.idField ?? null,
		keys: settings.fields.map(({ key }) => key),
		withdrawn: live.settings.withdrawn,
	});
}

/** The owner's pairs, then the likely renames of other cards. */
function renamesOf(
	cards: Card[],
	olds: Map<string, Card>,
	upload: Upload,
	live: Contents,
): Rename[] {
	const { reading, mode, attended, renames = {}, pairs = {} } = upload;
	const ids = new Set(cards.map(({ id }) => id));
	const added = new Map(cards.filter(({ id }) => !olds.has(id)).map((card) => [card.id, card]));
	const answers = new Map(Object.entries(renames));
	const taken = new Set<Card>();
	function rename(before: Card | undefined, after: Card | undefined, suggested: boolean) {
		if (!before || !after || ids.has(before.id) || taken.has(before) || taken.has(after)) return [];
		taken.add(before).add(after);
		// An expansion is full of cards that resemble older ones, and they must not replace them.
		const accepted = answers.get(before.id) ?? (!suggested || mode === 'replace');
		return [{ before, after, accepted, suggested }];
	}
	const likely = mode === 'replace' || attended ? likelyRenames(cards, olds, reading, live) : [];
	return [
		...Object.entries(pairs).flatMap(([from, to]) => rename(olds.get(from), added.get(to), false)),
		...likely.flatMap(([before, after]) => rename(before, after, true)),
	];
}

function likelyRenames(cards: Card[], olds: Map<string, Card>, reading: Reading, live: Contents) {
	const ids = new Set(cards.map(({ id }) => id));
	const withdrawn = new Set(live.settings.withdrawn);
	const all = [...olds.values()];
	const keys = live.settings.fields
		.map(({ key }) => key)
		.filter((key) => key !== 'name' && hasColumn(reading, key));
	return findRenames(
		all.filter(({ id }) => !ids.has(id)),
		cards.filter(({ id }) => !olds.has(id) && !withdrawn.has(id)),
		all,
		keys,
	).filter(
		([old, card]) =>
			fold(old.name) !== fold(card.name) && !haveOtherIds(card, old, reading.settings),
	);
}

/** Gives an uploaded card what a sheet cannot hold, and the values that this one is silent on. */
function carryOver(card: Card, old: Card | undefined, silent: string[]): void {
	if (!old) return;
	if (old._aliases || old.name !== card.name) inherit(card, old);
	if (old._image) card._image = old._image;
	if (old._image && old._printed) card._printed = old._printed;
	if (old._back) card._back = old._back;
	for (const key of silent) card[key] = valueOf(old, key);
	const edited = old._edited?.filter((key) => silent.includes(key));
	if (edited?.length) card._edited = edited;
}

/** A live card that the file lacks, with the new settings' fields. */
function keep(old: Card, keys: string[]): Card {
	const card: Card = { id: old.id, name: old.name };
	carryOver(card, old, keys);
	if (old._edited?.includes('id')) card._edited = ['id', ...(card._edited ?? [])];
	return card;
}
