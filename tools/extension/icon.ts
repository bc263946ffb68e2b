import { crc32, deflateSync } from 'node:zlib';

/** Rounded boxes on a grid of 16, back to front: left, top, right, bottom, radius and colour. */
const SHAPES: [number, number, number, number, number, number[]][] = [
	[1, 0, 15, 16, 3, [88, 64, 208]],
	[3.5, 9, 5.7, 13, 0.6, [255, 255, 255]],
	[6.9, 6.5, 9.1, 13, 0.6, [255, 255, 255]],
	[10.3, 3, 12.5, 13, 0.6, [255, 214, 138]],
];

/** The extension's icon, a card with a bar chart, as a PNG. */
export function icon(size: number): Uint8Array {
	const rows = Array.from({ length: size }, (_, y) => [
		0,
		...Array.from({ length: size }, (_, x) => pixel(x + 0.5, y + 0.5, size / 16)).flat(),
	]);
	return Buffer.concat([
		Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
		chunk('IHDR', Buffer.concat([uint32(size), uint32(size), Buffer.from([8, 6, 0, 0, 0])])),
		chunk('IDAT', deflateSync(Buffer.from(rows.flat()))),
		chunk('IEND', Buffer.alloc(0)),
	]);
}

function pixel(x: number, y: number, scale: number): number[] {
	let colour = SHAPES[0][5];
	let alpha = 0;
	for (const [left, top, right, bottom, radius, paint] of SHAPES) {
		const across = Math.max(left + radius - x / scale, x / scale - right + radius, 0);
		const down = Math.max(top + radius - y / scale, y / scale - bottom + radius, 0);
		const cover = Math.min(1, Math.max(0, 0.5 - (Math.hypot(across, down) - radius) * scale));
		colour = colour.map((part, place) => part + (paint[place] - part) * cover);
		alpha = Math.max(alpha, cover);
	}
	return [...colour, alpha * 255].map(Math.round);
}

function uint32(value: number): Buffer {
	const bytes = Buffer.alloc(4);
	bytes.writeUInt32BE(value);
	return bytes;
}

function chunk(type: string, data: Buffer): Buffer {
	const body = Buffer.concat([Buffer.from(type), data]);
	return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}
