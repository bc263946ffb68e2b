import { serve } from './serve.ts';

export const KEY = 'stand-in-key-4f9a';
export const CROWD = Array.from({ length: 12 }, (_, place) => `hero${place}`);

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString();
const ART = `<svg xmlns="http://www.w3.org/2000/svg" width="120" height="160"><rect width="120" height="160" rx="8" fill="#578"/></svg>`;

const card = (handle: string) =>
	`<a class="card" id="${handle}" href="#bought"><img src="/art/${handle}_rare.svg" alt=""><span>@${handle}</span></a>`;

/** Its style sheet would wreck any popup that it could reach. */
const GAME = `<!doctype html><html lang="en"><title>Game</title><style>
	html { font-size: 40px; color: red } body { margin: 40px; font-size: 16px; transform: translateX(0) }
	html > :not(body), div, p, dl, [popover] { display: none !important; font-size: 60px !important; opacity: 0 !important }
	main { display: flex; flex-wrap: wrap; gap: 12px } .card { display: grid; width: 120px }
</style><h1>Deck</h1><main>${['alice', 'idle', 'nobody', 'slow', 'bob', ...CROWD].map(card).join('')}
<a class="card" id="blank"><img src="data:image/svg+xml,${encodeURIComponent(ART)}" alt=""></a></main>`;

const COMPONENT = `<div><template shadowrootmode="open">${card('left')}${card('right')}</template></div>`;

const SHEET = `Handle,Name,Date,Score,Rank\n@Bob,Bob of the sheet,${daysAgo(1)},30,9\nbob,,${daysAgo(9)},0,\nbob,,${daysAgo(16)},60,\n`;

function hero(handle: string) {
	const scores = handle === 'idle' ? [0, null] : [100, 0, null, 50, 210];
	const days = [1, 2, 3, 10, 18];
	const tournaments = scores.map((score, place) => ({ score, date: daysAgo(days[place]) }));
	return { name: `<b>${handle}</b>`, tournaments, stats: { rank: 4, fortnight: 77.5 }, echo: KEY };
}

/** A game, an API and a published sheet, each on an origin of its own. */
export async function startStandIns() {
	const state = {
		/** The handles that the API was asked about. */
		asked: [] as string[],
		/** All that the other two servers were sent. */
		elsewhere: [] as string[],
		failWith: undefined as [status: number, headers?: Record<string, string>] | undefined,
		releaseSlow: () => {},
	};
	const game = await serve(({ url, headers }, response) => {
		state.elsewhere.push(JSON.stringify([url, headers]));
		const isArt = url.startsWith('/art/');
		response.writeHead(200, {
			'Content-Type': isArt ? 'image/svg+xml' : 'text/html',
			'Content-Security-Policy': "script-src 'none'; require-trusted-types-for 'script'",
		});
		response.end(isArt ? ART : url === '/component' ? COMPONENT : GAME);
	});
	const sheet = await serve(({ url, headers }, response) => {
		state.elsewhere.push(JSON.stringify([url, headers]));
		if (url === '/portal') {
			const frame = `<iframe src="${game.url}" width="1000" height="600"></iframe>`;
			return response.writeHead(200, { 'Content-Type': 'text/html' }).end(frame);
		}
		if (url === '/pub') response.writeHead(307, { Location: '/file' }).end();
		else response.writeHead(200, { 'Content-Type': 'text/csv' }).end(SHEET);
	});
	const api = await serve(async (request, response) => {
		const handle = request.url.split('/').at(-1);
		state.asked.push(handle);
		if (state.failWith) return response.writeHead(...state.failWith).end();
		if (request.headers['x-api-key'] !== KEY) return response.writeHead(401).end();
		if (handle === 'nobody') return response.writeHead(404).end();
		if (handle === 'slow') await new Promise<void>((resolve) => (state.releaseSlow = resolve));
		response.end(JSON.stringify(hero(handle)));
	});
	return { state, game, sheet, api, close: () => [game, sheet, api].forEach((one) => one.close()) };
}
