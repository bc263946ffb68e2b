import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import minifyLiterals from './minify-literals.ts';

const join = (strings, ...values) => String.raw({ raw: strings }, ...values);
const run = (code) => runInNewContext(minifyLiterals(code), { css: join, html: join });

it('minifies CSS, and keeps its strings and escapes', () => {
	const code = 'css`\n\t/* Why. */\n\ta :is(b)::after {\n\t\tcontent: "a  \\\\a \\`";\n\t}\n`';
	expect(run(code)).toBe('a :is(b):after{content:"a  \\a`"}');
});

it('turns each indent of nested HTML into one space, and leaves other text alone', () => {
	const code = 'html`<b>a  b</b>\n\t\t<i\n\t\t>${html`c\n\n\td`}${`e\n\tf`}</i>`';
	expect(run(code)).toBe('<b>a  b</b> <i >c de\n\tf</i>');
});

it('keeps the lines of preformatted text', () => {
	expect(run('html`<pre>a\n\tb</pre>`')).toBe('<pre>a\n\tb</pre>');
});
