import { fold } from '../cards/fold.ts';
import type { Card, Settings } from '../cards/types.ts';
import { findField } from '../cards/values.ts';

/** Tells the lines that are not meant as cards. Ask only about lines that name no card. */
export interface Headings {
	/** A comment, a rule, a title, a heading or a total. */
	isAside(line: string): boolean;
	/** What a label before a colon introduces: cards (`Hero:`) or facts about the list (`Author:`). */
	introduces(label: string): 'cards' | 'facts' | undefined;
}

const SECTIONS =
	'main mainboard maindeck side sideboard sidedeck sb maybeboard board extra reserve commander ' +
	'leader hero unit ability item spell creature character equipment upgrade land other';
const FACTS =
	'deck decklist army kingdom list roster my name title author player by format date note ' +
	'description quantity qty amount';
const TOTALS = 'total subtotal card point pt cost count budget spent remaining left size in of';

const COMMENT = /^(?:\/\/|#|;)/;
const DECORATED = /^(?:[-–—=+~]{2,}.*[-–—=+~]{2,}|=.*=|[*_]{2,}(?![*_]|x?\d).*[*_]{2,})$/;
const EMPHASISED_COUNT = /[x×]\s?\d+[*_]+$/i;
const MARKED_COUNT = /(?:^|[\s([])(?:[x×]\s?\d|\d+\s?[x×](?!\p{L}))/u;

export function findHeadings(cards: Card[], settings: Settings): Headings {
	const costLabel = findField(settings, settings.costField)?.label ?? '';
	const totals = withPlurals([...TOTALS.split(' '), ...wordsOf(costLabel)]);
	const sections = withPlurals([...SECTIONS.split(' '), ...groupNames(cards, settings)]);
	const facts = withPlurals([
		...FACTS.split(' '),
		...settings.fields.map(({ label }) => wordsOf(label).join(' ')),
	]);
	const generic = withPlurals(`${SECTIONS} ${FACTS}`.split(' '));

	function introduces(label: string): 'cards' | 'facts' | undefined {
		const words = wordsOf(label);
		if (sections.has(words.join(' '))) return 'cards';
		if (facts.has(words.join(' '))) return 'facts';
		const known = words.length && words.every((word) => generic.has(word) || totals.has(word));
		if (!known) return undefined;
		return words.some((word) => sections.has(word)) ? 'cards' : 'facts';
	}

	function isAside(line: string): boolean {
		if (COMMENT.test(line) || !/[\p{L}\p{N}\p{So}]/u.test(line)) return true;
		if (DECORATED.test(line) && !EMPHASISED_COUNT.test(line)) return true;
		if (MARKED_COUNT.test(fold(line))) return false;
		const words = wordsOf(line);
		if (words.length && words.every((word) => totals.has(word))) return true;
		// `2 Hero` asks for a card, even though `Hero` is a heading.
		if (/^[^\p{L}\d]*\d/u.test(line)) return false;
		return line.endsWith(':') || !!introduces(line.replace(/(?<=.)[([][^()[\]]*[)\]]$/, ''));
	}

	return { isAside, introduces };
}

/** The values by which lists group cards, such as types and factions. */
function groupNames(cards: Card[], { fields }: Settings): string[] {
	const values = new Set<string>();
	for (const { key, type, options = [] } of fields) {
		if (type !== 'choice' && type !== 'list') continue;
		for (const option of options) values.add(option);
		for (const { [key]: value } of cards) {
			if (typeof value === 'string') values.add(value);
			else if (Array.isArray(value)) for (const item of value) values.add(item);
		}
	}
	// An owner called "Orin" is no heading where it could mean the card "Orin, the Bold".
	const shortNames = new Set(cards.map(({ name }) => fold(name).split(/,| the /)[0]));
	return [...values]
		.filter((value) => !shortNames.has(fold(value)))
		.map((value) => wordsOf(value).join(' '))
		.filter(Boolean);
}

function wordsOf(text: string): string[] {
	return fold(text).match(/[\p{L}\p{M}]+/gu) ?? [];
}

function withPlurals(words: string[]): Set<string> {
	return new Set(
		words
			.filter(Boolean)
			.flatMap((word) => [
				word,
				`${word}s`,
				`${word}es`,
				word.replace(/y$/, 'ies'),
				word.replace(/f$/, 'ves'),
			]),
	);
}
