import type { Settings } from '../core/cards/types.ts';
import { __ } from '../core/shared/i18n.ts';
import { readSpreadsheet } from '../core/intake/index.ts';
import { listDatabases, publish, type Summary, type Transport } from '../core/publish/index.ts';
import { withCommunityOf } from '../core/settings/features.ts';
import { Refusal } from '../core/shared/refusal.ts';
import { PRESETS } from '../presets/index.ts';
import { withLooks } from './looks.ts';
import { demoStarters } from './starters.ts';

export const DEMO_SLUG = 'demo';

export interface DemoSource {
	/** The bytes of `demo/cards.csv`. */
	csv: Uint8Array;
	/** The address of the plugin's folder. */
	pluginUrl: string;
	homeUrl: string;
}

/** Publishes the invented cards as a database of their own, over an earlier demo if there is one. */
export async function installDemo(transport: Transport, source: DemoSource): Promise<Summary> {
	const earlier = (await listDatabases(transport)).find(({ database }) => database === DEMO_SLUG);
	if (earlier && !earlier.settings.demo) {
		throw new Refusal(
			'demo-slug-taken',
			__(
				'Your database “%s” has the name that the demo needs, so the demo was not installed.',
				earlier.settings.title,
			),
		);
	}
	const { settings, cards } = await readSpreadsheet(source.csv, {
		settings: withCommunityOf(earlier?.settings, demoSettings(source)),
	});
	settings.starters = demoStarters(cards);
	return publish(transport, { slug: DEMO_SLUG, base: earlier?.revision ?? null, settings, cards });
}

/** Only the path, so that the art survives a move to another host name or port. */
const folderOf = (address: string): string => new URL(address).pathname.replace(/\/?$/, '/');

function demoSettings({ pluginUrl, homeUrl }: DemoSource): Settings {
	return {
		...withLooks(PRESETS['legacys-allure']),
		title: __('Demo (invented cards)'),
		imagePattern: `${folderOf(homeUrl)}?kingdom_builder=demo-art&name={name}`,
		backPattern: `${folderOf(homeUrl)}?kingdom_builder=demo-art&name={name}%20back`,
		cardBack: `${folderOf(pluginUrl)}demo/back.svg`,
		features: { proxies: true, tabletop: true },
		demo: true,
	};
}
