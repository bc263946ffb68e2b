import { ESLint } from 'eslint';
import stylelint from 'stylelint';
import { expect, it } from 'vitest';

const eslint = new ESLint();

it.each([
	['core/a.ts', 'new Intl.Segmenter();', 'Firefox 121'],
	['web-components/a.ts', 'if (document.hidden) new Highlight();', 'Safari 16.4'],
	['web-components/a.ts', 'alert(`<p style="color:red">`);', 'style-src'],
	['web-components/a.ts', "document.createElement('style');", 'style-src'],
])('refuses in %s: %s', async (filePath, code, words) => {
	const [{ messages }] = await eslint.lintText(code, { filePath });
	expect(messages.map(({ message }) => message)).toEqual([expect.stringContaining(words)]);
});

it.each([
	['blocks/a.css', 'a { & b { color: red } }'],
	['web-components/a.ts', 'css`a { & b { color: red } }`;'],
])('refuses in %s: %s', async (codeFilename, code) => {
	const { results } = await stylelint.lint({ code, codeFilename });
	expect(results[0].warnings[0].text).toContain('Safari 16.4');
});
