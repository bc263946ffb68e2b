import { randomBytes } from 'node:crypto';
import { expect, it } from 'vitest';
import { pack } from './zip.ts';

// Random bytes do not compress.
it('packs just under 2 MB, and refuses more, naming the largest file', () => {
	expect(pack({ 'art.png': randomBytes(1_990_000) }).length).toBeGreaterThan(1_990_000);
	expect(() => pack({ 'a.txt': randomBytes(9), 'art.png': randomBytes(2_000_000) })).toThrow(
		/under 2 MB.*\n {2}art\.png/,
	);
});
