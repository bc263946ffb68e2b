import type { HistoryEntry } from '../../core/publish/history.ts';
import { loadCards } from '../../core/publish/index.ts';
import { draftPatchNotes, type Note, patchBetween } from '../../core/revise/patch-notes.ts';
import { loadRecipe } from '../../core/revise/recipe.ts';
import type { Contents } from '../../core/revise/types.ts';
import { site } from '../shared/site.ts';
import { transport } from '../shared/transport.ts';

export interface Pair {
	from: HistoryEntry;
	to: HistoryEntry;
}

const contentsOf = async (entry: HistoryEntry): Promise<Contents> => ({
	settings: entry.settings,
	cards: await loadCards(entry),
});

/** Both revisions' cards, and what readers may be told of their difference. */
export async function loadPair({ from, to }: Pair) {
	const [before, after, recipe] = await Promise.all([
		contentsOf(from),
		contentsOf(to),
		loadRecipe(transport, to.database),
	]);
	return { before, after, patch: patchBetween(before, after, recipe) };
}

/** Makes a draft post with the notes, and goes to its editor. */
export async function openPatchNotes({ from, to }: Pair, notes: Note[]): Promise<void> {
	const draft = { slug: to.database, from: from.revision, to: to.revision, notes };
	const { editLink } = await draftPatchNotes(transport, { ...draft, limits: site.limits });
	location.assign(editLink);
}
