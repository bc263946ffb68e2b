import { Inflate } from 'fflate';
import type { Limits } from '../../shared/limits.ts';
import { unpacksTooBig } from '../too-big.ts';
import { damaged, encrypted } from './refusals.ts';

/** Deflate grows a slice at most a thousandfold, so a false size is found out within a few MB. */
const SLICE = 8192;
const IN_ZIP64 = 0xffffffff;

interface Entry {
	isEncrypted: boolean;
	isStored: boolean;
	checksum: number;
	size: number;
	packed: Uint8Array;
}

/** Unpacks files on demand, up to a total. fflate's own `unzip` trusts the sizes that a zip claims. */
export class Zip {
	private readonly entries: Map<string, Entry>;
	private readonly limits: Limits;
	private room: number;

	constructor(bytes: Uint8Array, limits: Limits) {
		this.entries = listEntries(bytes);
		this.limits = limits;
		this.room = limits.unpackedBytes;
	}

	text(path: string): string {
		const entry = this.entries.get(path.toLowerCase());
		if (!entry) throw damaged();
		if (entry.isEncrypted) throw encrypted();
		if (entry.size > this.room) throw unpacksTooBig(this.limits);
		const pieces: Uint8Array[] = [];
		const take = (piece: Uint8Array) => {
			if ((this.room -= piece.length) < 0) throw unpacksTooBig(this.limits);
			pieces.push(piece);
		};
		const { packed } = entry;
		if (entry.isStored) take(packed);
		else {
			const inflate = new Inflate(take);
			for (let start = 0; start < packed.length; start += SLICE)
				inflate.push(packed.subarray(start, start + SLICE), start + SLICE >= packed.length);
		}
		if (crc32(pieces) !== entry.checksum) throw damaged();
		const decoder = new TextDecoder(pieces[0]?.[0] === 0xff ? 'utf-16le' : 'utf-8');
		return pieces.map((piece) => decoder.decode(piece, { stream: true })).join('');
	}
}

/** Reads the directory at a zip's end. One that points outside the file throws a `RangeError`. */
function listEntries(bytes: Uint8Array): Map<string, Entry> {
	const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
	const short = (place: number) => view.getUint16(place, true);
	const long = (place: number) => view.getUint32(place, true);
	const huge = (place: number) => Number(view.getBigUint64(place, true));

	let end = bytes.length - 22;
	while (long(end) !== 0x06054b50) end--;
	let place = long(end + 16) === IN_ZIP64 ? huge(huge(end - 12) + 48) : long(end + 16);
	const entries = new Map<string, Entry>();
	while (long(place) === 0x02014b50) {
		const extras = place + 46 + short(place + 28);
		const extrasEnd = extras + short(place + 30);
		let zip64 = extras;
		while (zip64 < extrasEnd && short(zip64) !== 1) zip64 += 4 + short(zip64 + 2);
		const [size, packedSize, header] = [24, 20, 42].map((offset) =>
			long(place + offset) === IN_ZIP64 ? huge((zip64 += 8) - 4) : long(place + offset),
		);
		const start = header + 30 + short(header + 26) + short(header + 28);
		const path = new TextDecoder().decode(bytes.subarray(place + 46, extras));
		entries.set(path.replaceAll('\\', '/').toLowerCase(), {
			isEncrypted: Boolean(short(place + 8) & 1),
			isStored: short(place + 10) === 0,
			checksum: long(place + 16),
			size,
			packed: bytes.subarray(start, start + packedSize),
		});
		place = extrasEnd + short(place + 32);
	}
	return entries;
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
	for (let bit = 0; bit < 8; bit++) byte = (byte >>> 1) ^ (byte & 1 ? 0xedb88320 : 0);
	return byte;
});

function crc32(pieces: Uint8Array[]): number {
	let sum = -1;
	for (const piece of pieces) {
		for (let place = 0; place < piece.length; place++)
			sum = CRC_TABLE[(sum ^ piece[place]) & 255] ^ (sum >>> 8);
	}
	return ~sum >>> 0;
}
