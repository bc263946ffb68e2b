import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Refusal } from '../../core/shared/refusal.ts';
import { sendImages } from './uploader.ts';

const SIDE = 1000;

// A picture is any file but one that starts with `x`, and takes a byte a pixel once it is drawn.
beforeEach(() => {
	vi.stubGlobal('createImageBitmap', async (file) => {
		if ((await file.slice(0, 1).text()) === 'x') throw new Error('Not a picture.');
		return { width: SIDE, height: SIDE, close() {} };
	});
	vi.stubGlobal('OffscreenCanvas', function (width, height) {
		return {
			getContext: () => ({ drawImage() {} }),
			convertToBlob: async ({ type }) => new Blob([new Uint8Array(width * height)], { type }),
		};
	});
});
afterEach(() => vi.unstubAllGlobals());

/** A media library. `judge` may name the code with which it refuses a file. */
function library({ maxBytes = null, judge = () => undefined } = {}) {
	const images = {};
	const offered = [];
	async function transport(_, route, body) {
		if (route === '/images/lookup') return { images: { ...images }, maxBytes };
		const file = body.get('file');
		offered.push(file);
		const code = judge(file);
		if (code) throw new Refusal(code, code);
		return { image: (images[body.get('fingerprint')] = [String(offered.length), file.name]) };
	}
	/** Sends files given as their names and contents, and says how each went. */
	async function send(contents) {
		const files = new Map(
			Object.entries(contents).map(([name, text]) => [
				name,
				new File([text], name, { type: 'image/png' }),
			]),
		);
		const matches = [...files.keys()].map((path) => ({ path, cards: [{ name: path }] }));
		const outcomes = [];
		for await (const { how, failure } of sendImages(transport, matches, files)) {
			outcomes.push(how ?? failure);
		}
		return outcomes;
	}
	return { offered, send };
}

const distinct = (count) =>
	Object.fromEntries(Array.from({ length: count }, (_, n) => [`${n}.png`, `picture ${n}`]));

it('sends equal files once, within a folder and from one day to the next', async () => {
	const { offered, send } = library();
	expect(await send({ 'a.png': 'one', 'b.png': 'one' })).toEqual(['whole', 'known']);
	expect(await send({ ...distinct(25), 'c.png': 'one' })).toEqual([
		...Array(25).fill('whole'),
		'known',
	]);
	expect(offered).toHaveLength(26);
});

it('takes the quotes out of a file’s name', async () => {
	const { offered, send } = library();
	await send({ [`King's "Guard".png`]: 'one' });
	expect(offered[0].name).toBe('Kings Guard.png');
});

it('scales a file to the limit that the site states, and no other', async () => {
	const { offered, send } = library({ maxBytes: 500_000 });
	expect(await send({ 'a.png': 'a'.repeat(600_000), 'b.png': 'b' })).toEqual(['scaled', 'whole']);
	expect(offered[0].size).toBeLessThan(500_000);
	expect(offered[0].size).toBeGreaterThan(400_000);
});

it('learns a proxy’s limit from one refusal', async () => {
	const { offered, send } = library({ judge: ({ size }) => size > 2 ** 20 && 'host-too-large' });
	const files = { 'a.png': 'a'.repeat(1_500_000), 'b.png': 'b'.repeat(1_500_000) };
	expect(await send(files)).toEqual(['scaled', 'scaled']);
	expect(offered.map(({ name }) => name)).toEqual(['a.png', 'a.png', 'b.png']);
});

it('gives up where the host refuses even a small copy', async () => {
	const { send } = library({ judge: () => 'host-too-large' });
	await expect(send({ 'a.png': 'a'.repeat(100_000) })).rejects.toMatchObject({ code: 'no-room' });
});

it('carries on past any number of damaged files', async () => {
	const files = { 'a.png': 'xa', 'b.png': 'xb', 'c.png': 'xc', 'd.png': 'good' };
	expect(await library().send(files)).toEqual([
		...Array(3).fill(expect.stringContaining('damaged')),
		'whole',
	]);
});

it.each([
	['login-expired', 1],
	['no-network', 1],
	['host-error', 3],
])('stops for %s after %i of the files', async (code, tries) => {
	const { offered, send } = library({ judge: () => code });
	await expect(send(distinct(5))).rejects.toMatchObject({ code });
	expect(offered).toHaveLength(tries);
});

it('counts only the failures that come in a row', async () => {
	const { send } = library({ judge: ({ name }) => name !== '2.png' && 'host-error' });
	expect((await send(distinct(5))).join()).toBe(
		'host-error,host-error,whole,host-error,host-error',
	);
});
