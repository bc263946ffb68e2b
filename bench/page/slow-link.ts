import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { HOST } from '../../tools/wordpress/server.ts';
import type { Network } from './visit.ts';

const PACKET = 1460;

/**
 * A slow line to a server of ours. Chromium's own throttling holds for one page, and would give
 * that page's service worker a fast network.
 */
export async function startSlowLink(target: string, { latency, kilobits }: Network) {
	const sockets = new Set<Socket>();

	/** One direction, whose bandwidth all connections share. */
	function lane(bitsPerMs: number) {
		let freeAt = 0;
		return (from: Socket, to: Socket): void => {
			let sent: Promise<unknown> = Promise.resolve();
			const send = (bytes: number, deliver: () => unknown): void => {
				freeAt = Math.max(freeAt, performance.now()) + (bytes * 8) / bitsPerMs;
				const wait = freeAt + latency / 2 - performance.now();
				const arrived = new Promise((resolve) => setTimeout(resolve, wait));
				sent = Promise.all([sent, arrived]).then(deliver);
			};
			sockets.add(from);
			from.on('data', (data: Buffer) => {
				for (let at = 0; at < data.length; at += PACKET) {
					const packet = data.subarray(at, at + PACKET);
					send(packet.length, () => to.writable && to.write(packet));
				}
			});
			from.on('error', () => to.destroy()).on('close', () => send(0, () => to.end()));
		};
	}

	const [up, down] = [lane(kilobits / 2), lane(kilobits)];
	const link = createServer({ noDelay: true }, (near) => {
		const far = connect({ host: HOST, port: Number(new URL(target).port), noDelay: true });
		up(near, far);
		down(far, near);
	});
	await once(link.listen(0, HOST), 'listening');
	return {
		server: `http://${HOST}:${(link.address() as AddressInfo).port}`,
		stop(): void {
			link.close();
			for (const socket of sockets) socket.destroy();
		},
	};
}
