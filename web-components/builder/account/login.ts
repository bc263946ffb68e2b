import type { Army } from '../../../core/builder/army/army.ts';
import type { Community } from '../../../core/builder/community/site.ts';
import { __, __list } from '../../../core/shared/i18n.ts';
import { recall, remember } from '../../shared/storage/local.ts';
import type { Armies } from '../armies.ts';
import { titleOf } from '../army-title.ts';
import type { BuildBus } from '../state.ts';
import { AccountArmies } from './account-armies.ts';
import { hasLeft, LastLogin, type Player } from './last-login.ts';
import { carryIn, moveIn } from './move-in.ts';
import type { AccountView } from './view.ts';
import { newsOf, progressOf, refusalsOf } from './words.ts';

/** How long a site may take to say who is logged in, before the last login's armies show. */
const SLOW_MS = 1000;
/** No event tells of a cookie on plain HTTP. */
const LOOK_MS = 1000;

/** Shows the armies of whoever is logged in, and otherwise the browser's own. */
export class Login {
	/** Resolves once the right armies show. */
	readonly ready: Promise<void>;
	private readonly bus: BuildBus;
	private readonly armies: Armies;
	private readonly own: Pick<Armies, 'store' | 'choice'>;
	private readonly site: string;
	private readonly database: string;
	private readonly last: LastLogin;
	private readonly listening = new AbortController();
	private community?: Community;
	private account?: AccountArmies;
	private player: Player | null = null;
	/** True until the site first answers, or fails to. */
	private starting = true;
	/** The army that was begun by then, and so belongs to whoever was logged in. */
	private carried?: string;
	/** Counts the questions to the site, so that only the latest answer is believed. */
	private checks = 0;
	private checking?: Promise<void>;
	private asking = false;
	private told: string[] = [];
	private shown = '';

	constructor(bus: BuildBus, armies: Armies) {
		this.bus = bus;
		this.armies = armies;
		this.own = { store: armies.store, choice: armies.choice };
		[this.site, this.database] = armies.scope;
		this.last = new LastLogin(this.site);
		const { signal } = this.listening;
		const check = (): void => void this.check();
		window.addEventListener('online', check, { signal });
		// A window beside another is never hidden.
		window.addEventListener('focus', () => this.checking ?? check(), { signal });
		document.addEventListener(
			'visibilitychange',
			() => (document.hidden ? this.flush() : check()),
			{ signal },
		);
		window.addEventListener(
			'storage',
			({ key }) => key?.endsWith(this.last.key) && this.hearTab(),
			{
				signal,
			},
		);
		const unwatch = bus.watch(() => {
			if (this.account && bus.state.reminding) bus.publish({ reminding: false });
		});
		const looking = setInterval(() => this.noticeLogout() && check(), LOOK_MS);
		signal.addEventListener('abort', () => {
			unwatch();
			clearInterval(looking);
		});
		this.ready = this.start();
	}

	close(): void {
		this.listening.abort();
		this.starting = false;
		this.checks++;
		this.account?.close();
		this.account = undefined;
		Object.assign(this.armies, this.own);
	}

	private async start(): Promise<void> {
		void this.check();
		const slow = setTimeout(() => {
			const { player } = this.last;
			if (this.starting && player?.cookie) this.show(player);
		}, SLOW_MS);
		while (this.checking) await this.checking;
		clearTimeout(slow);
	}

	private async connect(): Promise<Community> {
		return (this.community ??= await this.bus.state.community!.connect());
	}

	private flush(): void {
		if (this.account?.exchange.sendable.length) void this.account.sync();
	}

	/** Another tab has learnt that the login changed. */
	private hearTab(): void {
		const { player } = this.last;
		if (player?.id === this.account?.id) return;
		this.checks++;
		this.hide();
		// A tab that is logging out may be ahead of the site.
		if (player) void this.check();
	}

	/** A logout on any page of the site shows in the browser, even with no connection. */
	private noticeLogout(): boolean {
		if (!this.player || !hasLeft(this.player)) return false;
		this.checks++;
		this.hide();
		return true;
	}

	private check(): Promise<void> {
		this.noticeLogout();
		const checking = this.identify(++this.checks).finally(() => {
			if (this.checking === checking) this.checking = undefined;
		});
		return (this.checking = checking);
	}

	private async identify(turn: number): Promise<void> {
		const answer = await this.connect()
			.then((community) => community.account())
			.catch(() => undefined);
		if (turn !== this.checks) return;
		const known = this.player && !hasLeft(this.player) ? this.player : this.last.player;
		const player = answer === undefined ? known : this.last.note(answer);
		if (player?.id !== this.account?.id) this.hide();
		const account = player && this.show(player);
		this.starting = false;
		if (account) {
			await Promise.all([account.store.saved(), this.own.store.saved()]);
			const synced = account.sync();
			// A new device has nothing to show until the site has answered.
			if (!account.store.all().length) await synced;
			if (account === this.account) this.ask(account.id);
		}
		this.publish();
	}

	private show(player: Player): AccountArmies {
		this.player = player;
		return this.account ?? this.open(player.id);
	}

	private open(id: string): AccountArmies {
		const account = new AccountArmies(id, {
			site: this.site,
			database: this.database,
			connect: () => this.connect(),
			titleOf: (army) => titleOf(army, this.bus.state),
			onChange: () => this.publish(),
			onLoggedOut: () => {
				this.leave();
				void this.check();
			},
		});
		this.account = account;
		Object.assign(this.armies, { store: account.store, choice: account.choice });
		const begun = this.starting && this.outside.find(({ id }) => id === this.armies.begun);
		if (begun) {
			this.carried = begun.id;
			void carryIn(begun, account, { store: this.own.store, scope: this.armies.scope });
		}
		return account;
	}

	private leave(): void {
		this.checks++;
		this.last.note(null);
		this.hide();
	}

	/** Takes away the account's armies, and every word about them. */
	private hide(): void {
		if (!this.account) return;
		this.account.close();
		this.account = undefined;
		this.player = null;
		this.asking = false;
		Object.assign(this.armies, this.own);
		this.bus.publish({ panel: null, textBox: null, selected: null, skipped: [] });
		this.publish();
		this.tell(
			__list(
				this.bus.state,
				'You were logged out. Your armies and any unsent changes will be back when you log in.',
			),
		);
	}

	private tell(text: string): void {
		const label = __list(this.bus.state, 'Your armies');
		const offers = [{ label, intent: { type: 'panel', name: 'library' } } as const];
		this.bus.publish({ notice: { text, offers }, announcement: text });
	}

	private get outside(): Army[] {
		return this.own.store
			.all()
			.filter(({ id, version, deleted }) => version && !deleted && id !== this.carried);
	}

	/** Asks once, and again only if more has been built outside the account. */
	private ask(id: string): void {
		const key = `asked-to-join:${JSON.stringify([this.site, this.database, id])}`;
		const latest = Math.max(-1, ...this.outside.map(({ updated }) => updated));
		if (latest <= Number(recall(key) ?? -1) || this.bus.state.panel) return;
		remember(key, latest);
		this.asking = true;
		this.bus.publish({ panel: 'library' });
	}

	private async answer(join: boolean): Promise<void> {
		const { account, outside, bus } = this;
		this.asking = false;
		if (join && account) {
			const moved = await moveIn(outside, account, this.armies.scope);
			if (account !== this.account) return;
			if (moved) bus.publish({ announcement: __('Added to your account.') });
			else
				this.tell(
					__list(
						bus.state,
						'The armies could not be added, because this browser’s storage is full or blocked. They are still here when you log out.',
					),
				);
		}
		this.publish();
	}

	private acknowledge(): void {
		const { store } = this.account ?? {};
		const told = store?.all().filter(({ outbox }) => outbox.news) ?? [];
		store?.dispatch(told.map(({ id }) => [id, { type: 'acknowledge' }]));
	}

	private publish(): void {
		const { account, bus, community } = this;
		const refusals = account ? refusalsOf(account, bus.state) : [];
		this.armies.refusals = refusals;
		this.armies.onChange();
		const facts = {
			player: this.player && { name: this.player.name },
			url: (account ? community?.logoutUrl() : community?.loginUrl()) || null,
			progress: account ? progressOf(account) : 'saved',
			refusals,
			news: account ? newsOf(account, bus.state) : [],
			outside: this.outside.map((army) => titleOf(army, bus.state)),
			asking: this.asking,
		} satisfies Partial<AccountView>;
		if (JSON.stringify(facts) === this.shown) return;
		this.shown = JSON.stringify(facts);
		bus.publish({
			account: {
				...facts,
				answer: (join) => void this.answer(join),
				acknowledge: () => this.acknowledge(),
				leave: () => this.leave(),
			},
		});
		const fresh = facts.news.filter((text) => !this.told.includes(text));
		this.told = facts.news;
		if (fresh.length) this.tell(fresh.join(' '));
	}
}
