import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { changedSinceArt } from '../../core/cards/art-values.ts';
import { LIMITS } from '../../core/shared/limits.ts';
import { card } from '../../core/testing/cards.ts';
import { standIn } from '../testing/stand-in.ts';
import { attach, vouchFor } from './attach.ts';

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

it('keeps the marks through the same file and a back, and clears them for new art or on request', async () => {
	const send = (image, back) =>
		attach(site.transport, 'cards', [{ match: { cards: [IMP], back }, image }], LIMITS);
	const patch = (gold) => site.seed([{ ...site.cards()[0], gold }]);
	const marks = () => [...changedSinceArt(site.cards()[0], site.summary().settings)];
	await patch(10);
	await send(IMAGE);
	await patch(9);
	await send(IMAGE);
	await send(['3', '/back.png'], true);
	expect(site.cards()[0]).toMatchObject({ _image: IMAGE, _back: ['3', '/back.png'] });
	expect(marks()).toEqual([['gold', '10']]);
	await send(['4', '/new.png']);
	expect(marks()).toEqual([]);
	await patch(8);
	expect(marks()).toEqual([['gold', '9']]);
	await vouchFor(site.transport, 'cards', site.cards(), LIMITS);
	expect(marks()).toEqual([]);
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
