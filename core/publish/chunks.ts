import type { Row } from '../cards/types.ts';

const encoder = new TextEncoder();

export const jsonBytes = (value: unknown): number => encoder.encode(JSON.stringify(value)).length;

/**
 * Cuts rows, each starting with its id, into runs of at most `chunkBytes` of JSON. A row that is
 * larger than that stands alone.
 *
 * A run that is too large is cut before the row whose id has the lowest hash. Cuts thus follow
 * ids, not places: adding or changing a card moves none but the nearest, and revisions share the
 * other chunks.
 */
export function cutChunks(rows: Row[], chunkBytes: number): Row[][] {
	const hashes = rows.map(([id]) => hash(String(id)));
	const offsets = [0];
	// A row is followed by a comma or by the closing bracket.
	for (const row of rows) offsets.push(offsets[offsets.length - 1] + jsonBytes(row) + 1);

	const chunks: Row[][] = [];
	const pending: [number, number][] = rows.length ? [[0, rows.length]] : [];
	for (let run = pending.pop(); run; run = pending.pop()) {
		const [start, end] = run;
		if (end - start === 1 || '['.length + offsets[end] - offsets[start] <= chunkBytes) {
			chunks.push(rows.slice(start, end));
		} else {
			const cut = placeOfLowest(hashes, start + 1, end);
			pending.push([cut, end], [start, cut]);
		}
	}
	return chunks;
}

function placeOfLowest(values: number[], start: number, end: number): number {
	let lowest = start;
	for (let place = start + 1; place < end; place++) {
		if (values[place] < values[lowest]) lowest = place;
	}
	return lowest;
}

/** Mixes after every letter, so that `card-1`, `card-2`… do not come out in order. */
function hash(id: string): number {
	let state = 0x811c9dc5;
	for (let place = 0; place < id.length; place++) {
		state = Math.imul(state ^ id.charCodeAt(place), 0x9e3779b1);
		state ^= state >>> 15;
	}
	return Math.imul(state, 0x85ebca6b) >>> 0;
}
