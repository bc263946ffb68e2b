import type { CommunityAccess } from '../../core/builder/community/site.ts';
import { nextTask } from '../../web-components/shared/slices.ts';
import { supplyOn } from '../shared/view/start.ts';
import { type CardHost, catchUp, supplyInline } from '../shared/view/supply.ts';

/** Every cached page has `currentUrl`, whatever was switched on when it was cached. */
function accessFrom(currentUrl: string): CommunityAccess {
	const home = currentUrl.split('kingdom_builder=')[0]!;
	return {
		cardPage: (database, id) => `${home}kingdom_builder_card=${database}/${encodeURIComponent(id)}`,
		connect: async () => (await import('./view/community.ts')).communityAt(home),
	};
}

async function supply(host: CardHost & { community?: CommunityAccess }): Promise<void> {
	const site = await supplyInline(host);
	if (!site) return;
	if (!host.hasAttribute('preview')) host.community = accessFrom(site.currentUrl);
	// The cards that are here already go on the screen first.
	void nextTask().then(() => catchUp(host, site));
	// The list is blank without this code, so the first screen stays until it is here.
	if (host.database?.manifest.settings.groupPrintings) {
		await import('../../web-components/browse/card-list/printings.ts').catch(String);
	}
}

void supplyOn(
	'kb-connect',
	supply,
	() => import(/* webpackMode: "eager" */ '../../web-components/builder/builder.ts'),
	'kb-builder',
);
