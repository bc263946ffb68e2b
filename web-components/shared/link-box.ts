import { css, html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { __ } from '../../core/shared/i18n.ts';
import { orRefusal, Refusal } from '../../core/shared/refusal.ts';
import { pageAddress } from './fragment.ts';
import { icon } from './icons.ts';

interface LinkBox {
	label: string;
	/** What the device's own sharing calls the link. */
	title: string;
	/** A whole one, or one on this page from its `#` on. Throws a `Refusal` where there can be none. */
	address(): string;
	/** What the link holds, and what becomes of it. */
	about: string;
	/** Shown before the link, as its QR code is. */
	above?(link: string): unknown;
	/** For a link among other fields: its label shows, and its button is a plain one. */
	asField?: boolean;
}

/** A link to copy or send, or why there can be none. A shadow root holds one at most. */
export function linkBox({ label, title, address, about, above, asField }: LinkBox): unknown {
	const link = orRefusal(() => address().replace(/^#/, () => pageAddress('#')));
	if (link instanceof Refusal) return html`<p class="danger" role="alert">${link.message}</p>`;
	const copy = async (): Promise<string> => {
		// Nothing is awaited before this, or Safari would forget the click that allows it.
		await navigator.clipboard.writeText(link);
		return __('Link copied.');
	};
	const send = async (): Promise<string> => {
		await navigator.share({ title, url: link });
		return '';
	};
	const notCopied = __('The browser would not copy the link. It is selected: copy it yourself.');
	const notSent = __('The browser would not send the link. It is selected: copy it yourself.');
	// Keyed, so that "Link copied." does not outlast the link that it was about.
	return keyed(
		link,
		html`${above?.(link)}
			<div class="link-box">
				<label for="link" class=${asField ? '' : 'unseen'}>${label}</label>
				<input id="link" readonly dir="ltr" .value=${link} @focus=${({ target }: Event) => (target as HTMLInputElement).select()} />
				<button class=${asField ? '' : 'primary'} @click=${reporting(copy, notCopied)}>${icon('copy')}${__('Copy link')}</button>
				${'share' in navigator ? html`<button @click=${reporting(send, notSent)}>${__('Send…')}</button>` : nothing}
				<p role="status"></p>
			</div>
			<p class="muted">${about}</p>`,
	);
}

/** A click's handler that says how it went, and selects the link if the browser refuses. */
function reporting(attempt: () => Promise<string>, failure: string) {
	return async ({ currentTarget }: Event): Promise<void> => {
		const box = (currentTarget as Element).parentElement!;
		box.querySelector('p')!.textContent = await attempt().catch(({ name }: Error) => {
			// The player closed the device's sharing.
			if (name === 'AbortError') return '';
			box.querySelector('input')!.focus();
			return failure;
		});
	};
}

export const linkBoxStyles = css`
	.link-box {
		display: flex;
		flex-wrap: wrap;
		gap: 0.4em;
	}
	.link-box > :is(label, p) {
		flex-basis: 100%;
	}
	.link-box > p:empty {
		position: absolute;
	}
	.link-box > input {
		flex: 1 1 7em;
		width: 0;
		text-overflow: ellipsis;
	}
	.qr {
		justify-self: center;
		max-width: 100%;
		forced-color-adjust: none;
	}
`;
