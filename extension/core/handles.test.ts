import { expect, it } from 'vitest';
import { differingReadings, handleIn, readings } from './handles.ts';
import { cardCalled } from './site.ts';

it.each([
	['https://cdn.example/v2/Kaar%E2%80%99thul.png?w=3#a', { from: 'image' }, 'Kaar’thul'],
	['/_next/image?url=%2Fcards%2Falice.webp&w=640', { from: 'image' }, 'alice'],
	['/cards/100%.png', { from: 'image' }, '100%'],
	['/cards/a_b_rare.png', { from: 'image', pattern: '([^/]+)_rare' }, 'a_b'],
	['data:image/png;base64,AAAA/BBBB', { from: 'image' }, undefined],
	['/hero/mr.big/', { from: 'link' }, 'mr.big'],
	[' @alice\n', { from: 'alt' }, 'alice'],
	['Rare\n@bob_1 · 3', { from: 'text', pattern: '@(\\w+)' }, 'bob_1'],
	['Rare', { from: 'text', pattern: '@(\\w+)' }, undefined],
	['..', { from: 'alt' }, undefined],
	['a'.repeat(101), { from: 'alt' }, undefined],
])('reads the handle in %s', (found, rule, handle) => {
	expect(handleIn(found, rule)).toBe(handle);
});

it('offers each likely part of an address', () => {
	const handles = readings('/bob/al_ice_rare.png', { from: 'image' }).map(({ handle }) => handle);
	expect(handles).toEqual(['al_ice_rare', 'al_ice', 'bob']);
});

it.each([
	[
		'Card for alice',
		['Card for alice_eth', 'Card for alice', 'Empty slot'],
		'alice',
		'Card for bo',
		'bo',
	],
	['Card for Big Al', ['Card for Big Bo', 'Card for Cy'], 'Big Al', 'Card for Di', 'Di'],
	['(+) Zoë’s card', ['(+) Al’s card'], 'Zoë', '(+) Big Bo’s card', 'Big Bo'],
	['Card for al, rare', ['Card for bo, epic'], 'al', 'Card for cy, common', 'cy'],
])('offers the part of %j that differs from %j', (text, others, handle, later, laterHandle) => {
	const { rule } = differingReadings(text, others, { from: 'alt' }).find(
		(one) => one.handle === handle,
	);
	expect(handleIn(later, rule)).toBe(laterHandle);
});

it('offers no part of texts that are all alike or share nothing, but the last word of a lone one', () => {
	expect(differingReadings('Big Al', ['Big Al', 'Cy'], { from: 'alt' })).toEqual([]);
	expect(readings('Card for al', { from: 'alt' }).at(-1).handle).toBe('al');
});

it('takes a card by its whole name, and by a former name only after that', () => {
	const cards = [
		{ id: 'a', name: 'Grunt Captain', _aliases: ['Grunt', 'Old Boss'] },
		{ id: 'b', name: 'Grunt' },
	];
	const ids = ['grunt', 'Grunt-Captain', 'old_boss', 'Captain'].map(
		(name) => cardCalled(name, cards)?.id,
	);
	expect(ids).toEqual(['b', 'a', 'a', undefined]);
});
