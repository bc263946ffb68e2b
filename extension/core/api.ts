import { __ } from '../../core/shared/i18n.ts';
import { Refusal } from '../../core/shared/refusal.ts';
import { requirePrivate, webAddress } from './addresses.ts';
import { cardInReply, wholePath } from './card-in-reply.ts';
import { keyForms } from './keys.ts';
import { isObject, labelOf, leaves, valuesAt } from './paths.ts';
import type { ApiSource, Role, Stats } from './types.ts';
import { joined, toNumber, toTime } from './values.ts';

/** A shorter key would be found inside names and dates by chance. */
const SHORTEST_HIDDEN_PART = 4;
const HIDDEN = '•••';
/** What a reply holds besides its data. */
const ENVELOPE = /^(errors?|message|detail|status(_?code)?|code|success|ok)$/i;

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
	const forms = key.length >= SHORTEST_HIDDEN_PART ? keyForms(key) : [];
	const hide = (value: string) =>
		forms.reduce((rest, form) => rest.replaceAll(form, HIDDEN), value);
	try {
		return JSON.parse(text, (_, value) => {
			// A long key of digits comes back rounded, but still mostly there.
			if (key && (value === key || value === Number(key))) return HIDDEN;
			if (isObject(value)) {
				return Object.fromEntries(Object.entries(value).map(([name, own]) => [hide(name), own]));
			}
			return typeof value === 'string' ? hide(value) : value;
		});
	} catch {
		throw new Refusal('not-json', __('Its reply is not JSON. Check the address.'));
	}
}

/** Whether a reply holds an error and no data, as GraphQL and others send with status 200. */
export function isOnlyError(reply: unknown): boolean {
	if (!isObject(reply)) return false;
	const isFilled = (value: unknown) =>
		leaves([value]).some(({ values }) => values.some((one) => one !== null && one !== ''));
	const { error, errors, success, ok, status } = reply;
	return (
		(isFilled(error || errors || null) ||
			success === false ||
			ok === false ||
			status === 'error') &&
		Object.entries(reply).every(([name, value]) => ENVELOPE.test(name) || !isFilled(value))
	);
}

/** Undefined if the reply lists only other cards, or is empty, as some are for a card that they lack. */
export function apiStats(
	reply: unknown,
	paths: ApiSource['paths'],
	handle: string,
): Stats | undefined {
	const record = cardInReply(reply, paths, handle);
	const found = leaves(record?.reply);
	if (!record || found.every(({ values }) => values.every((value) => value === null)))
		return undefined;
	const all = (role: Role) =>
		paths[role] ? valuesAt(record.reply, wholePath(record, paths[role])).flat() : [];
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
		...(!paths.scores && {
			whyNoScores: __(
				'No scores are chosen yet. In the options, choose them under Test, or add a sheet that has them.',
			),
		}),
		totalPoints: number('totalPoints'),
		averages: { 7: number('average7'), 14: number('average14'), 21: number('average21') },
		fields: found.map(({ path, values }) => ({
			path,
			label: labelOf(path),
			value: joined(values),
		})),
	};
}
