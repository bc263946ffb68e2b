import type { CommunityAccess } from '../../core/builder/community/site.ts';
import { supplyOn } from '../shared/view/start.ts';
import { supplyCards, type CardHost } from '../shared/view/supply.ts';

/** Every cached page has `currentUrl`, whatever was switched on when it was cached. */
function accessFrom(currentUrl: string): CommunityAccess {
	const home = currentUrl.split('kingdom_builder=')[0]!;
	return {
		cardPage: (database, id) => `${home}kingdom_builder_card=${database}/${encodeURIComponent(id)}`,
		connect: async () => (await import('./view/community.ts')).communityAt(home),
	};
}

void supplyOn(
	'kb-connect',
	(host: CardHost & { community?: CommunityAccess }) =>
		supplyCards(host, (currentUrl) => {
			if (!host.hasAttribute('preview')) host.community = accessFrom(currentUrl);
		}),
	() => import(/* webpackMode: "eager" */ '../../web-components/builder/builder.ts'),
);
