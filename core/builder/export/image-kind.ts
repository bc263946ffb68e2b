/** Tabletop Simulator reads PNG and JPG, and only in RGB. */
export type ImageKind = 'readable' | 'cmyk' | 'other';

const PNG = [0x89, 0x50, 0x4e, 0x47];
const JPEG = [0xff, 0xd8];
/** Markers from C0 to CF describe a JPEG's frame, but for these. */
const NOT_FRAMES = [0xc4, 0xc8, 0xcc];

/** By the file itself, since an address may have no ending, or a wrong one. */
export function kindOfImage(bytes: Uint8Array): ImageKind {
	const startsWith = (mark: number[]) => mark.every((byte, at) => bytes[at] === byte);
	if (startsWith(PNG)) return 'readable';
	if (!startsWith(JPEG)) return 'other';
	// From segment to segment, as one of them may hold a thumbnail with a frame of its own.
	for (let at = JPEG.length; bytes[at] === 0xff;) {
		const marker = bytes[at + 1];
		if (marker >> 4 === 0xc && !NOT_FRAMES.includes(marker)) {
			const colours = bytes[at + 9];
			return colours === 4 ? 'cmyk' : 'readable';
		}
		at += marker === 0xff ? 1 : 2 + 256 * bytes[at + 2] + bytes[at + 3];
	}
	return 'readable';
}

/** For a file that cannot be read. An address with no ending gets the benefit of the doubt. */
export const kindOfAddress = (address: string): ImageKind =>
	/^[^?#]*\.(svg|webp|avif|gif|jxl|heic)([?#]|$)/i.test(address) ? 'other' : 'readable';
