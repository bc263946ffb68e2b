import type { Field } from '../cards/types.ts';
import { share } from './tally.ts';

const HTML = /<br ?\/?>|<\/(?:b|i|u|p|em|strong|span|div|ul|ol|li|table)>/i;
/** A single star or underscore is as often a footnote or a blank. */
const MARKDOWN = /\*\*[^\s*][^*\n]{0,200}\*\*|(?:^|\s)__[^\s_][^_\n]{0,200}__/;

/** The markup that a text column plainly uses, if any. */
export function inferMarkup(cells: string[]): Field['markup'] {
	const [html, markdown] = [HTML, MARKDOWN].map((mark) => share(cells, (cell) => mark.test(cell)));
	if (Math.max(html, markdown) < 0.05) return undefined;
	return markdown > html ? 'markdown' : 'html';
}
