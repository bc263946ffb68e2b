import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Problem } from '../problem.ts';

const INTRODUCTION = `Third-party notices

Kingdom Builder's own code is under the GNU General Public License, version 2
or any later version (see LICENSE). The scripts in build/ also hold the
libraries below. The Apache License 2.0 is compatible with version 3 of the GPL
but not with version 2, so the plugin as a whole is distributed under version 3
(see GPL-3.0.txt).`;

/** Licences that may be bundled under the GPL, version 3. */
const COMPATIBLE =
	/^(MIT|ISC|0BSD|BSD-[23]-Clause|Apache-2\.0|GPL-2\.0-or-later|GPL-3\.0-or-later)$/;

/** Code that a package bundles itself, and that its own licence file does not mention. */
const ALSO_INSIDE: Record<string, string> = {
	'csv-parse':
		'Its browser build holds code from the buffer and is-buffer packages,\nCopyright (c) Feross Aboukhadijeh and contributors, under the same MIT terms.',
};

/** The notices for the npm packages in `folders`. */
export function notices(folders: string[], introduction = INTRODUCTION): string {
	return [introduction, ...folders.map(notice).sort()].join(`\n\n${'='.repeat(79)}\n\n`) + '\n';
}

function notice(folder: string): string {
	const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
	if (!COMPATIBLE.test(license)) {
		throw new Problem(
			`${name} is under ${license}. If that is compatible with the GPL, add it to tools/package/notices.ts.`,
		);
	}
	// A package that leaves its licence out of npm has a copy of it here.
	const home = [join(import.meta.dirname, 'licences', name), folder].find(existsSync)!;
	const texts = readdirSync(home)
		.filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
		.map((file) => readFileSync(join(home, file), 'utf8').trim());
	if (!texts.length) throw new Problem(`${name} is bundled, but has no licence file to pass on.`);
	return [`${name} ${version} (${license})`, ...texts, ALSO_INSIDE[name]]
		.filter(Boolean)
		.join('\n\n');
}
