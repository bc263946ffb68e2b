import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';

/** What other tests trust of either kind of site: its users, and that its log can fill. */
export function checkTestSite(getSite) {
	it('answers REST as each kind of user', async () => {
		const site = getSite();
		for (const as of ['admin', 'editor', 'subscriber']) {
			expect((await site.rest('GET', '/wp/v2/users/me', undefined, { as })).body.slug).toBe(as);
		}
		const visitor = await site.rest('GET', '/wp/v2/users/me', undefined, { as: 'anonymous' });
		expect(visitor.status).toBe(401);
	});

	it('logs nothing until PHP complains, and throws when PHP dies', async () => {
		const site = getSite();
		expect(site.debugLog()).toBe('');
		expect(await site.php('echo 6 * 7, $nothing;')).toBe('42');
		expect(site.debugLog()).toContain('Undefined variable');
		await expect(site.php('echo 1; no_such_function();')).rejects.toThrow('no_such_function');
		rmSync(join(site.dir, 'wp-content/debug.log'));
	});
}
