import { splitMatches } from '../../core/search/highlight.ts';
import { marked } from './marked.ts';

/** A text with the folded parts highlighted. */
export const highlight = (text: string, parts: string[]): unknown =>
	marked(splitMatches(text, parts));
