import { randomBytes } from 'node:crypto';
import { expect, it } from 'vitest';
import { pack } from './zip.ts';

// Random bytes do not compress.
it('packs just under 1 MB, and refuses more, naming the largest file', () => {
	expect(pack({ 'art.png': randomBytes(990_000) }).length).toBeGreaterThan(990_000);
	expect(() => pack({ 'a.txt': randomBytes(9), 'art.png': randomBytes(1_000_000) })).toThrow(
		/under 1 MB.*\n {2}art\.png/,
	);
});
