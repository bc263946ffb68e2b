import { Refusal } from '../../shared/refusal.ts';

export interface Account {
	id: string;
	/** What the site calls the player. Only the player sees it, since it may be the login. */
	name: string;
	/** As `name=value`. Scripts can read it until this login ends. */
	cookie?: string;
	/** Null until the player has chosen one. */
	publicName: string | null;
	canPublish: boolean;
	needsApproval: boolean;
}

/** The site that a builder is on, as a player meets it. */
export interface Community {
	/** Null if logged out. Rejects if the site cannot be reached, which hides nothing. Asks afresh each time. */
	account(): Promise<Account | null>;
	/**
	 * A REST route under kingdom-builder/v1, such as `/me/armies?database=cards`, asked in the name
	 * of `account`. Rejects with a SiteRefusal or, if the site cannot be reached, another error.
	 */
	request<T>(account: string, method: string, route: string, body?: unknown): Promise<T>;
	/** Where to log in, and come back to this page. */
	loginUrl(): string;
	/** Likewise. Null unless the site last said that someone is logged in. */
	logoutUrl(): string | null;
}

/** What a page gives its builder. It costs no request until `connect` is called. */
export interface CommunityAccess {
	cardPage(database: string, id: string): string;
	connect(): Promise<Community>;
}

/**
 * The site's answer of no. Its code lacks the plugin's prefix, and is `logged_out` or
 * `wrong_account` if the named account is not the one that is logged in.
 */
export class SiteRefusal extends Refusal {
	readonly status: number;
	/** A `conflict` has `version` and `snapshot`, and `too_fast` has `retryAfter`, in seconds. */
	readonly data: Record<string, unknown>;

	constructor(code: string, message: string, status: number, data: Record<string, unknown> = {}) {
		super(code, message);
		this.status = status;
		this.data = data;
	}
}
