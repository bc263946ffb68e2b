import type { Settings } from '../../core/cards/types.ts';
import type { SettingsProblem } from '../../core/settings/index.ts';
import schema from '../../core/settings/settings.schema.json' with { type: 'json' };
import { __ } from '../../core/shared/i18n.ts';

const { CardSymbol, Field, WebAddress } = schema.$defs;

export function imageProblem(address = ''): string | undefined {
	if (address.length > WebAddress.maxLength)
		return __('Use an address of at most %s characters.', WebAddress.maxLength);
	if (new RegExp(WebAddress.pattern).test(address)) return undefined;
	return __('%s is not a web address. Start it with https://, http:// or /.', __('The image'));
}

function wordProblem(word: string): string | undefined {
	const { maxLength } = CardSymbol.properties.word;
	if (!word) return __('Give it a word, which is read aloud and stands in for the picture.');
	return word.length > maxLength ? __('Use at most %s characters.', maxLength) : undefined;
}

const countProblem = (items: unknown[], most: number) =>
	items.length > most ? __('At most %s can be set. Clear some.', most) : undefined;

export function lookProblems({ fields, symbols = [] }: Settings): SettingsProblem[] {
	const checks = [
		...fields.flatMap(({ key, label, looks = [] }) => [
			[`looks.${key}`, label, countProblem(looks, Field.properties.looks.maxItems)],
			...looks.map(({ value, image }) => [`looks.${key}`, value, imageProblem(image)]),
		]),
		['symbols', __('Symbols'), countProblem(symbols, schema.properties.symbols.maxItems)],
		...symbols.flatMap(({ token, word, image }) => [
			[`symbols.${token}`, token, wordProblem(word)],
			['symbols', token, imageProblem(image)],
		]),
	] as [at: string, where: string, message?: string][];
	return checks.flatMap(([at, where, message]) => (message ? { at, where, message } : []));
}
