/**
 * Translation for all TypeScript. The build collects every literal passed to `__` and `_n`;
 * the host looks them up and hands back those that differ from the English.
 */
export interface Translations {
	locale: string;
	/** English text to its translation. */
	strings: Record<string, string>;
	/** English singular to its translation for each of a few sample counts. */
	plurals: Record<string, Record<string, string>>;
}

let current: Translations = { locale: 'en', strings: {}, plurals: {} };
let pluralRules: Intl.PluralRules | undefined;

export function setTranslations(translations: Translations): void {
	current = { ...translations, locale: usableLocale(translations.locale) };
	pluralRules = undefined;
}

/** Hosts have locales such as `pt-PT-ao90` that `Intl` refuses. */
function usableLocale(tag: string): string {
	for (const parts = tag.split(/[-_]/); parts.length; parts.pop()) {
		try {
			return Intl.getCanonicalLocales(parts.join('-'))[0];
		} catch {
			// Try the shorter tag.
		}
	}
	return 'en';
}

export function locale(): string {
	return current.locale;
}

/** Whether the language sorts and counts as plain English does, which needs no `Intl`: its first use is slow. */
export const isPlainEnglish = (): boolean => /^en(-(US|GB|CA|AU|NZ))?$/.test(current.locale);

/** A number as the site's language writes it. */
export function localNumber(amount: number): string {
	return isPlainEnglish() && Number.isSafeInteger(amount)
		? String(amount).replace(/\B(?=(\d{3})+$)/g, ',')
		: amount.toLocaleString(current.locale);
}

/** Translates `text` and fills its `%s` or `%1$s` places. */
export function __(text: string, ...values: (string | number)[]): string {
	return fill(current.strings[text] ?? text, values);
}

/** Like `__`, in the form that suits `count`. The count is the first value. */
export function _n(one: string, many: string, count: number, ...rest: (string | number)[]): string {
	const form = translatedForm(one, count) ?? (count === 1 ? one : many);
	return fill(form, [localNumber(count), ...rest]);
}

export type ListWord = 'army' | 'deck' | 'squad';

/** A game's settings, or anything else that knows its word for a list. */
export interface Worded {
	listWord?: ListWord;
}

/** English text about an army, as it reads in a game that has another word. */
export function reword(text: string, word: ListWord = 'army'): string {
	if (word === 'army') return text;
	return text.replace(/\b(?:(a)n )?(a)rm(y|ies)\b/gi, (_, article, initial, ending) => {
		const noun = (initial === 'A' ? word[0].toUpperCase() : word[0]) + word.slice(1);
		return (article ? `${article} ` : '') + noun + (ending === 'y' ? '' : 's');
	});
}

/** `__` for text that says “army”. Each word makes a message of its own, to be translated whole. */
export function __list(game: Worded, text: string, ...values: (string | number)[]): string {
	return __(reword(text, game.listWord), ...values);
}

/** `_n` for text that says “army”. */
export function _nList(
	game: Worded,
	one: string,
	many: string,
	count: number,
	...rest: (string | number)[]
): string {
	return _n(reword(one, game.listWord), reword(many, game.listWord), count, ...rest);
}

/** Samples spare us evaluating gettext's plural expressions: a like count takes a like form. */
function translatedForm(one: string, count: number): string | undefined {
	const samples = current.plurals[one];
	if (!samples) return undefined;
	const rules = (pluralRules ??= new Intl.PluralRules(current.locale));
	const like = Object.keys(samples).findLast((n) => rules.select(+n) === rules.select(count));
	return samples[count] ?? (like && samples[like]);
}

function fill(text: string, values: (string | number)[]): string {
	let next = 0;
	return text.replace(/%(?:(\d+)\$)?s/g, (_, place?: string) =>
		String(values[place ? +place - 1 : next++] ?? ''),
	);
}
