import { toCards, toDatabase } from '../../../core/cards/rows.ts';
import type { Card, Database, Manifest } from '../../../core/cards/types.ts';
import { giveWay } from '../../../web-components/shared/slices.ts';

const NEWLINE = 10;

/**
 * Reads a payload while it arrives, a chunk at a time, so that neither its text nor its rows are
 * ever held whole. Throws if it is not a payload or breaks off.
 */
export async function readCards(response: Response): Promise<Database> {
	const lines = linesOf(response);
	const head = (await lines.next()).value ?? '';
	if (!head.endsWith('"chunks":[')) {
		// Something on the way has laid the JSON out anew.
		let text = head;
		for await (const line of lines) text += line;
		return toDatabase(JSON.parse(text));
	}
	const { manifest } = JSON.parse(`${head}]}`) as { manifest: Manifest };
	const chunks: Card[][] = [];
	for await (const line of lines) {
		if (line.startsWith('[')) {
			chunks.push(toCards(JSON.parse(line.slice(0, line.lastIndexOf(']') + 1)), manifest.columns));
		}
		await giveWay();
	}
	const cards = ([] as Card[]).concat(...chunks);
	if (cards.length < manifest.count) throw new RangeError('The payload broke off.');
	return { manifest, cards };
}

/** Cuts bytes, not text: one read from the cache may hold megabytes, too much to decode at once. */
async function* linesOf({ body }: Response): AsyncGenerator<string, undefined> {
	const reader = body!.getReader();
	const decoder = new TextDecoder();
	let parts: Uint8Array[] = [];
	const line = (): string => {
		const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
		parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
		parts = [];
		return decoder.decode(whole).trim();
	};
	for (let bytes; (bytes = (await reader.read()).value);) {
		for (let end; (end = bytes.indexOf(NEWLINE)) >= 0; bytes = bytes.subarray(end + 1)) {
			parts.push(bytes.subarray(0, end));
			yield line();
		}
		parts.push(bytes);
	}
	yield line();
}
