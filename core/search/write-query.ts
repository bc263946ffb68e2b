import { fold } from '../cards/fold.ts';
import { ANY_TEXT, type Filter, hasEffect } from './filter.ts';

export const quote = (text: string): string => `"${text.replace(/["“”]/g, '""')}"`;

/** A word that could be taken for syntax is quoted. */
export const writeWord = (word: string): string =>
	/^[-"“„]|[:=<>≤≥]/.test(word) ? quote(word) : word;

/** Filters and words as a query. It names fields by key, so a link outlives their labels. */
export function writeQuery(filters: Filter[], words: string[], nullLabel: string): string {
	const writeValue = ({ value }: Filter): string => {
		if (Array.isArray(value)) return value.join('..');
		if (typeof value !== 'string') return String(value);
		const reserved = ['null', fold(nullLabel)].includes(fold(value));
		return /^\p{L}+$/u.test(value) && !reserved ? value : quote(value);
	};
	const terms = filters.filter(hasEffect).map((filter) => {
		const { field, value, not } = filter;
		const term = field === ANY_TEXT ? quote(String(value)) : `${field}:${writeValue(filter)}`;
		return not ? `-${term}` : term;
	});
	return [...terms, ...words.map(writeWord)].join(' ');
}
