import type { Settings } from '../cards/types.ts';
import { describeCondition, describeFormula } from '../rules/describe.ts';
import { type Language, parseCondition, parseFormula } from '../rules/parse.ts';
import type { Formula, Test } from '../rules/tree.ts';
import { writeCondition, writeFormula } from '../rules/write.ts';
import { orRefusal, Refusal } from '../shared/refusal.ts';
import { type Place, placesIn, withValue } from './schema.ts';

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

/** In words. One that is blank or has a mistake is given as it is. */
export function describePhrase(text: string | undefined, language: Language, settings: Settings) {
	if (!text?.trim()) return '';
	const tree = readPhrase(text, language, settings);
	if (tree instanceof Refusal) return text;
	return isFormula(language)
		? describeFormula(tree as Formula, settings)
		: describeCondition(tree as Test, settings);
}

/** Every phrase that is not blank. @param names The settings whose fields and sections they name. */
export const phrasesIn = (settings: Settings, names = settings): Phrase[] =>
	placesIn(settings).flatMap((place) => {
		const [{ value }, { language }] = [place, place.schema];
		if (!language || typeof value !== 'string' || !value.trim()) return [];
		return { ...place, value, language, tree: readPhrase(value, language, names) };
	});

/** What is stored for a typed phrase: it names fields by key. One with a mistake stays as typed. */
export function storedPhrase(typed: string, language: Language, settings: Settings): string {
	const tree = readPhrase(typed, language, settings);
	return tree instanceof Refusal ? typed.trim() : writePhrase(tree, language);
}

export type NodeEdit = (node: Test | Formula) => Test | Formula;

/** Edits every test and formula in a tree, innermost first. */
export function mapNodes<Tree>(tree: Tree, edit: NodeEdit): Tree {
	if (Array.isArray(tree)) return tree.map((part) => mapNodes(part, edit)) as Tree;
	if (!(tree instanceof Object)) return tree;
	const parts = Object.entries(tree).map(([name, part]) => [name, mapNodes(part, edit)]);
	return edit(Object.fromEntries(parts)) as Tree;
}

/**
 * Makes the phrases say in `settings` what they said in `before`, after any edit. A text is left as
 * it was written unless it must change, or leans on a label. `lost` are those that cannot be said.
 */
export function carryPhrases(
	settings: Settings,
	before: Settings,
	edit: NodeEdit = (node) => node,
) {
	const bare = <One extends { key: string }>(all: One[] = []) =>
		all.map((one) => ({ ...one, label: one.key, aliases: undefined }));
	const { fields, derived, sections } = settings;
	const byKeys = {
		...settings,
		fields: bare(fields),
		derived: bare(derived),
		sections: bare(sections),
	};
	const lost: Place['path'][] = [];
	let carried = settings;
	for (const { value, language, tree, path } of phrasesIn(settings, before)) {
		if (tree instanceof Refusal) continue;
		const text = writePhrase(mapNodes(tree, edit), language);
		const says = (candidate: string, names: Settings) => {
			const read = readPhrase(candidate, language, names);
			return !(read instanceof Refusal) && writePhrase(read, language) === text;
		};
		if (!says(text, settings)) lost.push(path);
		else if (!says(value, settings) || !says(value, byKeys))
			carried = withValue(carried, path, text);
	}
	return { settings: carried, lost };
}
