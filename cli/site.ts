import { __ } from '../core/shared/i18n.ts';
import {
	fetchTransport,
	listDatabases,
	type Summary,
	type Transport,
} from '../core/publish/index.ts';
import { Refusal } from '../core/shared/refusal.ts';
import { UsageError } from './arguments.ts';

/** The first works whatever the permalinks are; the second where a host lets only it through. */
const REST_ROOTS = ['index.php?rest_route=/', 'wp-json/'];
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;
const WRONG_ROOT = ['not-found', 'bad-answer', 'host-forbidden', 'redirected'];
const LOGIN_REFUSED =
	/^(?:login-expired|incorrect_password|invalid_(?:username|email)|application_passwords_disabled\w*|kingdom_builder_forbidden)$/;

export interface Login {
	home: URL;
	authorization: string;
}

/** Checks where the password would go, before anything is sent. */
export function loginFor(site: string): Login {
	const address = /^[a-z]+:\/\//i.test(site) ? site : `https://${site}`;
	const home = URL.canParse(address) ? new URL(address) : null;
	// The address is not repeated, as it may hold a password.
	if (!home || !/^https?:$/.test(home.protocol) || home.username || home.password) {
		throw new UsageError(
			__('Give --site the site’s home address, such as https://example.com, with no login in it.'),
		);
	}
	if (home.protocol === 'http:' && !LOOPBACK.test(home.hostname)) {
		throw new Refusal(
			'plain-http',
			__('The password is not sent over plain HTTP. Use https://%s instead.', home.host),
		);
	}
	const { KB_USER: user, KB_APP_PASSWORD: password } = process.env;
	if (!user || !password) {
		throw new UsageError(
			__(
				'Set KB_USER to your WordPress user name, and KB_APP_PASSWORD to an Application Password from Users → Profile.',
			),
		);
	}
	const folder = home.pathname.replace(/\/(?:wp-admin|wp-json|index\.php)(?:\/.*)?$|\/$/, '');
	return {
		home: new URL(`${home.origin}${folder}/`),
		authorization: `Basic ${Buffer.from(`${user.trim()}:${password.trim()}`).toString('base64')}`,
	};
}

/** Finds the site's REST root, and lists its databases on the way. */
export async function connect(
	login: Login,
): Promise<{ transport: Transport; databases: Summary[] }> {
	const failures: Refusal[] = [];
	for (const root of REST_ROOTS) {
		const transport = transportTo(root, login);
		try {
			const databases = await listDatabases(transport);
			if (Array.isArray(databases)) return { transport, databases };
		} catch (error) {
			if (!(error instanceof Refusal) || !WRONG_ROOT.includes(error.code)) throw error;
			failures.push(error);
		}
	}
	throw failures[0] ?? new Refusal('not-found', __('%s is not a WordPress site.', login.home.href));
}

function transportTo(root: string, { home, authorization }: Login): Transport {
	const transport = fetchTransport({
		restUrl: home.href + root,
		headers: { Authorization: authorization },
		send: fetchWithoutRedirects,
	});
	return (...request) =>
		transport(...request).catch((error: unknown) => {
			if (!(error instanceof Refusal) || !LOGIN_REFUSED.test(error.code)) throw error;
			throw new Refusal(
				'login-refused',
				__(
					'The site refused the login. Check that KB_USER is an administrator, that KB_APP_PASSWORD is one of their Application Passwords, and that the host passes the Authorization header on.',
				),
			);
		});
}

/** A redirect is answered as WordPress would answer an error, so that its message gets through. */
async function fetchWithoutRedirects(url: URL, init: RequestInit): Promise<Response> {
	const response = await fetch(url, { ...init, redirect: 'manual' });
	const target = response.headers.get('Location');
	if (!target || response.status < 300 || response.status > 399) return response;
	await response.body?.cancel();
	const message = __(
		'The site redirects to %s, and the password is never sent across a redirect. Give --site the address that the site itself uses.',
		new URL(target, url).href.split('?')[0],
	);
	return Response.json({ code: 'redirected', message }, { status: 400 });
}
