import { __ } from '../../core/shared/i18n.ts';
import { Refusal } from '../../core/shared/refusal.ts';
import { fileAddress, GOOGLE_DOCS } from './google-sheets.ts';
import type { SiteProfile, StatsSource } from './types.ts';

/** Reads a web address as people type it, with or without `https://`. */
export function webAddress(text: string): URL {
	const typed = text.trim();
	const url = URL.parse(typed.includes('://') ? typed : `https://${typed}`);
	if (!url || !/^https?:$/.test(url.protocol) || !/^([\w.-]+|\[[\da-f:]+\])$/.test(url.hostname)) {
		throw new Refusal(
			'address',
			__('“%s” is not a web address. Write it like https://example.com.', typed),
		);
	}
	if (url.username || url.password) {
		throw new Refusal('address', __('Take the user name and password out of the address.'));
	}
	return url;
}

/** Throws unless nobody on the way to `url` could read a key. */
export function requirePrivate({ protocol, hostname }: URL): void {
	if (protocol === 'https:' || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname)) return;
	throw new Refusal(
		'insecure',
		__('A key is sent only over HTTPS or to this computer. Use an https:// address.'),
	);
}

export const sheetAddress = (link: string) => fileAddress(webAddress(link));

/** WordPress answers `rest_route` whatever its permalinks are. */
export function restAddress(site: string, route: string, query: string[][] = []): string {
	const url = webAddress(site);
	url.pathname = url.pathname
		.replace(/\/wp-(json|admin)(\/.*)?$/, '')
		.replace(/(?<!\.php|\/)$/, '/');
	url.search = String(
		new URLSearchParams([['rest_route', `/kingdom-builder/v1${route}`], ...query]),
	);
	url.hash = '';
	return url.href;
}

export const hostPattern = (origin: string) => `${origin}/*`;

/** The hosts that reading a source takes. Google redirects to a second one for the file. */
export function sourceHosts(source: StatsSource): string[] {
	const { origin, hostname } = webAddress(source.url);
	if (source.kind !== 'sheet' || hostname !== GOOGLE_DOCS) return [hostPattern(origin)];
	return [`https://${GOOGLE_DOCS}/*`, 'https://*.googleusercontent.com/*'];
}

export function profileHosts({ origin, sources }: SiteProfile): string[] {
	return [...new Set([hostPattern(origin), ...sources.flatMap(sourceHosts)])];
}

/** The origins that these sources send a key to. */
export function keyOrigins(sources: StatsSource[]): string[] {
	const keyed = sources.filter((source) => source.kind === 'api' && source.key.via !== 'none');
	return [...new Set(keyed.map(({ url }) => webAddress(url).origin))];
}
