/** 32-bit FNV-1a over UTF-16 units. Ids are made from it, so it must never change. */
export function hash(text: string): number {
	let state = 0x811c9dc5;
	for (let place = 0; place < text.length; place++) {
		state = Math.imul(state ^ text.charCodeAt(place), 0x01000193);
	}
	return state >>> 0;
}
