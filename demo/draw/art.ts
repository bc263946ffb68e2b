import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { drawBack } from './back.ts';
import { emblemFor } from './emblems.ts';
import { drawFace, type DemoRow } from './face.ts';

export const ART_FOLDER = new URL('../art/', import.meta.url);

/** The front and the back of each demo card that has an emblem, by file name. */
export function drawArt(): Map<string, string> {
	const csv = readFileSync(new URL('../cards.csv', import.meta.url));
	const art = new Map<string, string>();
	for (const card of parse<DemoRow>(csv, { columns: true, bom: true })) {
		const emblem = emblemFor(card.Name);
		if (!emblem) continue;
		// Only ASCII file names survive every zip tool and host.
		const name = card.Name.replaceAll('’', "'");
		art.set(`${name}.svg`, drawFace(card, emblem));
		art.set(`${name} back.svg`, drawBack(card));
	}
	return art;
}
