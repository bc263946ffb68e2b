import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Post, Words } from '../../../../core/builder/community/published.ts';
import { __, __list, _n, _nList } from '../../../../core/shared/i18n.ts';
import { LIMITS } from '../../../../core/shared/limits.ts';
import { BusLink } from '../../../shared/bus.ts';
import { icon, type Icon } from '../../../shared/icons.ts';
import { linkBox, linkBoxStyles } from '../../../shared/link-box.ts';
import { CLOCK, GLOBE, LOCK, TICK } from '../../../shared/more-icons.ts';
import type { AccountView } from '../../account/view.ts';
import { leftToLogIn, noteLeaving } from '../../left-to-log-in.ts';
import type { BuildChannel, BuildState } from '../../state.ts';
import { Panel } from '../panel.ts';
import { CardNamer } from './card-namer.ts';
import { styles } from './publish.styles.ts';
import { Publisher } from './publisher.ts';
import { forgetTyped, keepTyped, typedFor } from './typed.ts';
import {
	explainStatus,
	wordObstacle,
	wordPrivate,
	wordPublic,
	wordStatus,
	wordWait,
} from './wording.ts';

/** The field that each of the site's refusals is about. */
const BLAMED: Partial<Record<string, keyof Words>> = {
	invalid_title: 'title',
	invalid_write_up: 'writeUp',
	invalid_name: 'publicName',
	name_taken: 'publicName',
};

const SIGNS: Record<Post['status'], Icon> = { publish: TICK, pending: CLOCK, rejected: 'warning' };

const signed = (sign: Icon, text: unknown, look = ''): TemplateResult =>
	html`<p class="sign ${look}">${icon(sign)}<span>${text}</span></p>`;

/** Publishes the open army on the site, and updates or withdraws what the player has published. */
export class PublishPanel extends Panel {
	static override styles = [Panel.styles, linkBoxStyles, styles];
	static override properties = {
		editing: { state: true },
		withdrawing: { state: true },
		news: { state: true },
	};

	readonly heading = __list(this.bus.state, 'Publish the army');
	/** The army whose post is being updated, and the one whose withdrawal awaits a yes. */
	declare private editing?: string;
	declare private withdrawing?: string;
	declare private news?: string;
	private readonly database = this.bus.state.catalog.manifest.database;
	private readonly publisher = new Publisher(this.bus, () => this.requestUpdate());
	private readonly namer = new CardNamer(this);
	/** The army that the player left to log in, until it is open again. */
	private awaited = leftToLogIn(this.database);

	constructor(bus: BuildChannel) {
		super(bus);
		new BusLink<BuildState>(this, ['account']);
	}

	private get armyId(): string {
		return this.bus.state.army.id;
	}

	private get post(): Post | undefined {
		return this.publisher.posts.find(({ army }) => army === this.armyId);
	}

	private get words(): Words {
		const { post } = this;
		return {
			title: post?.title ?? this.bus.state.army.name,
			writeUp: post?.writeUp ?? '',
			publicName: this.publisher.account?.publicName ?? '',
			...typedFor(this.armyId),
		};
	}

	private isHere(army: unknown): army is string {
		return this.bus.state.armies.some(({ id, deleted }) => id === army && !deleted);
	}

	override connectedCallback(): void {
		super.connectedCallback();
		window.addEventListener('pageshow', this.load);
		void this.load();
	}

	override disconnectedCallback(): void {
		super.disconnectedCallback();
		window.removeEventListener('pageshow', this.load);
	}

	/** Also when the Back button restores the page, perhaps after logging in. */
	private readonly load = async (): Promise<void> => {
		noteLeaving(this.database, null);
		await this.publisher.load();
		// An update that was begun is taken up again.
		if (this.post && Object.keys(typedFor(this.armyId)).length) this.editing = this.armyId;
	};

	override updated(): void {
		const { awaited } = this;
		if (this.publisher.account === undefined || !this.isHere(awaited)) return;
		this.awaited = undefined;
		if (awaited !== this.armyId) this.bus.emit({ type: 'open', id: awaited });
		void this.focusOn('#publicName');
	}

	/** What had the focus has gone, or is not where the news is. */
	private async focusOn(selector: string): Promise<void> {
		await this.updateComplete;
		this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
	}

	private handleInput({ target }: Event): void {
		const { name, value } = target as HTMLInputElement;
		keepTyped(this.armyId, { [name]: value });
		// Not the text area's own listener, after which a render would put the old text back.
		if (name === 'writeUp') this.namer.follow();
		this.requestUpdate();
	}

	private async handleSubmit(event: Event): Promise<void> {
		event.preventDefault();
		const { publisher, armyId, words } = this;
		if (publisher.busy) return;
		this.news = '';
		if (publisher.account === undefined) return this.load();
		if (!publisher.account) return this.logIn();
		if (await publisher.publish(words)) {
			forgetTyped(armyId);
			this.edit(undefined);
		} else {
			const field = BLAMED[publisher.failure!.code];
			if (field) await this.focusOn(`#${field}`);
		}
	}

	private logIn(): void {
		noteLeaving(this.database, this.armyId);
		location.assign(this.publisher.loginUrl);
	}

	private edit(army?: string): void {
		this.editing = army;
		this.publisher.failure = undefined;
		this.namer.reset();
		void this.focusOn(army ? '#title' : '#state');
	}

	private askToWithdraw({ army }: Post, asking: boolean): void {
		this.withdrawing = asking ? army : undefined;
		this.publisher.failure = undefined;
		void this.focusOn(asking ? '#keep' : `[data-withdraw="${CSS.escape(army)}"]`);
	}

	private async withdraw(post: Post): Promise<void> {
		if (!(await this.publisher.withdraw(post))) return;
		// The site held the only copy of these.
		if (this.isHere(post.army)) {
			keepTyped(post.army, { title: post.title, writeUp: post.writeUp, ...typedFor(post.army) });
		}
		this.withdrawing = undefined;
		/* translators: %s: the title of a published army. */
		this.news = __('“%s” was withdrawn.', post.title);
		await this.focusOn('.news');
	}

	override render(): TemplateResult {
		return html`<p class="news" tabindex="-1">${this.news}</p>${this.renderOpenArmy()}${this.renderOthers()}`;
	}

	private renderOpenArmy(): unknown {
		const { state } = this.bus;
		const { account, failure } = this.publisher;
		const { post } = this;
		// Once the form shows, it stays while the site is asked again.
		if (account === undefined && !failure && !this.renderRoot.querySelector('form')) {
			return html`<p class="muted" role="status">${__('Asking the site…')}</p>`;
		}
		if (!state.catalog.complete) return html`<p role="status">${__('Loading the cards…')}</p>`;
		if (this.awaited && !this.isHere(this.awaited) && state.account?.outside.length && account) {
			return this.renderJoining(state.account);
		}
		const obstacle =
			account?.canPublish === false
				? __('Your account is not allowed to publish on this site. Ask the site’s owner.')
				: wordObstacle(state);
		const isSettled = !!obstacle || post?.status === 'rejected' || this.editing !== this.armyId;
		if (post && isSettled) return this.renderPost(post, obstacle);
		if (!obstacle) return this.renderForm();
		return html`<p>${obstacle}</p>
			${account ? nothing : html`<form @submit=${this.handleSubmit}>${this.renderEnd(__list(state, 'Log in to see your published armies'))}</form>`}`;
	}

	/** Logging in has put the account's armies in the place of the one that was being published. */
	private renderJoining({ outside, answer }: AccountView): TemplateResult {
		const { state } = this.bus;
		return html`<p>${__list(state, 'The army is still only in this browser. Add it to your account to go on publishing it.')}</p>
			<div class="buttons end">
				<button @click=${this.close}>${__('Not now')}</button>
				<button class="primary" @click=${() => answer(true)}>${_nList(state, 'Add this browser’s %s army', 'Add this browser’s %s armies', outside.length)}</button>
			</div>`;
	}

	private renderForm(): TemplateResult {
		const { state } = this.bus;
		const { account } = this.publisher;
		const { words, post, namer } = this;
		const { warnings } = state;
		const wait = account && wordWait(account.needsApproval, post);
		const broken = _nList(
			state,
			'This army breaks %s rule. You can still publish it, and readers will be told.',
			'This army breaks %s rules. You can still publish it, and readers will be told.',
			warnings.length,
		);
		return html`<form @input=${this.handleInput} @submit=${this.handleSubmit} ?novalidate=${!account}>
			${this.renderLine('title', __('Title'), LIMITS.armyName)}
			<div class="field">
				<label for="writeUp">${__('Write-up (optional)')}</label>
				<textarea id="writeUp" name="writeUp" dir="auto" rows="6" aria-describedby="naming" aria-invalid=${this.isBlamed('writeUp')} .value=${live(words.writeUp)} @keyup=${namer.follow} @click=${namer.follow}></textarea>
				${namer.render(state)} ${this.renderFault('writeUp', LIMITS.writeUp)}
			</div>
			${account ? this.renderLine('publicName', __('Your public name'), LIMITS.publicName, __('Shown with all that you publish. It must differ from your login.')) : nothing}
			<div class="box facts">
				${signed(GLOBE, wordPublic(state))} ${signed(LOCK, wordPrivate(state))}
				${wait ? signed(CLOCK, wait) : nothing}
				${state.verdict.legal || !warnings.length ? nothing : signed('warning', broken, 'danger')}
			</div>
			${this.renderEnd(__('Log in to publish'))}
		</form>`;
	}

	private isBlamed(name: keyof Words): boolean {
		return BLAMED[this.publisher.failure?.code ?? ''] === name;
	}

	private renderLine(
		name: keyof Words,
		label: string,
		limit: number,
		hint?: string,
	): TemplateResult {
		const text = this.words[name];
		return html`<div class="field">
			<label for=${name}>${label}</label>
			<input id=${name} name=${name} dir="auto" autocomplete="off" required aria-describedby=${hint ? `${name}-hint` : nothing} aria-invalid=${this.isBlamed(name)} .value=${live(text)} />
			${hint ? html`<small id="${name}-hint" class="muted">${hint}</small>` : nothing}
			${this.renderFault(name, limit)}
		</div>`;
	}

	/** Nothing is cut short, since a site may have set another limit and a paste would lose its end. */
	private renderFault(name: keyof Words, limit: number): unknown {
		if (this.isBlamed(name)) return this.renderFailure();
		const excess = [...this.words[name]].length - limit;
		if (excess <= 0) return nothing;
		return html`<small class="danger">${_n('%s character too many.', '%s characters too many.', excess)}</small>`;
	}

	private renderEnd(logIn: string): TemplateResult {
		const { account, busy, failure } = this.publisher;
		const { post } = this;
		const send = post ? __('Send the update') : __('Publish');
		const label = account ? send : account === null ? logIn : __('Try again');
		const discard = (): void => {
			forgetTyped(this.armyId);
			this.edit(undefined);
		};
		return html`${this.withdrawing || BLAMED[failure?.code ?? ''] ? nothing : this.renderFailure()}
			<div class="buttons end">
				${post ? html`<button type="button" @click=${discard}>${__('Discard changes')}</button>` : nothing}
				<button class="primary" aria-disabled=${busy}>${label}</button>
			</div>`;
	}

	private renderFailure(): TemplateResult {
		return html`<p class="danger" role="alert">${this.publisher.failure?.message}</p>`;
	}

	private renderPost(post: Post, obstacle: string): TemplateResult {
		const { state } = this.bus;
		const { url, title, status } = post;
		const canUpdate = !obstacle && status !== 'rejected';
		return html`<section>
			<div id="state" class="box ${status}" tabindex="-1">
				${signed(SIGNS[status], html`<b>${wordStatus(post)}</b>`)}
				<h3><bdi>${url ? html`<a href=${url}>${title}</a>` : title}</bdi></h3>
				${url ? nothing : html`<p>${explainStatus(post, state)}</p>`}
			</div>
			${url ? linkBox({ label: __list(state, 'Link to the army'), title, address: () => url, about: explainStatus(post, state) }) : nothing}
			${obstacle ? html`<p>${obstacle}</p>` : nothing}
			${
				this.withdrawing === post.army
					? this.renderQuestion(post)
					: html`<div class="buttons end">
							${this.renderWithdraw(post)}
							${canUpdate ? html`<button @click=${() => this.edit(post.army)}>${__('Update')}</button>` : nothing}
						</div>`
			}
		</section>`;
	}

	/** What a moderator has taken down is theirs to keep or delete. */
	private renderWithdraw(post: Post): unknown {
		if (post.status === 'rejected') return nothing;
		/* translators: %s: the title of a published army. */
		const label = __('Withdraw “%s”', post.title);
		return html`<button data-withdraw=${post.army} aria-label=${label} @click=${() => this.askToWithdraw(post, true)}>${__('Withdraw')}</button>`;
	}

	private renderQuestion(post: Post): TemplateResult {
		const { state } = this.bus;
		return html`<div class="box" role="group" aria-labelledby="question">
			<p id="question">
				${__('Withdraw it? Its page and its comments will be deleted for good.')}
				${this.isHere(post.army) ? __list(state, 'Your own army stays in the builder.') : __list(state, 'This browser has no copy of the army.')}
			</p>
			${this.renderFailure()}
			<div class="buttons end">
				<button id="keep" @click=${() => this.askToWithdraw(post, false)}>${__('Keep it')}</button>
				<button class="danger" aria-disabled=${this.publisher.busy} @click=${() => this.withdraw(post)}>${__('Yes, withdraw it')}</button>
			</div>
		</div>`;
	}

	private renderOthers(): unknown {
		const { state } = this.bus;
		const others = this.publisher.posts.filter((post) => post !== this.post).reverse();
		if (!others.length) return nothing;
		return html`<section class="others">
			<h3>${this.post ? __list(state, 'Your other published armies') : __list(state, 'Your published armies')}</h3>
			<ul>${others.map((post) => this.renderOther(post))}</ul>
		</section>`;
	}

	private renderOther(post: Post): TemplateResult {
		const { army, title, url } = post;
		const isHere = this.isHere(army);
		const open = (): void => {
			this.bus.emit({ type: 'open', id: army });
			this.news = '';
			this.edit(undefined);
		};
		const facts = [wordStatus(post), !isHere && __('Not in this browser')].filter(Boolean);
		/* translators: %s: the title of a published army. */
		const opener = html`<button aria-label=${__('Open “%s”', title)} @click=${open}>${__('Open')}</button>`;
		return html`<li>
			<p><bdi>${url ? html`<a href=${url}>${title}</a>` : title}</bdi> <small class="muted">${facts.join(' · ')}</small></p>
			${this.withdrawing === army ? this.renderQuestion(post) : [isHere ? opener : nothing, this.renderWithdraw(post)]}
		</li>`;
	}
}
