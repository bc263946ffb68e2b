import type { ApiSource, SiteProfile } from '../core/types.ts';
import fantasyTop from './fantasy-top.json' with { type: 'json' };

/** What a new site starts with. It has been tried only against the stand-in in tests/hud. */
export const SHIPPED_PROFILE = fantasyTop as SiteProfile;

/** What a new API starts with. Its address is for the user to give. */
export const SHIPPED_API: ApiSource = {
	kind: 'api',
	url: '',
	method: 'GET',
	body: '',
	key: { via: 'header', name: 'X-API-Key' },
	paths: {
		name: 'name',
		scores: 'tournaments.*.score',
		dates: 'tournaments.*.date',
		totalPoints: 'total_points',
		average7: 'average_7',
		average14: 'average_14',
		average21: 'average_21',
	},
};
