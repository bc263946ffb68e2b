import type { Card, Row, Value } from '../cards/types.ts';
import { cutChunks, jsonBytes } from '../publish/chunks.ts';
import { databaseRoute } from '../publish/databases.ts';
import type { Transport } from '../publish/types.ts';
import { listedTest } from '../rules/layout.ts';
import { __ } from '../shared/i18n.ts';
import { LIMITS, type Limits } from '../shared/limits.ts';
import { Refusal } from '../shared/refusal.ts';
import { diffCards, valueOf } from './difference.ts';
import type { CellChange, Contents, Recipe } from './types.ts';

/** How many of a new card's values are told. */
const TRAITS = 4;

export type Note = [
	name: string,
	id: string,
	kind: 'changed' | 'renamed' | 'added' | 'removed',
	key: string | null,
	before: Value,
	after: Value,
];

export interface Patch {
	notes: Note[];
	/** The removals that may hide a spoiler: of cards deleted by hand, or perhaps left out of an upload. */
	doubtful: Note[];
}

/** What readers may be told of the difference between two revisions. */
export function patchBetween(before: Contents, after: Contents, recipe: Recipe | null): Patch {
	const { added, removed, changed, fieldsAdded } = diffCards(listed(before), listed(after));
	const isTold = ({ key, from, to }: CellChange) =>
		key.startsWith('_') ? isNewImage(from, to) : !fieldsAdded.some((field) => field.key === key);
	const changes = changed.flatMap(({ after: { name, id }, cells }) =>
		cells.filter(isTold).map(({ key, from, to }): Note => {
			if (key.startsWith('_')) return [name, id, 'changed', key, null, null];
			return [name, id, key === 'name' ? 'renamed' : 'changed', key, from, to];
		}),
	);
	const arrivals = added.flatMap((card): Note[] => [
		[card.name, card.id, 'added', null, null, null],
		...after.settings.fields
			.filter(({ key, type }) => type !== 'text' && valueOf(card, key) !== null)
			.slice(0, TRAITS)
			.map(({ key }): Note => [card.name, card.id, 'added', key, null, valueOf(card, key)]),
	]);

	const present = new Set(after.cards.map(({ id }) => id));
	const withdrawn = new Set(after.settings.withdrawn);
	// The column that rows are left out by may be private, so any missing card could be such a row.
	const skipsRows = !!recipe?.skipRows?.some(({ values }) => values.length);
	const removals = (areDoubtful: boolean) =>
		removed
			.filter(({ id }) => !present.has(id) && (skipsRows || withdrawn.has(id)) === areDoubtful)
			.map(({ name, id }: Card): Note => [name, id, 'removed', null, null, null]);
	return { notes: [...changes, ...arrivals, ...removals(false)], doubtful: removals(true) };
}

const listed = ({ settings, cards }: Contents): Contents => ({
	settings,
	cards: cards.filter(listedTest(settings)),
});

/** By the attachment, since moving the site changes every address. */
const isNewImage = (from: Value, to: Value): boolean =>
	Array.isArray(to) && to[0] !== (from as string[] | null)?.[0];

interface Draft {
	slug: string;
	/** The revisions' tokens. */
	from: string;
	to: string;
	notes: Note[];
	limits?: Limits;
}

/** Stores the notes on the site, and makes a draft post that shows them. */
export async function draftPatchNotes(
	transport: Transport,
	{ slug, from, to, notes, limits = LIMITS }: Draft,
): Promise<{ id: number; editLink: string }> {
	if (!notes.length) {
		throw new Refusal(
			'no-patch',
			__(
				'These revisions differ in no card that readers may be told of. Press Compare to choose two others.',
			),
		);
	}
	// They travel as chunks, whose rows each start with an id of their own.
	const rows = notes.map((note, place): Row => [String(place), ...note]);
	if (jsonBytes(rows) > limits.patchNotesBytes) {
		throw new Refusal(
			'patch-too-large',
			__(
				'These changes hold more than %s MB of text, which is the limit for patch notes. Choose two revisions that are closer together.',
				limits.patchNotesBytes / 1e6,
			),
		);
	}
	const route = databaseRoute(slug);
	const chunks: string[] = [];
	for (const chunk of cutChunks(rows, limits.chunkBytes)) {
		const stored = await transport('POST', `${route}/chunks`, { rows: chunk });
		chunks.push((stored as { hash: string }).hash);
	}
	const draft = await transport('POST', `${route}/patch-notes`, { from, to, chunks });
	return draft as { id: number; editLink: string };
}
