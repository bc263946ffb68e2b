import { __ } from '../../core/shared/i18n.ts';
import { Refusal } from '../../core/shared/refusal.ts';
import { webAddress } from './addresses.ts';
import type { ApiSource, SiteProfile } from './types.ts';

/** A shorter key could be in an address by chance. */
const SHORTEST_TELLING_KEY = 8;
const KEY_NAME = /^(x-)?(api[-_]?(key|token)|access[-_]?token|key|secret)$/i;

/** The ways in which a key is written: as it is, in an address, and in JSON. */
export function keyForms(key: string): string[] {
	const inQuery = String(new URLSearchParams({ key })).slice('key='.length);
	return [...new Set([key, encodeURIComponent(key), inQuery, JSON.stringify(key).slice(1, -1)])];
}

/** An API's manual gives addresses with the key in them, and people paste those. */
function hasPastedKey({ url, body, key }: ApiSource): boolean {
	return [...webAddress(url).searchParams, ...Object.entries(JSON.parse(body || '{}'))].some(
		([name, value]) =>
			(KEY_NAME.test(name) || name === key.name) &&
			typeof value === 'string' &&
			value.length >= SHORTEST_TELLING_KEY &&
			!value.includes('{handle}'),
	);
}

/** A profile is made to be shared. Throws if one holds any of `keys`, or what looks like another. */
export function refuseKeysIn(profiles: SiteProfile[], keys: string[]): void {
	const text = JSON.stringify(profiles);
	const forms = keys.filter(({ length }) => length >= SHORTEST_TELLING_KEY).flatMap(keyForms);
	const sources = profiles.flatMap((profile) => profile.sources);
	if (
		forms.some((form) => text.includes(form)) ||
		sources.some((source) => source.kind === 'api' && hasPastedKey(source))
	) {
		throw new Refusal(
			'key',
			__(
				'The key must not be part of a source’s address or body. Take it out, and choose there how it is sent.',
			),
		);
	}
}
