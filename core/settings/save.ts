import type { Settings } from '../cards/types.ts';
import { __ } from '../shared/i18n.ts';
import { LIMITS, type Limits } from '../shared/limits.ts';
import { databaseRoute } from '../publish/databases.ts';
import { loadCards, publish, publishSettings } from '../publish/index.ts';
import type { Progress, Summary, Transport } from '../publish/index.ts';
import { needsMarks } from '../publish/marks.ts';
import { Refusal } from '../shared/refusal.ts';
import { describeChanges } from './changes.ts';
import { convertCards, needsNewCards } from './convert.ts';
import { same } from './merge.ts';

const ATTEMPTS = 3;
const LONGEST_NOTE = 500;

export interface Saving {
	summary: Summary;
	/** The settings to publish over these. Asked again with the newest if someone else got in first. */
	edit: (live: Settings) => Settings;
	limits?: Limits;
	onProgress?: (progress: Progress) => void;
	/** Told of a revision that someone else made meanwhile. */
	onNewer?: (summary: Summary) => void;
}

/** Publishes a change of settings as one revision, with converted cards if its fields need them. */
export async function saveSettings(transport: Transport, saving: Saving): Promise<Summary> {
	let { summary } = saving;
	for (let attempt = 1; ; attempt++) {
		try {
			return await saveOver(transport, { ...saving, summary });
		} catch (error) {
			const lostRace = error instanceof Refusal && error.code === 'kingdom_builder_conflict';
			if (!lostRace) throw error;
			if (attempt === ATTEMPTS) {
				throw new Refusal(
					error.code,
					__('Someone else keeps changing this database. Wait a moment, then save again.'),
				);
			}
			summary = (await transport('GET', databaseRoute(summary.database))) as Summary;
			saving.onNewer?.(summary);
		}
	}
}

async function saveOver(transport: Transport, saving: Saving): Promise<Summary> {
	const { summary, edit, limits = LIMITS, onProgress } = saving;
	const live = summary.settings;
	const settings = edit(live);
	if (same(live, settings)) return summary;
	const note = noteOf(describeChanges(live, settings));
	const change = { slug: summary.database, base: summary.revision, settings, note };
	if (!needsNewCards(live, settings)) {
		const cards = needsMarks(settings) ? await loadCards(summary) : undefined;
		return publishSettings(transport, { ...change, cards });
	}
	const cards = convertCards(await loadCards(summary), live, settings);
	return publish(transport, { ...change, cards, limits, onProgress });
}

function noteOf(changes: string[]): string {
	const letters = [...(changes.join(' · ') || __('Settings changed'))];
	return letters.slice(0, LONGEST_NOTE).join('') + (letters.length > LONGEST_NOTE ? '…' : '');
}
