import { expect, it } from 'vitest';
import { openName } from './write-up.ts';

/** The caret is at the bar. Gives what was typed, and what a chosen name would replace. */
function at(marked) {
	const text = marked.replace('|', '');
	const name = openName(text, marked.indexOf('|'));
	return name && [name.typed, text.slice(name.start, name.end)];
}

it.each([
	['Play [[|', ['', '[[']],
	['Play [[gr| first', ['gr', '[[gr']],
	['Play [[Gr|unt]] first', ['Gr', '[[Grunt]]']],
	['[[Ar| and [[Grunt]]', ['Ar', '[[Ar']],
	['[[Grunt]] and [[ar|', ['ar', '[[ar']],
	['[[Grunt]]|', undefined],
	['[gr|', undefined],
	['[[gr\nunt|', undefined],
	[`[[${'long '.repeat(20)}|`, undefined],
])('finds the name being typed in %j', (marked, expected) => {
	expect(at(marked)).toEqual(expected);
});
