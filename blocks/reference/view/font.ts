/** A shadow root cannot declare a font. Both files load at once, so that neither is missed offline. */
export function loadFont(): void {
	const files = [
		[new URL('../font/patrick-hand-ext.woff2', import.meta.url), 'U+100-2FF, U+1E00-1EFF'],
		[
			new URL('../font/patrick-hand.woff2', import.meta.url),
			'U+0-FF, U+131, U+152-153, U+2000-22FF',
		],
	] as const;
	for (const [address, unicodeRange] of files) {
		const face = new FontFace('Kingdom Builder Hand', `url("${address}")`, {
			unicodeRange,
			display: 'swap',
		});
		document.fonts.add(face);
		face.load().catch(() => {
			// The device's own handwriting stands in.
		});
	}
}
