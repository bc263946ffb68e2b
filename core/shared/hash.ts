/** 32-bit FNV-1a over UTF-16 units. Ids are made from it, so it must never change. */
export function hash(text: string): number {
	let state = 0x811c9dc5;
	for (let place = 0; place < text.length; place++) {
		state = Math.imul(state ^ text.charCodeAt(place), 0x01000193);
	}
	// Without this last mix, like texts have like hashes, and sums of them collide.
	state = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
	state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35);
	return (state ^ (state >>> 16)) >>> 0;
}
