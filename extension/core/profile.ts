import { __ } from '../../core/shared/i18n.ts';
import { Refusal } from '../../core/shared/refusal.ts';
import { isNewer } from '../../core/shared/stored-format.ts';
import { requirePrivate, webAddress } from './addresses.ts';
import { distinctMetrics } from './metrics.ts';
import { isObject, labelOf } from './paths.ts';
import {
	type ApiSource,
	type CardRules,
	type HandleRule,
	KEY_WAYS,
	type Metric,
	type SiteProfile,
	ROLES,
	type HudSettings,
	type StatsSource,
} from './types.ts';

/* Each reader copies only what it knows, so nothing else is ever stored or exported. */

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;

function refuse(message: string): never {
	throw new Refusal('profile', message);
}

function object(value: unknown, place: string): Record<string, unknown> {
	return isObject(value) ? value : refuse(__('“%s” must be a JSON object.', place));
}

function list(value: unknown, place: string): unknown[] {
	return Array.isArray(value) ? value : refuse(__('“%s” must be a JSON list.', place));
}

function text(value: unknown, place: string): string {
	const given = value ?? '';
	return typeof given === 'string' ? given.trim() : refuse(__('“%s” must be text.', place));
}

function filled(value: unknown, place: string): string {
	return text(value, place) || refuse(__('“%s” must not be empty.', place));
}

function oneOf<const T>(value: unknown, choices: readonly T[], place: string): T {
	if (choices.includes(value as T)) return value as T;
	return refuse(__('“%1$s” must be one of these: %2$s.', place, choices.join(', ')));
}

function texts<K extends string>(from: Record<string, unknown>, keys: readonly K[]) {
	const entries = keys.map((key) => [key, text(from[key], key)]).filter(([, value]) => value);
	return Object.fromEntries(entries) as Partial<Record<K, string>>;
}

function requireFormat(format: unknown): void {
	if (isNewer(format, 1)) {
		refuse(__('This was saved by a newer version of the HUD. Update the extension.'));
	}
	oneOf(format, [1], 'format');
}

function parsed(json: string, place: string): unknown {
	try {
		return JSON.parse(json);
	} catch (error) {
		return refuse(__('“%1$s” is not valid JSON: %2$s', place, (error as Error).message));
	}
}

function readRule(value: unknown): HandleRule {
	const given = object(value, 'handle');
	const rule = {
		from: oneOf(given.from, ['image', 'alt', 'text', 'link', 'attribute'], 'from'),
		...texts(given, ['selector', 'attribute', 'pattern']),
	};
	if (rule.from === 'attribute') filled(rule.attribute, 'attribute');
	try {
		new RegExp(rule.pattern ?? '');
	} catch {
		refuse(__('The pattern “%s” is not a regular expression. Check its brackets.', rule.pattern!));
	}
	return rule;
}

export function readCardRules(value: unknown): CardRules {
	const given = object(value, 'profile');
	return { card: filled(given.card, 'card'), handle: list(given.handle, 'handle').map(readRule) };
}

export function readSource(value: unknown): StatsSource {
	const given = object(value, 'sources');
	const kind = oneOf(given.kind, ['api', 'sheet', 'site'], 'kind');
	const url = filled(given.url, 'url');
	webAddress(url);
	if (kind === 'api') return readApi(given, url);
	return kind === 'sheet'
		? { kind, url }
		: { kind, url, database: text(given.database, 'database') };
}

function readApi(given: Record<string, unknown>, url: string): ApiSource {
	const method = oneOf(given.method ?? 'GET', ['GET', 'POST'], 'method');
	const body = text(given.body, 'body');
	if (body) object(parsed(body, 'body'), 'body');
	const key = object(given.key ?? { via: 'none' }, 'key');
	const via = oneOf(key.via, KEY_WAYS, 'via');
	const name = text(key.name, 'name');
	if (via !== 'none') requirePrivate(webAddress(url));
	if (via === 'header' ? !HEADER_NAME.test(name) : !name && (via === 'query' || via === 'body')) {
		refuse(__('Give the name that the key is sent under, such as api_key.'));
	}
	if (via === 'body' && method === 'GET') refuse(__('A key in the body needs the method POST.'));
	const paths = texts(object(given.paths ?? {}, 'paths'), ROLES);
	return { kind: 'api', url, method, body, key: { via, name }, paths };
}

function readMetric(value: unknown): Metric {
	const given = object(value, 'metrics');
	const kind = oneOf(given.kind, ['ev', 'average', 'field'], 'kind');
	if (kind === 'ev') return { kind };
	if (kind === 'average') return { kind, days: oneOf(given.days, [7, 14, 21], 'days') };
	const path = filled(given.path, 'path');
	return { kind, path, label: text(given.label, 'label') || labelOf(path) };
}

export function readProfile(value: unknown): SiteProfile {
	const given = object(value, 'profile');
	requireFormat(given.format);
	return {
		format: 1,
		origin: webAddress(filled(given.origin, 'origin')).origin,
		...readCardRules(given),
		sources: list(given.sources, 'sources').map(readSource),
		metrics: distinctMetrics(list(given.metrics, 'metrics').map(readMetric)),
	};
}

export const importProfile = (json: string) => readProfile(parsed(json, 'profile'));

export const exportProfile = (profile: SiteProfile) =>
	`${JSON.stringify(readProfile(profile), null, '\t')}\n`;

/** Reads what is stored, which is nothing on a first run. */
export function readSettings(stored: unknown = { format: 1, sites: [] }): HudSettings {
	const given = object(stored, 'settings');
	requireFormat(given.format);
	const sites = list(given.sites, 'sites').map((site) => object(site, 'sites'));
	return {
		format: 1,
		sites: sites.map(({ on, profile }) => ({ on: on === true, profile: readProfile(profile) })),
	};
}
