import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { __, _n, locale } from '../../../core/shared/i18n.ts';
import type { KeptStatus, LoadKeeper } from '../../../core/shared/keeping.ts';
import { define } from '../define.ts';
import { icon } from '../icons.ts';
import { DEVICE, TICK } from '../more-icons.ts';
import { styles } from './keep.styles.ts';
import { Keeping } from './keeping.ts';
import { homeScreenAdvice, sizeOf } from './words.ts';

const keepings = new WeakMap<LoadKeeper, Keeping>();

const row = (mark: unknown, text: unknown, end: unknown = nothing): TemplateResult =>
	html`<div class="keep-row">${mark}<div>${text}</div><span>${end}</span></div>`;

/* translators: %s: a size, such as 12 MB. */
const roughly = (bytes: number): string => __('about %s', sizeOf(bytes));

/** "Keep on this device". It has no shadow root, so it takes the look of the product that shows it. */
export class KbKeep extends LitElement {
	static override properties = {
		keeper: { attribute: false },
		withArt: { state: true },
	};

	declare keeper: LoadKeeper;
	declare private withArt?: boolean;

	private pressed = false;
	private readonly redraw = (): void => this.requestUpdate();

	private get keeping(): Keeping {
		if (!keepings.has(this.keeper)) keepings.set(this.keeper, new Keeping(this.keeper));
		return keepings.get(this.keeper)!;
	}

	override createRenderRoot(): HTMLElement {
		return this;
	}

	override connectedCallback(): void {
		super.connectedCallback();
		const root = this.getRootNode() as ShadowRoot;
		root.adoptedStyleSheets = [...new Set([...root.adoptedStyleSheets, styles.styleSheet!])];
		this.keeping.addEventListener('change', this.redraw);
		void this.keeping.look();
	}

	override disconnectedCallback(): void {
		super.disconnectedCallback();
		this.keeping.removeEventListener('change', this.redraw);
	}

	override updated(): void {
		// The button that was pressed has made way for the next step.
		if (this.pressed && document.activeElement === document.body) {
			this.querySelector<HTMLElement>('.keep-box, p')?.focus({ preventScroll: true });
		}
	}

	override render(): TemplateResult {
		const { status, progress, outcome } = this.keeping;
		const step = progress ? 'storing' : status?.kept ? 'kept' : 'offered';
		const said = { storing: __('Storing…'), kept: __('Kept on this device'), offered: '' }[step];
		const body = progress
			? this.renderProgress(progress)
			: status?.kept
				? this.renderKept(status)
				: this.renderOffer(status);
		return html`${keyed(step, body)}
			<p class=${outcome?.failed ? 'danger' : ''} role="status">${outcome?.text ?? nothing}</p>
			<p class="unseen" role="status">${said}</p>`;
	}

	private renderOffer(status?: KeptStatus & { kept: false }): TemplateResult {
		const { sizes, looking, outcome } = this.keeping;
		if (status?.refused) return html`<p role="alert" tabindex="-1">${status.refused}</p>`;
		const about = html`<p tabindex="-1">${__('Store this page in your browser, and it opens and works where there is no signal.')}</p>`;
		if (!sizes && !looking) {
			const again = outcome?.failed ? __('Try again') : __('Keep it again');
			return html`${about}<div class="buttons">${this.button(again, () => this.keeping.look())}</div>`;
		}
		if (!sizes) {
			return html`${about}<div class="keep-box muted" tabindex="-1" role="status">${row(icon(DEVICE), __('Working out the size…'))}</div>`;
		}
		const { pageBytes, artBytes } = sizes;
		const withArt = !!this.withArt && artBytes > 0;
		const choose = ({ target }: Event): unknown =>
			(this.withArt = (target as HTMLInputElement).checked);
		const artRow = html`<label class="keep-row">
			<input type="checkbox" .checked=${withArt} @change=${choose} />
			<div>${__('The art too')} <small class="muted">${__('Without it, all the text still shows.')}</small></div>
			<span>${roughly(artBytes)}</span>
		</label>`;
		/* translators: A button. %s: a size, such as 400 kB. */
		const label = __('Keep (%s)', withArt ? roughly(pageBytes + artBytes) : sizeOf(pageBytes));
		return html`${about}
			<div class="keep-box" tabindex="-1">
				${row(icon(TICK), __('The page and all its text'), sizeOf(pageBytes))} ${artBytes ? artRow : nothing}
			</div>
			<div class="buttons">${this.button(label, () => this.keeping.keep(withArt), 'primary')}</div>`;
	}

	private renderProgress({ done, all }: { done: number; all: number }): TemplateResult {
		const share = all ? done / all : 0;
		const bar = html`<b>${__('Storing…')}</b>
			<progress aria-label=${__('Storing…')} value=${all ? share : nothing}></progress>
			<small class="muted">${__('Leave this page open until it is done.')}</small>`;
		return html`<div class="keep-box" tabindex="-1">${row(nothing, bar, share.toLocaleString(locale(), { style: 'percent' }))}</div>
			<div class="buttons">${this.button(__('Cancel'), () => this.keeping.cancel())}</div>`;
	}

	private renderKept({ withArt, bytes, at }: KeptStatus & { kept: true }): TemplateResult {
		const { keeping } = this;
		const { sizes, missingArt } = keeping;
		const when = new Date(at).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });
		const what = withArt
			? /* translators: %s: a date and time. */ __('With art, as of %s', when)
			: /* translators: %s: a date and time. */ __('Text only, as of %s', when);
		const missing = _n(
			'No picture was found for %s card front or back.',
			'No picture was found for %s card fronts or backs.',
			missingArt,
		);
		const addArt =
			!withArt &&
			!!sizes?.artBytes &&
			this.button(__('Add the art (%s)', roughly(sizes.artBytes)), () => keeping.keep(true));
		return html`<div class="keep-box" tabindex="-1">
				${row(icon(TICK), html`<b>${__('Kept on this device')}</b> <small class="muted">${what}</small>`, sizeOf(bytes))}
				${row(icon(DEVICE), html`<b>${__('Open it with one tap')}</b> <small class="muted">${homeScreenAdvice(navigator)}</small>`)}
			</div>
			<p>${__('It opens with no signal, and updates itself when you have one.')} ${missingArt ? missing : nothing}</p>
			<div class="buttons">
				${addArt || nothing}
				${this.button(__('Remove from this device'), () => keeping.forget())}
			</div>`;
	}

	private button(label: string, act: () => unknown, look = ''): TemplateResult {
		const press = ({ detail }: MouseEvent): void => {
			// The second half of a double-click would land on the next step's button.
			if (detail > 1) return;
			this.pressed = true;
			act();
		};
		return html`<button type="button" class=${look} part="button" @click=${press}>${label}</button>`;
	}
}

define('kb-keep', KbKeep);

declare global {
	interface HTMLElementTagNameMap {
		'kb-keep': KbKeep;
	}
}
