import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { __ } from '../core/shared/i18n.ts';
import { decode } from '../core/intake/code-pages.ts';
import { LIMITS } from '../core/shared/limits.ts';
import { Refusal } from '../core/shared/refusal.ts';

export const STANDARD_INPUT = '-';

/** npm runs a script in the package's folder. Other programs inherit INIT_CWD, but do not mean it. */
export function resolvePath(path: string): string {
	const { npm_lifecycle_event: script, INIT_CWD: typedIn } = process.env;
	return resolve((script === 'cards' && typedIn) || '', path);
}

export async function readBytes(path: string): Promise<Uint8Array> {
	const chunks: Buffer[] = [];
	let size = 0;
	try {
		const stream = path === STANDARD_INPUT ? process.stdin : createReadStream(resolvePath(path));
		for await (const chunk of stream) {
			chunks.push(chunk);
			if ((size += chunk.length) > LIMITS.fileBytes) break;
		}
	} catch (error) {
		throw new Refusal('unreadable-file', whyUnreadable(path, error as NodeJS.ErrnoException));
	}
	if (size > LIMITS.fileBytes) {
		const most = LIMITS.fileBytes / 2 ** 20;
		throw new Refusal('file-too-large', __('“%1$s” is over %2$s MB. Split it up.', path, most));
	}
	return Buffer.concat(chunks);
}

function whyUnreadable(path: string, { code, message }: NodeJS.ErrnoException): string {
	if (code === 'ENOENT') return __('There is no file “%s”. Check the path.', resolvePath(path));
	if (code === 'EISDIR') return __('“%s” is a folder. Name a file in it.', path);
	return __('“%1$s” could not be read: %2$s', path, message);
}

/** Reads a text file as editors save them: in UTF-8, UTF-16 or Windows-1252. */
export async function readText(path: string): Promise<string> {
	const bytes = await readBytes(path);
	const text = decode(bytes, encodingOf(bytes));
	if (text.includes('\0')) {
		throw new Refusal('not-text', __('“%s” is not plain text. Save it as text in UTF-8.', path));
	}
	return text;
}

function encodingOf(bytes: Uint8Array): string {
	const [first, second] = bytes;
	if (first === 0xff && second === 0xfe) return 'utf-16le';
	if (first === 0xfe && second === 0xff) return 'utf-16be';
	// Without a mark, UTF-16 shows by the zero half of its first plain character.
	if (first && second === 0) return 'utf-16le';
	if (first === 0 && second) return 'utf-16be';
	return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}
