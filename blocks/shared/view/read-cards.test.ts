import { expect, it } from 'vitest';
import { readCards } from './read-cards.ts';

const manifest = { format: 1, count: 3, columns: ['id', 'name'] };
const TEXT = `{"manifest":${JSON.stringify(manifest)},"chunks":[\n[["a","Él\\n]"],["b","🐉"]],\n[["c","C"]]\n]}`;
const cards = [
	{ id: 'a', name: 'Él\n]' },
	{ id: 'b', name: '🐉' },
	{ id: 'c', name: 'C' },
];

function arriving(text, size = 7) {
	const bytes = new TextEncoder().encode(text);
	const pieces = Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
		bytes.subarray(n * size, (n + 1) * size),
	);
	return new Response(ReadableStream.from(pieces));
}

it.each([1, 7, 1000])('reads a payload that comes %i bytes at a time', async (size) => {
	expect(await readCards(arriving(TEXT, size))).toEqual({ manifest, cards });
});

it.each([0, 2])('reads one that was laid out anew with an indent of %i', async (indent) => {
	const text = JSON.stringify(JSON.parse(TEXT), null, indent);
	expect(await readCards(arriving(text))).toEqual({ manifest, cards });
});

it('refuses a page, and a payload that breaks off before its last card', async () => {
	await expect(readCards(arriving('<html>Home</html>'))).rejects.toThrow();
	for (let end = 0; end < TEXT.length - '\n]}'.length; end++) {
		await expect(readCards(arriving(TEXT.slice(0, end)))).rejects.toThrow();
	}
});
