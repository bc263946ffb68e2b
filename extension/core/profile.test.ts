import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import {
	BLANK_API,
	SHIPPED_PROFILE,
	startingProfile,
	withShippedSettings,
} from '../profiles/index.ts';
import { profileHosts, restAddress } from './addresses.ts';
import { apiRequest } from './api.ts';
import { exportProfile, importProfile, readProfile, readSettings, readSource } from './profile.ts';

const fixture = (name) =>
	readFileSync(new URL(`../../tests/fixtures/${name}`, import.meta.url), 'utf8');
const FILE = fixture('hud-profile-v1.json');
const PROFILE = JSON.parse(FILE);

it('reads and writes the frozen formats', () => {
	expect(exportProfile(importProfile(FILE))).toBe(FILE);
	const { settings, keys } = JSON.parse(fixture('hud-store-v1.json'));
	expect(readSettings(settings)).toEqual(settings);
	const { body } = apiRequest(settings.sites[0].profile.sources[0], 'a', keys.byOrigin);
	expect(JSON.parse(body)).toEqual({ hero: 'a', token: 'fixture-key-0001' });
	expect(readSettings()).toEqual({ format: 1, sites: [] });
	expect(readProfile(SHIPPED_PROFILE)).toEqual(SHIPPED_PROFILE);
});

it('exports nothing that it does not know', () => {
	const [api] = PROFILE.sources;
	const sources = [{ ...api, key: { ...api.key, value: 'secret' } }];
	expect(exportProfile({ ...PROFILE, key: 'secret', sources })).not.toContain('secret');
});

it.each([
	[{ format: 2 }, 'newer version'],
	[{ origin: 'ftp://game.example' }, 'not a web address'],
	[{ origin: 'https://*.example' }, 'not a web address'],
	[{ card: '' }, '“card” must not be empty'],
	[{ handle: [{ from: 'ocr' }] }, '“from” must be one of'],
	[{ handle: [{ from: 'alt', pattern: '(' }] }, 'not a regular expression'],
	[{ metrics: [{ kind: 'average', days: 3 }] }, '7, 14, 21'],
])('refuses the profile with %j', (change, message) => {
	expect(() => readProfile({ ...PROFILE, ...change })).toThrow(message);
});

it.each([
	[{ url: 'http://api.example/{handle}' }, 'only over HTTPS'],
	[{ url: 'http://127.0.0.1.example/' }, 'only over HTTPS'],
	[{ url: 'https://{handle}.example/' }, 'not a web address'],
	[{ url: 'https://me:word@api.example/' }, 'user name and password'],
	[{ key: { via: 'header', name: 'My key' } }, 'name that the key is sent under'],
	[{ key: { via: 'body', name: 'key' } }, 'needs the method POST'],
	[{ method: 'POST', body: '{' }, 'not valid JSON'],
	[{ method: 'DELETE' }, 'GET, POST'],
])('refuses the API with %j', (change, message) => {
	expect(() => readSource({ ...BLANK_API, url: 'https://api.example/', ...change })).toThrow(
		message,
	);
});

it('needs only the hosts that a profile names', () => {
	const hosts = ['game', 'api', 'sheets', 'cards'].map((name) => `https://${name}.example/*`);
	expect(profileHosts(PROFILE)).toEqual(hosts);
});

it('gives the shipped source to the shipped site alone', () => {
	const hosts = (origin) => profileHosts(readProfile(startingProfile(origin)));
	expect(hosts('https://www.fantasy.top')).toEqual([
		'https://www.fantasy.top/*',
		'https://api-v2.fantasy.top/*',
	]);
	expect(hosts('https://game.example')).toEqual(['https://game.example/*']);
});

it.each([
	'cards.example/blog',
	'https://cards.example/blog/wp-json/',
	'https://cards.example/blog/?p=1#a',
])('reaches REST from %s', (site) => {
	expect(decodeURIComponent(restAddress(site, '/databases', [['page', '2']]))).toBe(
		'https://cards.example/blog/?rest_route=/kingdom-builder/v1/databases&page=2',
	);
});

it('offers the shipped settings to a profile that guesses at that site, and keeps its sources', () => {
	const old = {
		...PROFILE,
		origin: SHIPPED_PROFILE.origin,
		card: '[data-handle], .hero-card, .card',
	};
	const { card, handle } = SHIPPED_PROFILE;
	expect(readProfile(old)).toEqual(old);
	expect(withShippedSettings(old)).toEqual({ ...old, card, handle });
	expect(withShippedSettings({ ...old, sources: [] })).toEqual(SHIPPED_PROFILE);
	expect(withShippedSettings({ ...old, card: 'a.picked' })).toBeUndefined();
	expect(withShippedSettings({ ...old, origin: PROFILE.origin })).toBeUndefined();
});
