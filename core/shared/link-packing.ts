import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { __ } from './i18n.ts';
import { hash } from './hash.ts';
import { LIMITS } from './limits.ts';
import { Refusal } from './refusal.ts';

/** What a link holds, whatever kind of thing it shares. */
interface LinkContents {
	/** The database's slug. */
	database: string;
	/** Of the contents' layout. */
	version: number;
	contents: unknown;
}

const CHECK_LETTERS = 7;

/** Letters and digits only, since chat programs leave a last `-` or `_` out of a link. */
const checkOf = (text: string): string => hash(text).toString(36).padStart(CHECK_LETTERS, '0');

/** `database.version.data`, where the data is deflated JSON in base64url, then a checksum of it all. */
export function pack({ database, version, contents }: LinkContents): string {
	const json = strToU8(JSON.stringify(contents));
	const data = btoa(strFromU8(deflateSync(json, { level: 9 }), true))
		.replaceAll('+', '-')
		.replaceAll('/', '_')
		.replaceAll('=', '');
	const text = `${database}.${version}.${data}`;
	if (json.length > LIMITS.linkBytes || text.length + CHECK_LETTERS > LIMITS.linkLetters) {
		throw tooMuchToShare();
	}
	return text + checkOf(text);
}

/** Throws a `Refusal` unless the text is whole and its version is at most `newest`. */
export function unpack(link: string, newest: number): LinkContents {
	if (link.length > LIMITS.linkLetters) throw unreadable();
	// Mail wraps long lines, and a sentence's full stop gets taken for part of a link.
	const text = link.replace(/\s/g, '').replace(/[.,;:!?)\]>"'*]{1,9}$/, '');
	const [, database, version, data] = /^([^.]+)\.(\d+)\.(.*)$/.exec(text) ?? [];
	if (+version > newest) {
		throw new Refusal(
			'link-newer',
			__(
				'This link was made by a newer version. Reload the page; if that does not help, ask the site’s owner to update it.',
			),
		);
	}
	if (!data || checkOf(text.slice(0, -CHECK_LETTERS)) !== text.slice(-CHECK_LETTERS)) {
		throw new Refusal(
			'link-cut',
			__('This link was cut off or altered on its way. Copy the whole of it, or ask for it again.'),
		);
	}
	return { database, version: +version, contents: inflate(data.slice(0, -CHECK_LETTERS)) };
}

function inflate(data: string): unknown {
	try {
		const bytes = strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true);
		// Given a buffer, fflate never takes more memory, however far the data would expand.
		const json = inflateSync(bytes, { out: new Uint8Array(LIMITS.linkBytes + 1) });
		if (json.length <= LIMITS.linkBytes) return JSON.parse(strFromU8(json));
	} catch {
		// Refused below.
	}
	throw unreadable();
}

export const tooMuchToShare = (): Refusal =>
	new Refusal('link-too-big', __('This is too much for a link. Send it as a file instead.'));

/** For a link that arrived whole, but holds what `pack` was never given. */
export const unreadable = (): Refusal =>
	new Refusal(
		'link-unreadable',
		__('This link holds something else, and cannot be opened. Ask for a new one.'),
	);
