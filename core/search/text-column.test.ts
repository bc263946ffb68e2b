import { expect, it } from 'vitest';
import { TextColumn } from './text-column.ts';

const LETTERS = ['a', 'b', 'z', '2', '{', 'ж', '火'];
const longer = (words) => words.flatMap((word) => LETTERS.map((letter) => word + letter));

it('finds just the texts that hold a part, once it is prepared', async () => {
	const parts = [LETTERS, longer(LETTERS), longer(longer(LETTERS))].flat();
	// The last has both pairs of "abz", but apart.
	const names = [...parts, ...longer(parts), '', 'ab bz'];
	const column = new TextColumn(
		[{ key: 'name', type: 'text' }],
		names.map((name) => ({ name })),
	);
	await column.prepare();
	for (const part of ['', 'b b', ...parts]) {
		const places = names.flatMap((name, place) => (name.includes(part) ? place : []));
		expect([...column.find(part)], part).toEqual(places);
	}
});
