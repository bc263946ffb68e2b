import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { LIMITS } from '../../core/shared/limits.ts';
import { card } from '../../core/testing/cards.ts';
import { standIn } from '../testing/stand-in.ts';
import { attach } from './attach.ts';

const [IMP, ORC] = [card('Imp'), card('Orc', { _image: ['1', '/old.png'] })];
const IMAGE = ['2', '/imp.png'];
const SENT = [
	{ match: { cards: [IMP] }, image: IMAGE },
	{ match: { cards: [ORC] }, failure: 'Damaged.' },
];

let site;
const run = () => attach(site.transport, 'cards', SENT, LIMITS);
const rival = (gold) =>
	site.once(/POST .*revisions/, async () => void (await site.seed([{ ...IMP, gold }, ORC])));

beforeEach(async () => {
	site = standIn();
	vi.stubGlobal('fetch', site.fetch);
	await site.seed([IMP, ORC]);
});
afterEach(() => vi.unstubAllGlobals());

it('publishes the images that arrived, and no revision for the same again', async () => {
	const { revision } = await run();
	expect(site.cards().map(({ _image }) => _image)).toEqual([IMAGE, ORC._image]);
	expect(site.notes()[0]).toBe('New image for 1 card');
	expect((await run()).revision).toBe(revision);
});

it('keeps the change of someone who got in first', async () => {
	rival(9);
	await run();
	expect(site.cards()[0]).toMatchObject({ gold: 9, _image: IMAGE });
});

it('gives up on a database that never stops changing', async () => {
	const transport = async (method, route, body) => {
		if (route.endsWith('/revisions')) await site.seed([IMP, ORC]);
		return site.transport(method, route, body);
	};
	await expect(attach(transport, 'cards', SENT, LIMITS)).rejects.toMatchObject({
		code: 'kingdom_builder_conflict',
	});
});
