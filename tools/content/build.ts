import { globSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import spells from '../../presets/reference/spells.json' with { type: 'json' };
import { notices } from '../package/notices.ts';
import { ROOT } from '../paths.ts';
import { writeWhole } from '../write-file.ts';
import { spellsCsv, SRD_PACKAGE } from './spells.ts';

const FOLDER = join(ROOT, 'build/content');

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');

/** Writes what the reference sheet installs, with its notices, into build/content/. */
export function buildContent(): void {
	writeWhole(join(FOLDER, 'spells.csv'), spellsCsv());
	for (const path of globSync('presets/reference/*.csv', { cwd: ROOT })) {
		writeWhole(join(FOLDER, basename(path)), read(path));
	}
	const introduction = [
		'Notices for the reference sheet',
		`The typeface in build/fonts/ is Patrick Hand.\n\n${read('blocks/reference/font/OFL.txt').trim()}`,
		`spells.csv was converted from the package below. ${spells.credit}`,
	];
	writeWhole(join(FOLDER, 'NOTICES.txt'), notices([SRD_PACKAGE], introduction.join('\n\n')));
}

/** One of those files, for `installContent`. */
export async function builtContent(file: string): Promise<Uint8Array> {
	return readFileSync(join(FOLDER, file));
}
