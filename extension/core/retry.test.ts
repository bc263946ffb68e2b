import { expect, it } from 'vitest';
import { Refusal } from '../../core/shared/refusal.ts';
import { withRetries } from './retry.ts';

/** Plays `replies` on a pretend clock, and gives the outcome and the time of each request. */
async function play(...replies) {
	let [now, paused] = [0, 0];
	const sent = [];
	const pacing = {
		now: () => now,
		sleep: async (milliseconds) => void (now += milliseconds),
		pausedUntil: async () => paused,
		pauseUntil: async (time) => void (paused = time),
	};
	const send = async () => {
		const reply = replies[sent.push(now) - 1];
		if (reply === silence) now += 8000;
		if (reply instanceof Error) throw reply;
		return { status: reply[0], retryAfter: reply[1] ?? null };
	};
	const outcome = await withRetries(send, pacing).then(
		({ status }) => status,
		({ code }) => code,
	);
	return [outcome, sent];
}

const offline = new TypeError('Failed to fetch');
const silence = new Error('The operation timed out');

it('backs off, three times at most', async () => {
	expect(await play(offline, [502], [200])).toEqual([200, [0, 300, 900]]);
	expect(await play([500], [429], [503], [200])).toEqual(['failing', [0, 300, 900]]);
	expect(await play(offline, offline, offline)).toEqual(['unreachable', [0, 300, 900]]);
});

it('does not wait out a silent server twice', async () => {
	expect(await play(offline, silence, [200])).toEqual(['unreachable', [0, 300]]);
});

it('obeys Retry-After, and gives up on a long one', async () => {
	expect(await play([429, '2'], [200])).toEqual([200, [0, 2000]]);
	expect(await play([503, new Date(4000).toUTCString()], [200])).toEqual([200, [0, 4000]]);
	expect(await play([429, 'soon'], [200])).toEqual([200, [0, 300]]);
	expect(await play([429, '60'], [200])).toEqual(['busy', [0]]);
});

it('does not repeat what cannot succeed', async () => {
	expect(await play([401])).toEqual([401, [0]]);
	expect(await play(new Refusal('redirect', ''))).toEqual(['redirect', [0]]);
});
