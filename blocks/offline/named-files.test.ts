import { expect, it } from 'vitest';
import { pageOf, storable } from './addresses.ts';
import { elementsIn, namedInPage, namedInStyle } from './named-files.ts';

const SITE = 'https://site.test';
const inPage = (html) => namedInPage(elementsIn(html), `${SITE}/builder/`);
const at = (...paths) => paths.map((path) => SITE + path);

it.each([
	['/builder/#army=abc', '/builder/'],
	['/builder/?utm_source=chat&fbclid=1', '/builder/'],
	['/?page_id=5&gclid=1#q=grunt', '/?page_id=5'],
	['/?page_id=5&preview=true', '/?page_id=5&preview=true'],
	['/?s=utm_source=x', '/?s=utm_source=x'],
])('takes %s for the page %s', (address, page) => {
	expect(pageOf(SITE + address)).toBe(SITE + page);
});

it.each([
	'/wp-admin/admin-ajax.php?action=css',
	'/wp-json/theme/v1/style',
	'/index.php?rest_route=/theme/v1/style',
	'/?kingdom_builder=account',
	'/wp-login.php',
	'data:image/png;base64,AA',
	'http://[',
	'#shape',
	'',
])('never stores “%s”', (address) => expect(storable([address], SITE)).toEqual([]));

it('finds what a page loads, however it is quoted, and nothing that it only mentions', () => {
	const { styles, others } = inPage(`
		<link rel='stylesheet' href='/a.css?ver=1&#038;b=2&amp;c'><LINK REL=stylesheet HREF=b.css>
		<link rel="canonical" href="/no"><link rel="preload" as="fetch" href="/no"><a href="/no">
		<link rel="icon" href="/icon.png"><!-- <script src="/no.js"></script> -->
		<script>document.write('<img src="/no.png">')</script><noscript><img src="/no.gif"></noscript>
		<script defer src="//site.test/a.js#x"></script>
		<script type="importmap">{"imports":{"m":"/m.js","folder/":"/no/"}}</script>
		<style>@import "/c.css"; p { background: url(/p.png) }</style>
		<div style="background:url(&quot;/div.png&quot;)">`);
	expect(styles).toEqual(at('/c.css', '/a.css?ver=1&b=2&c', '/builder/b.css'));
	expect(others).toEqual(at('/p.png', '/div.png', '/icon.png', '/a.js', '/m.js'));
});

it('stores one size of an image for all its sizes, and follows a base', () => {
	expect(inPage('<base href="/up/"><img src="a.png" srcset="a.png 900w, a-300.png 300w">')).toEqual(
		{
			styles: [],
			others: at('/up/a.png'),
			sizes: { [`${SITE}/up/a-300.png`]: `${SITE}/up/a.png` },
		},
	);
});

it('takes only the WOFF2 of a font that has one', () => {
	const css = `/* url(no.png) */ @import url('more.css') print;
		@font-face { src: url(a.eot); src: url("a.eot?#iefix"), url(a.woff2?v=1), url(a.woff), url(a.svg#a) }
		@font-face { src: url( "../b c.ttf" ) } i { mask: url(#shape), url(i.svg#one) }`;
	expect(namedInStyle(css, `${SITE}/theme/style.css`)).toMatchObject({
		styles: at('/theme/more.css'),
		others: at('/theme/a.woff2?v=1', '/b%20c.ttf', '/theme/i.svg'),
	});
});
