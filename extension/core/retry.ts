import { __ } from '../../core/shared/i18n.ts';
import { Refusal } from '../../core/shared/refusal.ts';

const ATTEMPTS = 3;
const FIRST_WAIT = 300;
/** Nobody hovers for longer. The next source is asked instead. */
const LONGEST_WAIT = 5000;
/** How long one try may take, and after how long there are no more. */
export const PATIENCE = 8000;
const LONGEST_PAUSE = 3_600_000;

interface Reply {
	status: number;
	retryAfter: string | null;
}

/** Time, and the moment before which one server has asked not to be called. */
export interface Pacing {
	now(): number;
	sleep(milliseconds: number): Promise<void>;
	pausedUntil(): Promise<number>;
	pauseUntil(time: number): Promise<void>;
}

/** The milliseconds that a `Retry-After` header asks for, in seconds or as a date. */
export function retryAfter(header: string | null, now: number): number {
	const text = header?.trim() ?? '';
	const wait = /^\d+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - now;
	return wait > 0 ? Math.min(wait, LONGEST_PAUSE) : 0;
}

/** Sends until the reply is neither 429 nor 5xx. Any error but a `Refusal` is the network's. */
export async function withRetries<R extends Reply>(
	send: () => Promise<R>,
	pacing: Pacing,
): Promise<R> {
	let reply: R | undefined;
	const deadline = pacing.now() + PATIENCE;
	for (let attempt = 0; attempt < ATTEMPTS && pacing.now() < deadline; attempt++) {
		const asked = (await pacing.pausedUntil()) - pacing.now();
		if (asked > LONGEST_WAIT) {
			throw new Refusal(
				'busy',
				__('It asked for a pause, which ends in %s s.', Math.ceil(asked / 1000)),
			);
		}
		const wait = Math.max(asked, attempt && FIRST_WAIT * 2 ** (attempt - 1));
		if (wait > 0) await pacing.sleep(wait);
		reply = await send().catch((error) => {
			if (error instanceof Refusal) throw error;
			return undefined;
		});
		if (!reply) continue;
		if (reply.status !== 429 && reply.status < 500) return reply;
		const pause = retryAfter(reply.retryAfter, pacing.now());
		if (pause) await pacing.pauseUntil(pacing.now() + pause);
	}
	throw reply
		? new Refusal('failing', __('It keeps answering with error %s. Try again later.', reply.status))
		: new Refusal(
				'unreachable',
				__('It cannot be reached. Check its address and your connection.'),
			);
}
