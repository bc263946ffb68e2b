/** A shadow root cannot declare a font. It loads at once, so that it is not missed offline. */
export function loadFont(): void {
	const address = new URL('../font/patrick-hand.woff2', import.meta.url);
	const face = new FontFace('Kingdom Builder Hand', `url("${address}")`, { display: 'swap' });
	document.fonts.add(face);
	face.load().catch(() => {
		// The device's own handwriting stands in.
	});
}
