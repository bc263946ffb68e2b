import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';

/** A server on a free port of this machine alone. */
export async function serve(listener: RequestListener) {
	const server = createServer(listener);
	await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
	const close = () => server.close().closeAllConnections();
	return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close };
}
