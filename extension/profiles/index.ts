import { PRESET_METRICS } from '../core/metrics.ts';
import type { ApiSource, SiteProfile } from '../core/types.ts';
import fantasyTop from './fantasy-top.json' with { type: 'json' };

/** Made from public code, and tried only against tests/support/hud-shipped-stand-in.ts. */
export const SHIPPED_PROFILE = fantasyTop as SiteProfile;

const COMMON_CARDS = '[data-handle], .hero-card, .card';

/** Whether a profile looks for common markup, as no card has been picked. */
export const isGuessing = ({ card }: SiteProfile) => card.endsWith(COMMON_CARDS);

/** A profile for the shipped site that only guesses, with what is known of that site. Otherwise undefined. */
export function withShippedSettings(profile: SiteProfile): SiteProfile | undefined {
	const { card, handle, sources, metrics } = startingProfile(profile.origin);
	if (!isGuessing(profile) || card !== SHIPPED_PROFILE.card) return undefined;
	return { ...profile, card, handle, ...(!profile.sources.length && { sources, metrics }) };
}

/** What a new site starts with. Another game gets common markup, and no source to send its handles to. */
export function startingProfile(origin: string): SiteProfile {
	if (origin.replace('//www.', '//') === SHIPPED_PROFILE.origin) {
		return { ...SHIPPED_PROFILE, origin };
	}
	return {
		format: 1,
		origin,
		card: `${SHIPPED_PROFILE.card}, ${COMMON_CARDS}`,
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
