import type { Features, Settings } from './settings.generated.ts';

export type Feature = keyof Features;

/** What an owner can switch off, and whether it starts on. Those that give the card art away or add to the site don't. */
export const FEATURES: Record<Feature, boolean> = {
	search: true,
	ranges: true,
	counts: true,
	views: true,
	links: true,
	armies: true,
	undo: true,
	backup: true,
	rules: true,
	draft: true,
	affordable: true,
	spend: true,
	changes: true,
	charts: true,
	share: true,
	csv: true,
	print: true,
	offline: true,
	proxies: false,
	tabletop: false,
	cardPages: false,
	accounts: false,
	publishing: false,
};

export function hasFeature({ features }: Settings, feature: Feature): boolean {
	return features?.[feature] ?? FEATURES[feature];
}
