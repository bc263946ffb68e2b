import { expect, it } from 'vitest';
import { fingerprint } from './fingerprint.ts';

it('stays what attachments have stored', () => {
	expect(fingerprint(new TextEncoder().encode('Kingdom'))).toBe('0000000776afc4a76ce6b5fa8e460f88');
});

it('differs for every single bit of a file', () => {
	const prints = Array.from({ length: 2048 }, (_, bit) => {
		const bytes = new Uint8Array(256);
		bytes[bit >> 3] = 1 << (bit & 7);
		return fingerprint(bytes);
	});
	expect(new Set(prints).size).toBe(2048);
});
