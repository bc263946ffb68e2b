import { PRESET_METRICS } from '../core/metrics.ts';
import type { ApiSource, SiteProfile } from '../core/types.ts';
import fantasyTop from './fantasy-top.json' with { type: 'json' };

/** Made from public code, and tried only against tests/support/hud-shipped-stand-in.ts. */
export const SHIPPED_PROFILE = fantasyTop as SiteProfile;

/** What a new site starts with. Another game gets common markup, and no source to send its handles to. */
export function startingProfile(origin: string): SiteProfile {
	if (origin.replace('//www.', '//') === SHIPPED_PROFILE.origin) {
		return { ...SHIPPED_PROFILE, origin };
	}
	return {
		format: 1,
		origin,
		card: `${SHIPPED_PROFILE.card}, [data-handle], .hero-card, .card`,
		handle: [
			...SHIPPED_PROFILE.handle,
			{ from: 'attribute', attribute: 'data-handle' },
			{ from: 'text', pattern: '@(\\w+)' },
			{ from: 'alt' },
			{ from: 'image' },
		],
		sources: [],
		metrics: PRESET_METRICS,
	};
}

export const BLANK_API: ApiSource = {
	kind: 'api',
	url: '',
	method: 'GET',
	body: '',
	key: { via: 'header', name: 'X-API-Key' },
	paths: {},
};
