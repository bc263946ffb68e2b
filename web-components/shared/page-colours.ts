/**
 * The elements are see-through and draw in the theme's text colour. Dialogs, menus and sticky
 * bars need the page's background as well, which CSS cannot inherit, so it is looked up.
 */
export function adoptPageColours(host: HTMLElement): void {
	const [red, green, blue] = channels(getComputedStyle(host).color);
	const dark = 0.3 * red + 0.59 * green + 0.11 * blue > 140;
	let paper = dark ? '#16181d' : '#fff';
	for (let element: Element | null = host; element; element = element.parentElement) {
		const { backgroundColor } = getComputedStyle(element);
		if (channels(backgroundColor)[3] === 255) {
			paper = backgroundColor;
			break;
		}
	}
	host.style.setProperty('--_page', paper);
	host.style.setProperty('--_alarm', dark ? '#ffb0a6' : '#a3160b');
	host.style.colorScheme = dark ? 'dark' : 'light';
}

/** Red, green, blue and alpha from 0 to 255. */
function channels(colour: string): ArrayLike<number> & Iterable<number> {
	const plain = /^rgba?\((\d+), (\d+), (\d+)(?:, ([\d.]+))?\)$/.exec(colour);
	if (plain) return [+plain[1], +plain[2], +plain[3], 255 * +(plain[4] ?? 1)];
	// Colours such as oklch() stay in their own space until they are painted.
	const canvas = document.createElement('canvas').getContext('2d');
	if (!canvas) return [0, 0, 0, 0];
	canvas.fillStyle = colour;
	canvas.fillRect(0, 0, 1, 1);
	return canvas.getImageData(0, 0, 1, 1).data;
}
