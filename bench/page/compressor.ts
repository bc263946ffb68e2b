import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { createGzip } from 'node:zlib';
import { HOST } from '../../tools/wordpress/server.ts';

/** A proxy to one site that gzips its text, as hosts do and PHP's own server does not. */
export async function startCompressor(site: string): Promise<{ server: string; stop(): void }> {
	const proxy = createServer((asked, reply) => {
		const { url = '', method, headers } = asked;
		if (!url.startsWith(`${site}/`)) return void reply.writeHead(403).end();
		const onward = request(url, { method, headers }, (answer) => {
			// A visit may have been closed meanwhile.
			if (reply.destroyed) return void answer.destroy();
			const { 'content-type': type = '', 'content-encoding': encoding } = answer.headers;
			const compress = /text|json|script/.test(type) && !encoding && answer.statusCode === 200;
			if (compress) {
				delete answer.headers['content-length'];
				answer.headers['content-encoding'] = 'gzip';
			}
			reply.writeHead(answer.statusCode!, answer.headers);
			pipeline([answer, ...(compress ? [createGzip()] : []), reply], () => {});
		});
		asked.pipe(onward.on('error', () => reply.destroy()));
	});
	await once(proxy.listen(0, HOST), 'listening');
	return {
		server: `http://${HOST}:${(proxy.address() as AddressInfo).port}`,
		stop: () => proxy.close().closeAllConnections(),
	};
}
