import type { Manifest, Rule, Settings } from '../../../core/cards/types.ts';
import { setTranslations, type Translations } from '../../../core/shared/i18n.ts';
import { giveWay } from '../../../web-components/shared/slices.ts';
import { readPart } from '../../shared/view/markup.ts';
import { showVerdict } from './show.ts';

/** By revision, so that the lists of one game share its parsed rules. */
const known = new Map<string, Settings>();

async function withRules({ revision, settings }: Manifest): Promise<Settings> {
	if (!known.has(revision)) {
		const rules = await readPart<Rule[]>(document.body, `army-rules-${revision}`);
		// Without its rules, any list would pass.
		if (!rules) throw new ReferenceError('The page’s footer lacks the rules.');
		known.set(revision, { ...settings, rules });
	}
	return known.get(revision)!;
}

/** Judges a page's lists by the rules in its footer. A row that fails goes on saying that it is unchecked. */
export async function showVerdicts(rows: Iterable<HTMLElement>): Promise<void> {
	const translations = await readPart<Translations>(document.body, 'army-translations');
	if (translations) setTranslations(translations);
	for (const row of rows) {
		await showVerdict(row, withRules).catch(reportError);
		await giveWay();
	}
}
