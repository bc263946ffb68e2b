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
});
