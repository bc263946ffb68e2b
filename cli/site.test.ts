import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { loginFor } from './site.ts';

beforeAll(() => void vi.stubEnv('KB_USER', 'zoë').stubEnv('KB_APP_PASSWORD', 'ab cd'));
afterAll(() => void vi.unstubAllEnvs());

it.each([
	['example.com', 'https://example.com/'],
	['https://example.com/blog/wp-admin/index.php?a=b', 'https://example.com/blog/'],
	['http://localhost:8080/', 'http://localhost:8080/'],
	['http://[::1]/blog', 'http://[::1]/blog/'],
])('takes %s for %s', (site, home) => {
	expect(loginFor(site).home.href).toBe(home);
});

it.each([
	['http://example.com', 'plain HTTP'],
	['http://127.0.0.1.example.com', 'plain HTTP'],
	['http://localhost.example.com', 'plain HTTP'],
	['https://me:secret@example.com', /^(?!.*secret).*no login/],
	['ftp://example.com', 'home address'],
])('refuses %s before anything is sent', (site, message) => {
	expect(() => loginFor(site)).toThrow(message);
});
