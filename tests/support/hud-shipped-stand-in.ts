import { serve } from './serve.ts';

/*
 * A stand-in for the shipped profile's game. The cards' labels and images, the search's address, its
 * key's header and its list of heroes follow public code. The scores' names and all figures are invented.
 */

export const KEY = 'stand-in-key-77c1';

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString();
const ART = `<svg xmlns="http://www.w3.org/2000/svg" width="150" height="210"><rect width="150" height="210" rx="10" fill="#578"/></svg>`;

const hero = (handle: string, name: string, rank: number, results: [number, number][]) => ({
	handle,
	name,
	current_rank: rank,
	fantasy_score: 1000 - rank * 10,
	history: results.map(([points, age]) => ({ points, ended: daysAgo(age) })),
});

const HEROES = [
	hero('alice_eth', 'Alice', 31, [
		[150, 1],
		[90, 9],
	]),
	hero('alice', 'Alice A.', 4, [
		[400, 2],
		[0, 5],
		[200, 12],
	]),
	hero('bobby', 'Bobby', 12, [[70, 3]]),
];

const card = (handle: string, place: number) => `<div class="contents">
	<div class="relative" tabindex="0" aria-label="Card for ${handle}"><div class="relative">
		<img alt="${9001 + place}_4" width="150" height="210" src="/_next/image?url=${encodeURIComponent(`/v3/rare/${501 + place}_5.png`)}">
	</div></div></div>`;

const GAME = `<!doctype html><html lang="en"><title>Game</title><style>
	body { margin: 40px } main { display: flex; flex-wrap: wrap; gap: 16px } img { display: block }
	.contents { display: contents } .relative { position: relative }
</style><h1>Cards</h1><main>${['alice', 'alice_eth', 'bob'].map(card).join('')}</main>`;

const SHEET = `Season 3,,,,,\nName,Handle,Stars,Main 3,Main 2,Main 1\nBob B.,bob,5,400,0,200\n`;

export async function startShippedStandIn() {
	/** The addresses that the API was asked for. */
	const asked: string[] = [];
	const game = await serve(({ url }, response) => {
		const [type, body] = url.startsWith('/_next/')
			? ['image/svg+xml', ART]
			: url === '/sheet'
				? ['text/csv', SHEET]
				: ['text/html', GAME];
		response.writeHead(200, { 'Content-Type': type }).end(body);
	});
	const api = await serve(({ url, headers }, response) => {
		asked.push(url);
		if (headers['x-api-key'] !== KEY) return response.writeHead(401).end();
		const name = new URL(url, api.url).searchParams.get('name');
		response.end(JSON.stringify(HEROES.filter(({ handle }) => handle.includes(name))));
	});
	return { asked, game, api, close: () => [game, api].forEach((one) => one.close()) };
}
