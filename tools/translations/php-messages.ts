import type { Message } from '../build/strings.ts';
import { Problem } from '../problem.ts';

const TEXT = String.raw`'((?:[^'\\]|\\.)*)'`;
const CALL = /(?<![\w$>:])(?:__|_e|_x|_ex|_n|_nx|_n_noop|_nx_noop|esc_(?:html|attr)_[_ex])\(/g;
const SINGULAR = new RegExp(String.raw`^(?:esc_\w+_|_)[_e]\(\s*${TEXT},\s*'kingdom-builder'`);
const PLURAL = new RegExp(String.raw`^_n(?:_noop)?\(\s*${TEXT},\s*${TEXT},`);
const COMMENT = /\/\*[^]*?\*\/|^\s*\/\/.*/gm;

/** The text that a PHP file translates. A call that it cannot read is refused, never passed over. */
export function extractPhpMessages(path: string, code: string): Message[] {
	const bare = code.replace(COMMENT, (comment) => comment.replace(/./g, ' '));
	let previousCall = 0;
	return [...bare.matchAll(CALL)].map(({ index }) => {
		const call = code.slice(index);
		const [, text, plural] = SINGULAR.exec(call) ?? PLURAL.exec(call) ?? [];
		if (text === undefined) {
			const line = code.slice(0, index).split('\n').length;
			throw new Problem(
				`${path}:${line}: Use __, _e, _n or an escaping form of them, with text in single quotes and the domain 'kingdom-builder'.`,
			);
		}
		const notes = code.slice(previousCall, index).matchAll(/\/\*\s*translators:([^]*?)\*\//gi);
		previousCall = index;
		const note = [...notes].at(-1)?.[1].trim();
		return { text: unquote(text), plural: plural && unquote(plural), note };
	});
}

const unquote = (text: string) => text.replace(/\\(['\\])/g, '$1');
