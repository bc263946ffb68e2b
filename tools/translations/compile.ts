import { existsSync, globSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type GetTextTranslation, mo, po } from 'gettext-parser';
import { Problem } from '../problem.ts';
import { writeWhole } from '../write-file.ts';

/** Makes a .mo file of each .po file in a folder, and removes those whose .po file is gone. */
export function compileTranslations(folder: string): void {
	for (const file of globSync('*.mo', { cwd: folder })) {
		if (!existsSync(join(folder, file.replace(/mo$/, 'po')))) rmSync(join(folder, file));
	}
	for (const file of globSync('*.po', { cwd: folder })) {
		try {
			if (!/^kingdom-builder-[a-z]{2,3}(_\w+)?\.po$/.test(file)) {
				throw new Error('WordPress would not find it. Name it like kingdom-builder-de_DE.po.');
			}
			writeWhole(
				join(folder, file.replace(/po$/, 'mo')),
				compile(readFileSync(join(folder, file))),
			);
		} catch (error) {
			throw new Problem(`languages/${file}: ${(error as Error).message}`);
		}
	}
}

/** What is unfinished or marked as fuzzy stays in English. */
function compile(source: Buffer): Uint8Array {
	const catalog = po.parse(source);
	for (const entries of Object.values(catalog.translations)) {
		for (const [text, entry] of Object.entries(entries)) {
			if (!text) continue;
			if (entry.msgstr.includes('') || entry.comments?.flag?.includes('fuzzy'))
				delete entries[text];
			else checkPlaces(entry);
		}
	}
	return mo.compile(catalog);
}

/** PHP stops with an error on a place that it has no value for. */
function checkPlaces({ msgid, msgid_plural = msgid, msgstr }: GetTextTranslation): void {
	const known = placesOf(msgid_plural);
	for (const translation of msgstr) {
		if (placesOf(translation).some((place) => !known.includes(place))) {
			throw new Error(`"${translation}" has a % place that "${msgid}" lacks. Use the same ones.`);
		}
	}
}

function placesOf(text: string): number[] {
	let next = 1;
	return [...text.matchAll(/%(?:(\d+)\$)?[sd]/g)].map(([, place]) => (place ? +place : next++));
}
