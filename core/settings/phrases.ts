import type { Settings } from '../cards/types.ts';
import { type Language, parseCondition, parseFormula } from '../rules/parse.ts';
import type { Formula, Test } from '../rules/tree.ts';
import { writeCondition, writeFormula } from '../rules/write.ts';
import { orRefusal, type Refusal } from '../shared/refusal.ts';
import { type Place, placesIn } from './schema.ts';

/** A condition or a formula that the settings hold as text. */
export interface Phrase extends Place {
	value: string;
	language: Language;
	tree: Test | Formula | Refusal;
}

const isFormula = (language: Language): boolean => language === 'measure' || language === 'bound';

export const readPhrase = (text: string, language: Language, settings: Settings) =>
	orRefusal(() => (isFormula(language) ? parseFormula : parseCondition)(text, settings, language));

export const writePhrase = (tree: Test | Formula, language: Language): string =>
	isFormula(language) ? writeFormula(tree as Formula) : writeCondition(tree as Test);

/** Every phrase that is not blank. @param names The settings whose fields and sections they name. */
export const phrasesIn = (settings: Settings, names = settings): Phrase[] =>
	placesIn(settings).flatMap((place) => {
		const [{ value }, { language }] = [place, place.schema];
		if (!language || typeof value !== 'string' || !value.trim()) return [];
		return { ...place, value, language, tree: readPhrase(value, language, names) };
	});
