import { Catalog } from '../../core/cards/catalog.ts';
import { readSpreadsheet } from '../../core/intake/index.ts';
import {
	listDatabases,
	loadCards,
	publish,
	type Summary,
	type Transport,
} from '../../core/publish/index.ts';
import { characterLink } from '../../core/spellbook/links-and-files.ts';
import { SpellList } from '../../core/spellbook/spell-list.ts';
import { RULE_SETS } from '../../presets/spellbook/index.ts';
import { evoker, scholar } from './characters.ts';

export const DEMO_SPELLS = 'demo-spells';

export interface DemoPage {
	slug: string;
	title: string;
	content: string;
}

/** Publishes the invented 3.5 spells, unless they are there. `csv` is `demo/spellbook/spells.csv`. */
export async function installDemoSpells(transport: Transport, csv: Uint8Array): Promise<Summary> {
	const earlier = (await listDatabases(transport)).find(({ database }) => database === DEMO_SPELLS);
	if (earlier) return earlier;
	const { settings, cards } = await readSpreadsheet(csv);
	const marked = { ...settings, title: 'Demo spells (invented)', purpose: 'reference' as const };
	return publish(transport, { slug: DEMO_SPELLS, base: null, settings: marked, cards });
}

async function page(summary: Summary, key: string, example: typeof evoker): Promise<DemoPage> {
	const { database } = summary;
	const rules = RULE_SETS.find((each) => each.key === key)!;
	const list = new SpellList(new Catalog({ manifest: summary, cards: await loadCards(summary) }));
	const attributes = {
		database,
		rules: key,
		example: characterLink({ database, rules }, example(rules, list)),
	};
	// Two hyphens would end the block's comment.
	const json = JSON.stringify(attributes).replaceAll('--', '\\u002d\\u002d');
	return {
		slug: `spellbook-${key.replace('.', '')}`,
		title: `Spellbook (${rules.name})`,
		content: `<!-- wp:kingdom-builder/spellbook ${json} /-->`,
	};
}

/** A page for each rule set, on which a first-time visitor finds a wizard. */
export function demoPages(invented: Summary, srd: Summary): Promise<DemoPage[]> {
	return Promise.all([page(invented, '3.5', evoker), page(srd, '5e', scholar)]);
}
