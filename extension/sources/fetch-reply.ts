import type { ApiRequest } from '../core/api.ts';
import { type Pacing, PATIENCE, withRetries } from '../core/retry.ts';
import { __ } from '../../core/shared/i18n.ts';
import { LIMITS } from '../../core/shared/limits.ts';
import { Refusal } from '../../core/shared/refusal.ts';
import { recall, remember } from '../shared/session-storage.ts';

interface ReplyBody {
	type: string;
	bytes: Uint8Array;
}

/** Fetches without cookies, and with retries. Undefined stands for 404. */
export async function fetchReply(
	request: ApiRequest,
	whenDenied: string,
): Promise<ReplyBody | undefined> {
	const { status, ...body } = await withRetries(
		() => send(request),
		pacing(new URL(request.url).origin),
	);
	if (status === 404) return undefined;
	if (status === 401 || status === 403) throw new Refusal('denied', whenDenied);
	if (status >= 300)
		throw new Refusal('status', __('It answered with error %s. Check its settings.', status));
	return body;
}

async function send({ url, hasKey, ...init }: ApiRequest) {
	const response = await fetch(url, {
		...init,
		redirect: hasKey ? 'manual' : 'follow',
		credentials: 'omit',
		cache: 'no-store',
		referrerPolicy: 'no-referrer',
		signal: AbortSignal.timeout(PATIENCE),
	});
	if (response.type === 'opaqueredirect') {
		throw new Refusal(
			'redirect',
			__('It redirects, and a key never follows a redirect. Enter its final address.'),
		);
	}
	return {
		status: response.status,
		retryAfter: response.headers.get('Retry-After'),
		type: response.headers.get('Content-Type') ?? '',
		bytes: await limitedBytes(response),
	};
}

async function limitedBytes({ body }: Response): Promise<Uint8Array> {
	const parts: Uint8Array<ArrayBuffer>[] = [];
	let size = 0;
	const write = (part: Uint8Array<ArrayBuffer>) => {
		size += part.length;
		if (size > LIMITS.fileBytes)
			throw new Refusal('too-big', __('Its reply is too large. Check the address.'));
		parts.push(part);
	};
	await body?.pipeTo(new WritableStream({ write }));
	return new Uint8Array(await new Blob(parts).arrayBuffer());
}

function pacing(origin: string): Pacing {
	return {
		now: Date.now,
		sleep: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
		pausedUntil: async () => (await recall('pause', origin)) ?? 0,
		pauseUntil: (time) => remember('pause', origin, time),
	};
}
