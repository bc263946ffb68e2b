import { expect } from 'chai';
import { render } from 'lit';
import { renderMarkup } from './markup.ts';

function shown(text, markup) {
	const host = document.createElement('div');
	render(renderMarkup(text, markup), host);
	return host.innerHTML.replace(/<!--.*?-->|\n/g, '');
}

describe('renderMarkup', () => {
	it('shows Markdown’s emphasis, breaks, lists and tables', () => {
		expect(shown('**Go** *again*\n{r} 2*3\n\n- a\n- b', 'markdown')).to.equal(
			'<p><strong>Go</strong> <em>again</em><br>{r} 2*3</p><ul><li>a</li><li>b</li></ul>',
		);
		expect(shown('|d6|Hit|\n|-|-|\n|1|No|', 'markdown')).to.equal(
			'<table><tbody><tr><th>d6</th><th>Hit</th></tr><tr><td>1</td><td>No</td></tr></tbody></table>',
		);
	});

	it('keeps typed line breaks in HTML, but not those that lay out its source', () => {
		expect(shown('<b>One</b>\nTwo<br>\n<ul>\n<li>3</li>\n</ul>', 'html')).to.equal(
			'<strong>One</strong><br>Two<br><ul><li>3</li></ul>',
		);
	});

	for (const markup of ['html', 'markdown']) {
		it(`drops every other tag and every attribute from ${markup}, and keeps the text`, () => {
			const text =
				'x <a href="javascript:go()">link</a> <b onclick="go()" style="color:red">bold</b> ' +
				'<img src="/no.png" onerror="go()" alt="[T]"> <script>1 &lt; 2</script> <svg><text>art</text></svg> &lt;i&gt;';
			expect(shown(text, markup).replace(/<\/?p>/g, '')).to.equal(
				'x link <strong>bold</strong> [T] 1 &amp;lt; 2 art &lt;i&gt;',
			);
		});
	}

	for (const markup of ['html', 'markdown']) {
		it(`is not misled by ${markup} that names a form’s parts after its properties`, () => {
			for (const name of ['childNodes', 'nodeName', 'firstChild']) {
				const text = `<form><input name="${name}"><img name="${name}" alt="[T]"><b>Go</b></form>`;
				expect(shown(text, markup)).to.equal('[T]<strong>Go</strong>');
			}
		});
	}

	const many = (count, make) => Array.from({ length: count }, (_, n) => make(n)).join('');

	// Each fits in a cell, and would overflow the stack or make millions of elements.
	for (const [what, markup, text] of [
		['nested quotes', 'markdown', `${'>'.repeat(3200)} word`],
		['nested lists', 'markdown', `${'- '.repeat(8000)}word`],
		['nested emphasis', 'markdown', `${'*a '.repeat(5000)}word ${'a* '.repeat(5000)}`],
		[
			'a table’s missing cells',
			'markdown',
			`${'|a'.repeat(4000)}\n${'|-'.repeat(4000)}\n${'word\n'.repeat(3000)}`,
		],
		['a repeated address', 'markdown', `[word]: ${'x'.repeat(16000)}\n\n${'[word] '.repeat(2000)}`],
		['nested tags', 'html', `${'<b>'.repeat(10000)}word`],
		['nested templates', 'html', `${'<template>'.repeat(3000)}word`],
		[
			'tags that every paragraph reopens',
			'html',
			`<p>${many(1500, (n) => `<b a=${n}>`)}${'<p>word'.repeat(2000)}`,
		],
	]) {
		it(`shows the words of ${what}`, () => {
			const host = document.createElement('div');
			render(renderMarkup(text, markup), host);
			expect(host.textContent).to.contain('word');
			expect(host.querySelectorAll('*').length).to.be.below(text.length);
			expect(host.querySelectorAll(Array(50).fill('*').join('>')).length).to.equal(0);
		});
	}

	it('still shows a table that fills a cell, and lists within lists', () => {
		const table = `|d|a|b|c|\n|-|-|-|-|\n${'|100|**Rain**|Cold wind|2d6 days|\n'.repeat(900)}`;
		expect(shown(table, 'markdown').match(/<td><strong>Rain/g)).to.have.length(900);
		const lists = many(6, (n) => `${'  '.repeat(n)}- *a*\n`);
		expect(shown(lists, 'markdown').match(/<ul>/g)).to.have.length(6);
		expect(shown('<b title="1 > 0" id=it\'s>it\'s</b>', 'html')).to.equal("<strong>it's</strong>");
	});
});
