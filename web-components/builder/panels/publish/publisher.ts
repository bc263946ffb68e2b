import {
	type Post,
	postsOf,
	publicList,
	type Words,
} from '../../../../core/builder/community/published.ts';
import {
	type Account,
	type Community,
	SiteRefusal,
} from '../../../../core/builder/community/site.ts';
import { __ } from '../../../../core/shared/i18n.ts';
import { Refusal } from '../../../../core/shared/refusal.ts';
import { layoutIn } from '../../moves.ts';
import type { BuildChannel } from '../../state.ts';

/** What the site has said of the player and their published armies, and the requests that change it. */
export class Publisher {
	/** Undefined until the site has answered, and null if nobody is logged in. */
	account?: Account | null;
	posts: Post[] = [];
	busy = false;
	/** Why the last request failed. */
	failure?: Refusal;
	private site?: Community;
	private readonly bus: BuildChannel;
	private readonly onChange: () => void;

	constructor(bus: BuildChannel, onChange: () => void) {
		this.bus = bus;
		this.onChange = onChange;
	}

	get loginUrl(): string {
		return this.site!.loginUrl();
	}

	load(): Promise<boolean> {
		return this.attempt(() => this.read());
	}

	/** Sends the open army. */
	publish(words: Words): Promise<boolean> {
		const { state } = this.bus;
		const list = publicList(state.roster.lines, layoutIn(state), state.situation.formatKey);
		return this.attempt(async () => {
			const post = await this.routes(this.account!).publish(state.army.id, words, list);
			this.posts = [...this.posts.filter(({ army }) => army !== post.army), post];
			this.account = { ...this.account!, publicName: words.publicName };
		});
	}

	withdraw({ army }: Post): Promise<boolean> {
		return this.attempt(async () => {
			await this.routes(this.account!).withdraw(army);
			this.posts = this.posts.filter((post) => post.army !== army);
		});
	}

	private routes({ id }: Account): ReturnType<typeof postsOf> {
		return postsOf(this.site!, id, this.bus.state.catalog.manifest.database);
	}

	private async read(): Promise<void> {
		// An account's armies take the place of the browser's.
		await new Promise((done) => this.bus.emit({ type: 'await-saving', done }));
		this.site ??= await this.bus.state.community!.connect();
		const account = await this.site.account();
		this.posts = account ? await this.routes(account).list() : [];
		this.account = account;
	}

	/** One at a time. Tells whether it worked. */
	private async attempt(work: () => Promise<void>): Promise<boolean> {
		if (this.busy) return false;
		this.busy = true;
		this.failure = undefined;
		this.onChange();
		try {
			await work();
		} catch (error) {
			const offline = __('The site could not be reached. Check your connection and try again.');
			this.failure = error instanceof SiteRefusal ? error : new Refusal('unreachable', offline);
			if (['logged_out', 'wrong_account'].includes(this.failure.code)) {
				this.account = null;
				this.posts = [];
			}
		}
		this.busy = false;
		this.onChange();
		return !this.failure;
	}
}
