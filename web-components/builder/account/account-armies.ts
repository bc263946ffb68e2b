import type { Army } from '../../../core/builder/army/army.ts';
import { type Community, SiteRefusal } from '../../../core/builder/community/site.ts';
import { Exchange } from '../../../core/builder/sync/exchange.ts';
import {
	type AccountAction,
	type AccountArmy,
	applyToRecord,
	blankRecord,
	isWaiting,
	readRecord,
} from '../../../core/builder/sync/record.ts';
import { randomId } from '../../shared/storage/local.ts';
import { OpenChoice } from '../../shared/storage/open-choice.ts';
import { RecordStore } from '../../shared/storage/record-store.ts';

const RECORD = { name: 'army', blank: blankRecord, read: readRecord, apply: applyToRecord };

/** A run of clicks makes one request. */
const PAUSE_MS = 1000;
const FIRST_RETRY_MS = 5000;
const LAST_RETRY_MS = 300_000;

interface Host {
	site: string;
	database: string;
	connect(): Promise<Community>;
	titleOf(army: Army): string;
	onChange(): void;
	/** The site says that this account is no longer the one logged in. */
	onLoggedOut(): void;
}

/** One account's armies in this browser, and when they are sent. */
export class AccountArmies {
	readonly id: string;
	readonly store: RecordStore<AccountArmy, AccountAction>;
	readonly choice: OpenChoice;
	readonly exchange: Exchange;
	/** Why the last round stopped short. */
	failure?: SiteRefusal | 'unreachable';
	private readonly host: Host;
	private running?: Promise<void>;
	private again = false;
	private timer?: ReturnType<typeof setTimeout>;
	private retryMs = FIRST_RETRY_MS;
	private closed = false;

	constructor(id: string, host: Host) {
		this.id = id;
		this.host = host;
		// Older scripts look only under the site and the database, so they never see these.
		const scope = [host.site, host.database, `account-${id}`];
		this.choice = new OpenChoice('open-army', scope);
		const store = (this.store = new RecordStore(RECORD, scope, () => this.changed()));
		this.exchange = new Exchange({
			database: host.database,
			all: () => store.all(),
			get: (army) => store.get(army),
			store: async (actions) => {
				if (this.closed) throw new Error('The account is closed');
				store.dispatch(
					actions.filter(([army]) => !store.unreadable.has(army)),
					false,
				);
				if (!(await store.saved())) throw new Error('The browser stores nothing');
			},
			request: async (...request) => (await host.connect()).request(id, ...request),
			titleOf: (army) => host.titleOf(army),
			newId: randomId,
		});
	}

	/** Fetches and sends now, or straight after the round that is under way. Never rejects. */
	sync(): Promise<void> {
		this.again = true;
		return (this.running ??= this.run());
	}

	close(): void {
		this.closed = true;
		clearTimeout(this.timer);
		this.store.close();
	}

	private async run(): Promise<void> {
		await this.store.saved();
		while (this.again && !this.closed) {
			this.again = false;
			clearTimeout(this.timer);
			this.timer = undefined;
			try {
				await this.exchange.round(Date.now());
				this.failure = undefined;
				this.retryMs = FIRST_RETRY_MS;
			} catch (error) {
				this.failure = error instanceof SiteRefusal && error.status < 500 ? error : 'unreachable';
			}
		}
		this.running = undefined;
		const code = this.failure instanceof SiteRefusal && this.failure.code;
		if (!this.closed && (code === 'logged_out' || code === 'wrong_account'))
			this.host.onLoggedOut();
		this.changed();
	}

	/** Only a change that waits sets a timer, so an idle page asks nothing. */
	private changed(): void {
		if (this.closed) return;
		this.host.onChange();
		if (this.running || this.timer) return;
		if (this.failure ? this.store.all().some(isWaiting) : this.exchange.sendable.length)
			this.timer = setTimeout(() => void this.sync(), this.delay());
	}

	private delay(): number {
		const { failure, retryMs } = this;
		if (!failure) return PAUSE_MS;
		this.retryMs = Math.min(LAST_RETRY_MS, retryMs * 2);
		return (failure instanceof SiteRefusal && Number(failure.data.retryAfter) * 1000) || retryMs;
	}
}
