import { __ } from '../../core/shared/i18n.ts';
import {
	publish,
	type Progress,
	type Publication,
	type Summary,
} from '../../core/publish/index.ts';
import { saveRecipe, type Mode, type Plan, type Recipe } from '../../core/revise/index.ts';
import { site } from '../shared/site.ts';
import { transport } from '../shared/transport.ts';
import { afterPaint } from '../shared/working.tsx';
import type { IncomingFile } from './incoming.ts';

/** A finished upload. */
export interface Uploaded {
	summary: Summary;
	/** The choices that could not be saved, though the cards are live. */
	unsaved?: Recipe;
}

interface Sending {
	slug: string;
	base: string | null;
	plan: Pick<Plan, 'settings' | 'cards'>;
	source: IncomingFile;
	recipe: Recipe;
	mode: Mode;
	onProgress: (progress: Progress) => void;
}

export async function send({ plan, source, recipe, mode, ...rest }: Sending): Promise<Uploaded> {
	await afterPaint();
	const note = noteFor(source.name.slice(0, 200), rest.base ? mode : undefined);
	const { settings, cards } = plan;
	const choices = { ...recipe, url: source.url ?? recipe.url };
	return publishWithRecipe({ ...rest, settings, cards, note }, choices);
}

/** Publishes the cards, then saves how they were read for the next upload. */
export async function publishWithRecipe(
	publication: Publication,
	recipe: Recipe | null,
): Promise<Uploaded> {
	const summary = await publish(transport, { ...publication, limits: site.limits });
	if (!recipe) return { summary };
	return saveRecipe(transport, publication.slug, recipe).then(
		() => ({ summary }),
		() => ({ summary, unsaved: recipe }),
	);
}

function noteFor(name: string, mode?: Mode): string {
	if (!mode) return __('First upload: %s', name);
	return mode === 'update'
		? __('Added and updated cards: %s', name)
		: __('Replaced the cards: %s', name);
}
