import { afterAll, expect, it, vi } from 'vitest';
import { report } from '../core/metrics.ts';
import { BLANK_API } from '../profiles/index.ts';
import { find } from './index.ts';

const REPLIES = vi.hoisted(() => ({
	'api.example':
		'[{"handle":"alice_eth","rank":31},{"handle":"alice","rank":4,"points":[50]},{"handle":"bob","rank":9}]',
	'sheet.example': 'Handle,Main 1,Main 2,Main 3\nalice,400,0,200\nbob,10,30,0',
}));
vi.mock('../shared/store.ts', () => ({ loadKeys: async () => ({}) }));
vi.mock('./fetch-reply.ts', () => ({
	fetchReply: async ({ url }) => ({
		type: '',
		bytes: new TextEncoder().encode(REPLIES[new URL(url).hostname]),
	}),
}));
vi.stubGlobal('chrome', { permissions: { contains: async () => true } });
afterAll(() => vi.unstubAllGlobals());

const BOTH = 'JSON API (api.example) and Google Sheet (sheet.example)';

it.each([
	['alice', {}, ['300', '4'], BOTH],
	['bob', { scores: 'points.*' }, ['20', '9'], BOTH],
	['alice', { scores: 'points.*' }, ['50', '4'], 'JSON API (api.example)'],
	['alice_eth', {}, ['no data', '31'], 'JSON API (api.example)'],
])(
	'takes %s’s scores from the first source that has any, with paths %j',
	async (handle, paths, values, source) => {
		const api = { ...BLANK_API, url: 'https://api.example/', key: { via: 'none' }, paths };
		const finding = await find([api, { kind: 'sheet', url: 'https://sheet.example/' }], handle);
		const metrics = [{ kind: 'ev' }, { kind: 'field', path: 'rank', label: 'Rank' }];
		expect(report(handle, finding, metrics, 0).rows.map(({ value }) => value)).toEqual(values);
		expect([finding.answer.source, finding.failures]).toEqual([source, []]);
	},
);
