import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { packageFolder } from '../build/bundled-packages.ts';
import { extractMessages } from '../build/strings.ts';
import { notices } from '../package/notices.ts';
import { ROOT } from '../paths.ts';
import { messagesAsPot } from '../translations/template.ts';
import { writeWhole } from '../write-file.ts';
import { buildExtension } from './build.ts';
import { MANIFEST_TEXT } from './locales.ts';

const NAME = 'kingdom-builder-hud';

const INTRODUCTION = `Third-party notices

The Kingdom Builder HUD's own code is under the GNU General Public License,
version 2 or any later version (see LICENSE). Its scripts also hold the
libraries below. One is under the Apache License 2.0, so the extension as a
whole is distributed under version 3 of the GPL (see GPL-3.0.txt).`;

/** Writes the extension's zip and its translation template to dist/, and returns the zip's path. */
export async function freshExtensionZip(): Promise<string> {
	const { files, sources } = await buildExtension();
	const packages = new Set(sources.flatMap((path) => packageFolder(join(ROOT, path)) ?? []));
	const entries = Object.entries({
		...files,
		LICENSE: readFileSync(join(ROOT, 'LICENSE')),
		'GPL-3.0.txt': readFileSync(join(ROOT, 'tools/package/GPL-3.0.txt')),
		'THIRD-PARTY-NOTICES.txt': notices([...packages], INTRODUCTION),
	}).map(([name, content]) => [name, Buffer.from(content)]);
	const path = join(ROOT, 'dist', `${NAME}.zip`);
	// The Chrome Web Store wants the manifest at the top of the zip.
	writeWhole(path, zipSync(Object.fromEntries(entries), { level: 9, mtime: new Date(2020, 0, 1) }));
	writeWhole(join(ROOT, 'dist', `${NAME}.pot`), template(sources));
	return path;
}

function template(sources: string[]): string {
	const uses = sources
		.filter((path) => /^(core|extension)\/.*\.ts$/.test(path))
		.flatMap((path) =>
			extractMessages(path, readFileSync(join(ROOT, path), 'utf8')).map((use) => ({
				...use,
				path,
			})),
		)
		// Chrome's catalogue has no plurals.
		.filter(({ plural }) => !plural);
	const inManifest = Object.values(MANIFEST_TEXT).map((text) => ({
		text,
		path: 'extension/manifest.json',
	}));
	return messagesAsPot([...inManifest, ...uses]);
}
