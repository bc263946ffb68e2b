import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Transport } from '../../core/publish/index.ts';
import { demoPages, installDemoSpells } from '../../demo/spellbook/install.ts';
import { installSpells } from '../../presets/reference/install.ts';
import { builtContent } from '../content/build.ts';
import { ROOT } from '../paths.ts';
import { publishPages } from './pages.ts';

/**
 * Publishes both spell lists, and returns PHP that gives each a page unless it has one.
 *
 * @param template The blocks that a block theme puts around each page's content.
 */
export async function spellbookPages(transport: Transport, template: string): Promise<string> {
	const invented = await installDemoSpells(
		transport,
		readFileSync(join(ROOT, 'demo/spellbook/spells.csv')),
	);
	const pages = await demoPages(invented, await installSpells(transport, builtContent));
	return `update_option( 'kingdom_builder_spellbook', true ); ${publishPages(pages, template)}`;
}
