import { expect, it } from 'vitest';
import { apiRequest, apiStats, isOnlyError, parseReply } from './api.ts';
import { labelOf, leaves, valuesAt } from './paths.ts';

const KEYS = { 'https://api.example': 'k y/1' };
const request = (via, more = {}) =>
	apiRequest(
		{
			kind: 'api',
			url: 'https://api.example/h/{handle}',
			method: 'GET',
			body: '',
			paths: {},
			key: { via, name: 'k' },
			...more,
		},
		'a/"b',
		KEYS,
	);

it('sends the key in the one way chosen', () => {
	const plain = {
		url: 'https://api.example/h/a%2F%22b',
		method: 'GET',
		headers: { Accept: 'application/json' },
		hasKey: true,
	};
	expect(request('none')).toEqual({ ...plain, hasKey: false });
	expect(request('header')).toEqual({ ...plain, headers: { ...plain.headers, k: 'k y/1' } });
	expect(request('bearer').headers.Authorization).toBe('Bearer k y/1');
	expect(request('query')).toEqual({ ...plain, url: `${plain.url}?k=k+y%2F1` });
	const { body } = request('body', { method: 'POST', body: '{"q":{"who":"{handle}"}}' });
	expect(JSON.parse(body)).toEqual({ q: { who: 'a/"b' }, k: 'k y/1' });
});

it('has no key for another origin', () => {
	expect(() => request('header', { url: 'https://api.example:8443/' })).toThrow('needs a key');
});

it('hides a key that the reply repeats', () => {
	expect(parseReply('{"a":["k y\\/1"],"next":"?k=k+y%2F1"}', 'k y/1')).toEqual({
		a: ['•••'],
		next: '?k=•••',
	});
	expect(parseReply('{"usage":{"k y/1":7}}', 'k y/1')).toEqual({ usage: { '•••': 7 } });
	expect(parseReply('[12345678901234567891,0]', '12345678901234567891')).toEqual(['•••', 0]);
	expect(() => parseReply('<html>')).toThrow('not JSON');
});

it('tells an error from data that comes with one', () => {
	const errors = [{ message: 'No such hero' }];
	const failures = [
		{ error: 'Not found' },
		{ errors, data: { hero: null } },
		{ ok: false, code: 7 },
	];
	const answers = [
		{ errors, data: { rank: 0 } },
		{ error: null, status: 'active' },
		{ errors: [] },
		[],
	];
	expect([...failures, ...answers].filter(isOnlyError)).toEqual(failures);
});

it('follows paths, and finds each leaf again by its own', () => {
	const reply = { 'a.b': { list: [{ n: 1 }, { n: 2 }] }, winRate: null };
	expect(valuesAt(reply, 'a\\.b.list[1].n')).toEqual([2]);
	expect(valuesAt(reply, 'constructor.name')).toEqual([undefined]);
	const found = leaves(reply);
	expect(found.map(({ path }) => labelOf(path))).toEqual(['N', 'Win rate']);
	for (const { path, values } of found) expect(valuesAt(reply, path)).toEqual(values);
});

it('keeps scores with their dates when one is missing', () => {
	const games = [
		{ day: 1_700_000_000 },
		{ score: '1,250.5', day: '2024-01-02T00:00:00Z' },
		{ score: 3, day: '3/4/2026' },
	];
	expect(
		apiStats({ games }, { scores: 'games.*.score', dates: 'games.*.day' }, 'a').scores,
	).toEqual([
		{ points: null, time: 1_700_000_000_000 },
		{ points: 1250.5, time: Date.UTC(2024, 0, 2) },
		{ points: 3, time: null },
	]);
});

it('finds no card in an empty reply', () => {
	for (const empty of [undefined, null, [], { data: null }])
		expect(apiStats(empty, {}, 'a')).toBeUndefined();
});
