import { describe, expect, it } from 'vitest';
import { LIMITS } from '../shared/limits.ts';
import { Refusal } from '../shared/refusal.ts';
import { publish, publishSettings } from './publish.ts';

const settings = {
	format: 1,
	title: 'Test',
	fields: [
		{ key: 'gold', label: 'Gold', type: 'number' },
		{ key: 'name', label: 'Name', type: 'text' },
	],
};
const cards = [
	{ id: 'bolt-10', name: 'Bolt 10', gold: 0, secret: 'unreleased' },
	{ id: 'bolt-2', name: 'Bolt 2' },
	{ id: 'archer', name: 'archer', gold: 3 },
];
const publication = { slug: 'cards', base: 'old', settings, cards };

function recorder() {
	const calls = [];
	const transport = async (method, route, body) => {
		calls.push({ method, route, body });
		return route.endsWith('/chunks') ? { hash: `hash${calls.length}` } : { revision: 'new' };
	};
	return { calls, transport };
}

describe('publish', () => {
	it('leaves out the marks for a plugin that does not know them', async () => {
		const sent = [];
		const transport = async (method, route, { marks }) => {
			if (route.endsWith('/chunks')) return { hash: 'hash' };
			sent.push(marks);
			if (!marks) return { revision: 'new' };
			throw new Refusal('kingdom_builder_invalid_request', 'body[marks] does not belong here.');
		};
		const marked = { ...publication, settings: { ...settings, unlisted: 'gold=3' } };
		expect(await publish(transport, marked)).toEqual({ revision: 'new' });
		expect(sent).toEqual(['200', undefined]);
	});

	it('sends the fields’ values in name order, then commits', async () => {
		const { calls, transport } = recorder();
		expect(await publish(transport, { ...publication, note: 'a.csv' })).toEqual({
			revision: 'new',
		});
		const rows = [
			['archer', 'archer', 3],
			['bolt-2', 'Bolt 2', null],
			['bolt-10', 'Bolt 10', 0],
		];
		const columns = ['id', 'name', 'gold'];
		expect(calls).toEqual([
			{ method: 'POST', route: '/databases/cards/chunks', body: { rows } },
			{
				method: 'POST',
				route: '/databases/cards/revisions',
				body: { base: 'old', settings, columns, chunks: ['hash1'], note: 'a.csv' },
			},
		]);
	});

	it('keeps earlier names', async () => {
		const { calls, transport } = recorder();
		await publish(transport, { ...publication, cards: [{ id: 'a', name: 'A', _aliases: ['B'] }] });
		expect(calls[0].body.rows).toEqual([['a', 'A', null, ['B']]]);
		expect(calls[1].body.columns).toEqual(['id', 'name', 'gold', '_aliases']);
	});

	it('reports progress through every chunk and the commit', async () => {
		const { calls, transport } = recorder();
		const steps = [];
		const onProgress = ({ done, total }) => steps.push(`${done}/${total}`);
		await publish(transport, { ...publication, limits: { ...LIMITS, chunkBytes: 30 }, onProgress });
		expect(steps).toEqual(['0/4', '1/4', '2/4', '3/4', '4/4']);
		expect(calls[3].body.chunks).toEqual(['hash1', 'hash2', 'hash3']);
	});

	it('commits nothing after a refused chunk', async () => {
		const routes = [];
		const refuse = async (method, route) => {
			routes.push(route);
			throw new Refusal('host-forbidden', 'No.');
		};
		await expect(publish(refuse, publication)).rejects.toMatchObject({ code: 'host-forbidden' });
		expect(routes).toEqual(['/databases/cards/chunks']);
	});

	it.each([
		[{ cards: 2 }, /3 cards.*at most 2/],
		[{ chunkBytes: 10, requestBytes: 34 }, /“Bolt 2”/],
	])('sends nothing past the limit %o', async (limit, message) => {
		const { calls, transport } = recorder();
		const limits = { ...LIMITS, ...limit };
		await expect(publish(transport, { ...publication, limits })).rejects.toThrow(message);
		expect(calls).toEqual([]);
	});
});

it('publishes settings without cards', async () => {
	const { calls, transport } = recorder();
	await publishSettings(transport, { slug: 'cards', base: 'old', settings });
	expect(calls).toEqual([
		{ method: 'POST', route: '/databases/cards/revisions', body: { base: 'old', settings } },
	]);
});
