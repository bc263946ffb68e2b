import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { emblemFor } from './emblems.ts';
import { drawFace, type DemoRow } from './face.ts';

export const ART_FOLDER = new URL('../art/', import.meta.url);

/** The SVG of each demo card that has an emblem, by file name. */
export function drawArt(): Map<string, string> {
	const csv = readFileSync(new URL('../cards.csv', import.meta.url));
	const art = new Map<string, string>();
	for (const card of parse<DemoRow>(csv, { columns: true, bom: true })) {
		const emblem = emblemFor(card.Name);
		// Only ASCII file names survive every zip tool and host.
		if (emblem) art.set(`${card.Name.replaceAll('’', "'")}.svg`, drawFace(card, emblem));
	}
	return art;
}
