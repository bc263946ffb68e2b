import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Refusal } from '../shared/refusal.ts';
import { loadCards } from './databases.ts';
import { fetchTransport } from './transport.ts';

let origin, respond, seen;
const server = createServer(async (request, response) => {
	const { method, url, headers } = request;
	seen = { method, url: decodeURIComponent(url), headers, body: await text(request) };
	respond(response, url);
});
const answer = (status, body) => (respond = (response) => response.writeHead(status).end(body));
const list = (options = {}) =>
	fetchTransport({ restUrl: `${origin}/wp-json/`, ...options })('GET', '/databases');

beforeAll(async () => {
	await once(server.listen(0, '127.0.0.1'), 'listening');
	origin = `http://127.0.0.1:${server.address().port}`;
});
afterAll(() => {
	server.closeAllConnections();
	server.close();
});

describe('fetchTransport', () => {
	it.each([
		['/blog/wp-json/', '/blog/wp-json/kingdom-builder/v1/databases?page=2'],
		['/wp-json', '/wp-json/kingdom-builder/v1/databases?page=2'],
		['/index.php?rest_route=/', '/index.php?rest_route=/kingdom-builder/v1/databases&page=2'],
	])('finds a route under %s', async (root, url) => {
		answer(200, '[1]');
		expect(await fetchTransport({ restUrl: origin + root })('GET', '/databases?page=2')).toEqual([
			1,
		]);
		expect(seen.url).toBe(url);
	});

	it('sends JSON with the given headers, and a delete as a POST', async () => {
		answer(201, '{}');
		const transport = fetchTransport({ restUrl: origin, headers: { 'X-WP-Nonce': 'n' } });
		await transport('POST', '/a', { name: 'É' });
		expect(seen).toMatchObject({
			body: '{"name":"É"}',
			headers: { 'content-type': 'application/json', 'x-wp-nonce': 'n' },
		});
		await transport('DELETE', '/a');
		expect(seen).toMatchObject({ method: 'POST', headers: { 'x-http-method-override': 'DELETE' } });
	});

	it('passes on the server’s code and message', async () => {
		answer(409, '{"code":"stale","message":"Too late."}');
		const refusal = await list().catch((error) => error);
		expect(refusal).toBeInstanceOf(Refusal);
		expect(refusal).toMatchObject({ code: 'stale', message: 'Too late.' });
	});

	it.each([
		[403, '<h1>Forbidden</h1>', 'host-forbidden'],
		[413, '<h1>Too large</h1>', 'host-too-large'],
		[429, '', 'host-busy'],
		[502, '<h1>Bad gateway</h1>', 'host-error'],
		[504, '<h1>Gateway timeout</h1>', 'timeout'],
		[404, '<h1>Not found</h1>', 'not-found'],
		[200, '<h1>Back soon</h1>', 'bad-answer'],
		[403, '{"code":"rest_cookie_invalid_nonce","message":"Cookie check failed"}', 'login-expired'],
		[500, '{"code":"internal_server_error","message":"<p>Critical</p>"}', 'host-error'],
	])('names %i %s', async (status, body, code) => {
		answer(status, body);
		await expect(list()).rejects.toMatchObject({ code, message: expect.not.stringContaining('<') });
	});

	it('names a redirect to the login page', async () => {
		respond = (response, url) =>
			url === '/wp-login.php'
				? response.end('<form>')
				: response.writeHead(302, { Location: '/wp-login.php' }).end();
		await expect(list()).rejects.toMatchObject({ code: 'login-expired' });
	});

	it('names a silent server and a cut connection', async () => {
		respond = () => {};
		await expect(list({ timeoutMs: 20 })).rejects.toMatchObject({ code: 'timeout' });
		respond = (response) => response.destroy();
		await expect(list()).rejects.toMatchObject({ code: 'no-network' });
	});
});

describe('loadCards', () => {
	const payload = (count) =>
		JSON.stringify({
			manifest: { count, columns: ['id', 'name'] },
			chunks: [[['a', 'A']], [['b', 'B']]],
		});

	it('joins the chunks', async () => {
		answer(200, payload(2));
		expect(await loadCards({ cardsUrl: origin })).toEqual([
			{ id: 'a', name: 'A' },
			{ id: 'b', name: 'B' },
		]);
	});

	it.each([payload(3), 'null', '{}'])('refuses %s', async (body) => {
		answer(200, body);
		await expect(loadCards({ cardsUrl: origin })).rejects.toMatchObject({
			code: 'incomplete-cards',
		});
	});
});
