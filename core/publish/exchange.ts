import { __ } from '../shared/i18n.ts';
import { Refusal } from '../shared/refusal.ts';

export const REST_NAMESPACE = 'kingdom-builder/v1';

const TIMEOUT_MS = 120_000;

/** Makes one request and returns its JSON. Every way it can fail becomes a `Refusal`. */
export async function exchange(
	send: (signal: AbortSignal) => Promise<Response>,
	timeoutMs = TIMEOUT_MS,
): Promise<unknown> {
	const signal = AbortSignal.timeout(timeoutMs);
	let response: Response;
	let text: string;
	try {
		response = await send(signal);
		text = await response.text();
	} catch {
		throw signal.aborted ? timedOut() : unreachable();
	}
	const answer = parseJson(text);
	if (response.ok && answer !== undefined) return answer;
	throw wordPressRefusal(answer) ?? hostRefusal(response);
}

function parseJson(text: string): unknown {
	try {
		return JSON.parse(text);
	} catch {
		return undefined;
	}
}

/** WordPress's own errors say too little ("Cookie check failed") or are HTML. */
function wordPressRefusal(answer: unknown): Refusal | undefined {
	const { code, message } = (answer ?? {}) as Record<string, unknown>;
	if (typeof code !== 'string' || typeof message !== 'string') return undefined;
	switch (code) {
		case 'rest_cookie_invalid_nonce':
			return loginExpired();
		case 'rest_no_route':
			return notFound();
		case 'internal_server_error':
			return serverFailed(500);
		default:
			return new Refusal(code, message);
	}
}

/** The answer came from a firewall, a proxy or a crashed PHP, so only its status says why. */
function hostRefusal({ status, redirected, url }: Response): Refusal {
	if (status === 401 || (redirected && url.includes('wp-login.php'))) return loginExpired();
	if (status === 403 || status === 406) {
		return new Refusal(
			'host-forbidden',
			__(
				'Your web host or a security plugin blocked the request (HTTP %1$s). Ask the host to allow requests to %2$s, then try again.',
				status,
				REST_NAMESPACE,
			),
		);
	}
	if (status === 404) return notFound();
	if (status === 413) {
		return new Refusal(
			'host-too-large',
			__(
				'Your web host refused the request as too large (HTTP 413). Ask the host to allow requests of 1 MB, then try again.',
			),
		);
	}
	if (status === 429) {
		return new Refusal(
			'host-busy',
			__('Your web host is limiting requests (HTTP 429). Wait a minute, then try again.'),
		);
	}
	if ([408, 504, 524].includes(status)) return timedOut();
	if (status >= 500) return serverFailed(status);
	return new Refusal(
		'bad-answer',
		__(
			'The site sent a page instead of data (HTTP %s). A maintenance page, a firewall or another plugin’s error message may be in the way. Switch it off, then try again.',
			status,
		),
	);
}

const loginExpired = () =>
	new Refusal(
		'login-expired',
		__('Your login has expired. Log in again in another tab, then try again here.'),
	);

const notFound = () =>
	new Refusal(
		'not-found',
		__(
			'Kingdom Builder did not answer on this site (HTTP 404). Check that the plugin is active and that the address is right.',
		),
	);

const serverFailed = (status: number) =>
	new Refusal(
		'host-error',
		__(
			'The server failed (HTTP %s). Try again in a minute. If it keeps happening, your web host’s error log will say why.',
			status,
		),
	);

const timedOut = () =>
	new Refusal('timeout', __('The site took too long to answer. Try again in a minute.'));

const unreachable = () =>
	new Refusal(
		'no-network',
		__('The site could not be reached. Check your connection, then try again.'),
	);
