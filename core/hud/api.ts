import { __ } from '../i18n.ts';
import { Refusal } from '../refusal.ts';
import { requirePrivate, webAddress } from './addresses.ts';
import { handleKey } from './handles.ts';
import { labelOf, leaves, steps, valuesAt } from './paths.ts';
import type { ApiSource, Role, Stats } from './types.ts';
import { joined, toNumber, toTime } from './values.ts';

/** A shorter key would be found inside names and dates by chance. */
const SHORTEST_HIDDEN_PART = 4;
const HIDDEN = '•••';

export interface ApiRequest {
	url: string;
	method?: string;
	headers?: Record<string, string>;
	body?: string;
	/** A request with a key follows no redirect. */
	hasKey?: boolean;
}

/** `keys` is by origin, so a key can go nowhere but where it was entered for. */
export function apiRequest(
	source: ApiSource,
	handle: string,
	keys: Record<string, string>,
): ApiRequest {
	const url = webAddress(source.url.replaceAll('{handle}', encodeURIComponent(handle)));
	const { via, name } = source.key;
	const key = keys[url.origin];
	if (via !== 'none') {
		requirePrivate(url);
		if (!key) throw new Refusal('key', __('It needs a key. Enter one in the options.'));
	}
	const headers: Record<string, string> = { Accept: 'application/json' };
	if (via === 'header') headers[name] = key;
	if (via === 'bearer') headers.Authorization = `Bearer ${key}`;
	if (via === 'query') url.searchParams.set(name, key);
	const request = { url: url.href, method: source.method, headers, hasKey: via !== 'none' };
	if (source.method === 'GET') return request;
	const body = JSON.parse(source.body || '{}', (_, value) =>
		typeof value === 'string' ? value.replaceAll('{handle}', () => handle) : value,
	);
	headers['Content-Type'] = 'application/json';
	return { ...request, body: JSON.stringify(via === 'body' ? { ...body, [name]: key } : body) };
}

/** Parses a reply. Some APIs repeat the request, and the key must not travel on from there. */
export function parseReply(text: string, key = ''): unknown {
	const inQuery = String(new URLSearchParams({ key })).slice('key='.length);
	const forms = key.length >= SHORTEST_HIDDEN_PART ? [key, encodeURIComponent(key), inQuery] : [];
	const hide = (value: string) =>
		forms.reduce((rest, form) => rest.replaceAll(form, HIDDEN), value);
	try {
		return JSON.parse(text, (_, value) => {
			if (key && typeof value !== 'object' && String(value) === key) return HIDDEN;
			return typeof value === 'string' ? hide(value) : value;
		});
	} catch {
		throw new Refusal('not-json', __('Its reply is not JSON. Check the address.'));
	}
}

/** The part of a reply that is about `handle`: all of it, unless the handle's path goes through a list. */
export function recordIn(reply: unknown, handlePath: string | undefined, handle: string): unknown {
	if (!handlePath) return reply;
	const trail = steps(handlePath);
	const split = trail.lastIndexOf('*') + 1;
	return valuesAt(reply, trail.slice(0, split)).find((record) =>
		valuesAt(record, trail.slice(split)).some(
			(value) => value != null && handleKey(String(value)) === handleKey(handle),
		),
	);
}

/** Undefined if the record is empty, as some APIs answer for a card they lack. */
export function apiStats(record: unknown, paths: ApiSource['paths']): Stats | undefined {
	const found = leaves(record);
	if (found.every(({ values }) => values.every((value) => value === null))) return undefined;
	const all = (role: Role) => (paths[role] ? valuesAt(record, paths[role]).flat() : []);
	const number = (role: Role) => toNumber(all(role)[0]);
	const [name] = all('name');
	const dates = all('dates');
	return {
		record,
		name: typeof name === 'string' ? name : '',
		scores: all('scores').map((score, place) => ({
			points: toNumber(score),
			time: toTime(dates[place]),
		})),
		totalPoints: number('totalPoints'),
		averages: { 7: number('average7'), 14: number('average14'), 21: number('average21') },
		fields: found.map(({ path, values }) => ({
			path,
			label: labelOf(path),
			value: joined(values),
		})),
	};
}
