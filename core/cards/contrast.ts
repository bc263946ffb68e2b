export const channels = (colour: string): number[] =>
	[1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** WCAG's relative luminance of a colour written as `#rrggbb`. */
function luminance(colour: string): number {
	const [red, green, blue] = channels(colour)
		.map((channel) => channel / 255)
		.map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
	return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Black or white, whichever stands out more. One of them always reaches 4.5 to 1. */
export const inkOn = (colour: string): string =>
	luminance(colour) > 0.179 ? '#000000' : '#ffffff';

/** A colour moved towards black (0) or white (255) by a share of the way. */
export const mix = (colour: string, towards: number, share: number): string =>
	`#${channels(colour)
		.map((channel) => Math.round(channel + (towards - channel) * share))
		.map((channel) => channel.toString(16).padStart(2, '0'))
		.join('')}`;
