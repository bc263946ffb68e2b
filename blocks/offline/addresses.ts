/** What chat programs, search engines and newsletters add to a link. WordPress shows the same page with them. */
const TRACKING = /^(utm_\w+|fbclid|gclid|msclkid|srsltid|igsh(id)?|_g[al]|mc_[ce]id)=/;

/** What is said there is for one user at one moment. */
const NEVER_KEPT =
	/\/(wp-admin|wp-json)\/|\/wp-login\.php|[?&](rest_route=|kingdom_builder=(account|current)\b)/;

/** The page that an address shows. A search or a share link is in the fragment. */
export function pageOf(address: string): string {
	const { origin, pathname, search } = new URL(address);
	const query = search
		.slice(1)
		.split('&')
		.filter((part) => part && !TRACKING.test(part));
	return origin + pathname + (query.length ? `?${query.join('&')}` : '');
}

/** One of the addresses that php/Offline answers for a page. */
export const addressFor = (page: string, name: 'worker' | 'standing' | 'manifest'): string =>
	`${page}${page.includes('?') ? '&' : '?'}kingdom_builder=${name}`;

/** Those of some addresses that may be stored, each once, and as the browser will ask for them. */
export function storable(addresses: string[], base: string): string[] {
	const whole = addresses.flatMap((address) => {
		try {
			return /^(#|$)/.test(address) ? [] : new URL(address, base).href.split('#')[0]!;
		} catch {
			return [];
		}
	});
	return [...new Set(whole)].filter((one) => /^https?:/.test(one) && !NEVER_KEPT.test(one));
}
