import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

it('runs the nginx configuration that the manual gives', () => {
	expect(/```nginx\n(.*?)```/s.exec(read('../../docs/developer/caching.md'))[1]).toBe(
		read('site.conf'),
	);
});
