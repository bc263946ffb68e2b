import { SiteRefusal, type Account, type Community } from '../../../core/builder/community/site.ts';
import { __ } from '../../../core/shared/i18n.ts';

/** What php/Community/Accounts/Visitor.php answers. */
type Visitor = { loginUrl: string } & (
	| { account: null; logoutUrl?: undefined }
	| { account: Account; logoutUrl: string; restUrl: string; nonce: string }
);

/** A request that hangs would hold back every later one. */
const PATIENCE_MS = 30_000;

const sites = new Map<string, Community>();

/** The site whose home address is `home`, which ends where a query's next parameter may follow. */
export function communityAt(home: string): Community {
	if (!sites.has(home)) sites.set(home, new WordPressSite(home));
	return sites.get(home)!;
}

class WordPressSite implements Community {
	readonly #home: string;
	#visitor?: Visitor;
	#asking?: Promise<Visitor>;

	constructor(home: string) {
		this.#home = home;
	}

	async account(): Promise<Account | null> {
		return (await this.#ask()).account;
	}

	async request<T>(account: string, method: string, route: string, body?: unknown): Promise<T> {
		const send = (visitor: Visitor): Promise<Response> =>
			sendAs(visitor, account, method, route, body);
		const known = this.#visitor?.account?.id === account ? this.#visitor : await this.#ask();
		let response = await send(known);
		// A stale nonce, an ended login and another's login look alike, above all where a plugin closes REST.
		if (response.status === 401 || response.status === 403) {
			const fresh = await this.#ask();
			if (nonceOf(fresh) !== nonceOf(known)) response = await send(fresh);
		}
		return read(response);
	}

	loginUrl(): string {
		const usual = `wp-login.php?redirect_to=${encodeURIComponent(thisPage())}`;
		return this.#visitor?.loginUrl ?? new URL(usual, this.#home).href;
	}

	logoutUrl(): string | null {
		return this.#visitor?.logoutUrl ?? null;
	}

	/** Those who ask at the same time share one request. */
	#ask(): Promise<Visitor> {
		return (this.#asking ??= post(
			`${this.#home}kingdom_builder=account`,
			new URLSearchParams({ page: thisPage() }),
		)
			.then(async (response) => {
				const visitor = (await response.json()) as Visitor;
				// Only the site's own word may count as being logged out.
				if (!visitor.loginUrl) throw new Error('The site did not say who is logged in.');
				return (this.#visitor = visitor);
			})
			.finally(() => (this.#asking = undefined)));
	}
}

const thisPage = (): string => location.href.replace(/#.*/, '');

const nonceOf = (visitor: Visitor): string | null => visitor.account && visitor.nonce;

/** Always a POST: no page cache keeps one, and some hosts refuse PUT and DELETE. */
function post(address: string | URL, body?: BodyInit, headers?: HeadersInit): Promise<Response> {
	const signal = AbortSignal.timeout(PATIENCE_MS);
	return fetch(address, { method: 'POST', body, headers, signal });
}

function sendAs(
	visitor: Visitor,
	account: string,
	method: string,
	route: string,
	body: unknown,
): Promise<Response> {
	if (!visitor.account) {
		throw new SiteRefusal('logged_out', __('You are not logged in. Log in and try again.'), 401);
	}
	if (visitor.account.id !== account) {
		const message = __('Someone else is now logged in. Log in to your own account and try again.');
		throw new SiteRefusal('wrong_account', message, 403);
	}
	const [path, query] = route.replace(/^\//, '').split('?');
	// Under plain permalinks the route is itself in the query.
	const address = new URL(visitor.restUrl + path);
	new URLSearchParams(query).forEach((value, name) => address.searchParams.append(name, value));
	address.searchParams.set('account', account);
	return post(address, JSON.stringify(body), {
		...(body !== undefined && { 'Content-Type': 'application/json' }),
		'X-HTTP-Method-Override': method,
		'X-WP-Nonce': visitor.nonce,
	});
}

async function read<T>(response: Response): Promise<T> {
	const answer: unknown = await response.json();
	if (response.ok) return answer as T;
	const { code, message, data } = answer as Partial<SiteRefusal>;
	// Another's refusal, such as a firewall's, says nothing of the request, which may pass later.
	const [, reason] = /^kingdom_builder_(.+)/.exec(code ?? '') ?? [];
	if (!reason) throw new Error(message ?? `The site answered ${response.status}.`);
	throw new SiteRefusal(reason, message!, response.status, data);
}
