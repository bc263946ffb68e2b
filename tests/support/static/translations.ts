import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { mo } from 'gettext-parser';
import type { Translations } from '../../../core/shared/i18n.ts';
import { ROOT } from '../../../tools/paths.ts';

const SAMPLE_COUNTS = [0, 1, 2, 3, 5, 11, 21, 100, 1000000];

const catalogOf = (locale: string) =>
	mo.parse(readFileSync(join(ROOT, `languages/kingdom-builder-${locale}.mo`)));

/** As PHP's `__`. */
export const translate = (english: string, locale: string): string =>
	(locale !== 'en-US' && catalogOf(locale).translations[''][english]?.msgstr[0]) || english;

/** What php/Translations.php hands to a script: the strings that the build found in it, translated. */
export function translationsFor(script: string, locale: string): Translations {
	const found = { locale, strings: {}, plurals: {} };
	if (locale === 'en-US') return found;
	const { headers, translations } = catalogOf(locale);
	const formOf = runInNewContext(`(n) => +(${/plural=(.*);/.exec(headers['Plural-Forms'])[1]})`);
	const listed = readFileSync(join(ROOT, `build/strings/${script}.php`), 'utf8');
	for (const [, literal] of listed.matchAll(/^\t+'((?:\\.|[^\\'])*)' =>/gm)) {
		const english = literal.replace(/\\([\\'])/g, '$1');
		const { msgid_plural, msgstr = [english] } = translations[''][english] ?? {};
		if (msgid_plural) {
			found.plurals[english] = Object.fromEntries(SAMPLE_COUNTS.map((n) => [n, msgstr[formOf(n)]]));
		} else if (msgstr[0] !== english) found.strings[english] = msgstr[0];
	}
	return found;
}
