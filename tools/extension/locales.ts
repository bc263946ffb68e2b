import { globSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { po } from 'gettext-parser';
import { messageName } from '../../extension/core/message-name.ts';

/** What the manifest says, by the name that it uses. */
export const MANIFEST_TEXT = {
	name: 'Kingdom Builder HUD',
	description: 'Shows a card’s live statistics while you hover over it on the game’s own site.',
};

const RIGHT_TO_LEFT = /^(ar|fa|he|ur)(_|$)/;

/** Chrome's message files: English, and one for each `.po` file in `folder`. */
export function localeFiles(folder: string): Record<string, string> {
	const translated = globSync('*.po', { cwd: folder }).map((file) => {
		const entries = Object.values(
			po.parse(readFileSync(join(folder, file))).translations[''] ?? {},
		);
		const done = entries.filter(
			({ msgid, msgstr, comments }) => msgid && msgstr[0] && !comments?.flag?.includes('fuzzy'),
		);
		return localeFile(
			basename(file, '.po'),
			new Map(done.map(({ msgid, msgstr }) => [msgid, msgstr[0]])),
		);
	});
	return Object.fromEntries([localeFile('en', new Map()), ...translated]);
}

function localeFile(locale: string, texts: Map<string, string>): [string, string] {
	const messages = [
		['language', locale.replace('_', '-')],
		['direction', RIGHT_TO_LEFT.test(locale) ? 'rtl' : 'ltr'],
		...Object.entries(MANIFEST_TEXT).map(([name, text]) => [name, texts.get(text) ?? text]),
		...[...texts].map(([text, translation]) => [messageName(text), translation]),
	];
	// Chrome reads a lone dollar sign as the start of a placeholder.
	const entries = messages.map(([name, text]) => [name, { message: text.split('$').join('$$') }]);
	return [`_locales/${locale}/messages.json`, JSON.stringify(Object.fromEntries(entries))];
}
