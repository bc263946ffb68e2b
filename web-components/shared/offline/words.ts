import { __, locale } from '../../../core/shared/i18n.ts';

const UNITS = ['kilobyte', 'megabyte', 'gigabyte'];

/** In the decimal units of a phone's own storage screen. */
export function sizeOf(bytes: number): string {
	let [amount, unit] = [Math.max(1, bytes / 1000), 0];
	for (; amount >= 995 && unit < UNITS.length - 1; unit++) amount /= 1000;
	return amount.toLocaleString(locale(), {
		style: 'unit',
		unit: UNITS[unit],
		maximumSignificantDigits: 2,
	});
}

/** No browser lets a page add itself, and each hides the command somewhere else. */
export function homeScreenAdvice({
	userAgent,
	maxTouchPoints,
}: Pick<Navigator, 'userAgent' | 'maxTouchPoints'>): string {
	// An iPad calls itself a Mac.
	if (/iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1)) {
		return __(
			'Tap the browser’s Share button, then “Add to Home Screen”. The new icon may have storage of its own, so open it once with a connection, and keep the page there too.',
		);
	}
	return /Android/.test(userAgent)
		? __('Open the browser’s menu, and choose “Add to Home screen”. A bookmark works too.')
		: __('Bookmark this page. On a phone, you can also add it to the home screen.');
}
