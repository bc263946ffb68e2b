import assert from 'node:assert/strict';
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { finished } from 'node:stream/promises';

export interface Visit {
	url: string;
	headers?: Record<string, string>;
}

/**
 * Each visit's median time to its last byte, in ms. Visits take turns, in an order that changes
 * each round, so that neither other work on the machine nor one PHP worker favours any.
 */
export async function medianTimes(visits: Visit[], rounds: number): Promise<number[]> {
	const samples = visits.map((): number[] => []);
	const warmUp = 2;
	for (let round = -warmUp; round < rounds; round++) {
		for (let turn = 0; turn < visits.length; turn++) {
			const place = (round + warmUp + turn) % visits.length;
			const ms = await time(visits[place]);
			if (round >= 0) samples[place].push(ms);
		}
	}
	return samples.map((times) => times.sort((a, b) => a - b)[Math.floor(times.length / 2)]);
}

/** nginx compresses the page, as it would for a browser. Nothing here spends time unpacking it. */
async function time({ url, headers }: Visit): Promise<number> {
	const start = performance.now();
	const request = get(url, { headers: { 'Accept-Encoding': 'gzip', ...headers } });
	const [response] = (await once(request, 'response')) as [IncomingMessage];
	await finished(response.resume());
	const ms = performance.now() - start;
	assert.equal(response.statusCode, 200, url);
	return ms;
}

/** The page, and the number of queries that all of WordPress made for it. */
export async function inspect({ url, headers }: Visit) {
	const response = await fetch(url, { headers: { 'X-Count-Queries': '1', ...headers } });
	const text = await response.text();
	const count = /\n(\d+)$/.exec(text);
	assert.ok(response.ok && count, `${url} answered ${response.status}, or counted no queries.`);
	return { html: text.slice(0, count.index), queries: Number(count[1]) };
}
