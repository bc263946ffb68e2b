import apiFetch from '@wordpress/api-fetch';
import { exchange, REST_NAMESPACE, type Method, type Transport } from '../../core/publish/index.ts';
import { hasCode } from './refusals.ts';

export const transport: Transport = (method, route, body) =>
	request(method, `/${REST_NAMESPACE}${route}`, body);

/** Calls any REST route as the logged-in user, and fails as a `Transport` does. */
export async function request(method: Method, path: string, data?: unknown): Promise<unknown> {
	const content = data instanceof FormData ? { body: data } : { data };
	const send = (signal: AbortSignal) =>
		apiFetch({ method, path, ...content, signal, parse: false }).catch((failure: unknown) => {
			if (failure instanceof Response) return failure;
			throw failure;
		});
	try {
		return await exchange(send);
	} catch (error) {
		if (hasCode(error, 'login-expired') && (await renewNonce())) return exchange(send);
		throw error;
	}
}

/** A new login needs a new nonce. apiFetch gets one itself only for answers that it parses. */
async function renewNonce(): Promise<boolean> {
	const { nonceEndpoint, nonceMiddleware } = apiFetch;
	if (!nonceEndpoint || !nonceMiddleware) return false;
	const response = await fetch(nonceEndpoint).catch(() => undefined);
	const nonce = response?.ok ? (await response.text()).trim() : '';
	if (!/^\w+$/.test(nonce)) return false;
	nonceMiddleware.nonce = nonce;
	return true;
}
