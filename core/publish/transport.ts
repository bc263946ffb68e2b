import { exchange, REST_NAMESPACE } from './exchange.ts';
import type { Transport } from './types.ts';

export interface FetchOptions {
	/** What `rest_url()` gives: `…/wp-json/`, or `…/index.php?rest_route=/` with plain permalinks. */
	restUrl: string;
	/** Sent with every request: an `Authorization` header, or a cookie and its nonce. */
	headers?: Record<string, string>;
	timeoutMs?: number;
	/** Stands in for `fetch`. */
	send?: (url: URL, init: RequestInit) => Promise<Response>;
}

export function fetchTransport({
	restUrl,
	headers,
	timeoutMs,
	send = fetch,
}: FetchOptions): Transport {
	return (method, route, body) =>
		exchange(
			(signal) =>
				send(routeUrl(restUrl, route), {
					// Some hosts let only GET and POST through.
					method: method === 'GET' ? 'GET' : 'POST',
					headers: {
						Accept: 'application/json',
						...(method !== 'GET' && method !== 'POST' && { 'X-HTTP-Method-Override': method }),
						...(body !== undefined && { 'Content-Type': 'application/json' }),
						...headers,
					},
					body: body === undefined ? undefined : JSON.stringify(body),
					signal,
				}),
			timeoutMs,
		);
}

function routeUrl(restUrl: string, route: string): URL {
	const url = new URL(restUrl);
	const [path, query] = `/${REST_NAMESPACE}/${route.replace(/^\//, '')}`.split('?');
	if (url.searchParams.has('rest_route')) url.searchParams.set('rest_route', path);
	else url.pathname = url.pathname.replace(/\/$/, '') + path;
	for (const [name, value] of new URLSearchParams(query)) url.searchParams.set(name, value);
	return url;
}
