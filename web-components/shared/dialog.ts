import { css, html, type TemplateResult } from 'lit';
import { AsyncDirective, directive, type ElementPart } from 'lit/async-directive.js';
import { __ } from '../../core/shared/i18n.ts';
import { icon } from './icons.ts';

/** Opens its dialog once that is in the document, and closes it before it leaves. */
class Modal extends AsyncDirective {
	private dialog?: HTMLDialogElement;

	render(): void {}

	override update({ element }: ElementPart): void {
		if (this.dialog) return;
		const dialog = (this.dialog = element as HTMLDialogElement);
		queueMicrotask(() => dialog.isConnected && dialog.showModal());
	}

	override disconnected(): void {
		this.dialog?.close();
	}
}

const modal = directive(Modal);

/** Closing natively returns the focus to where it was. */
export function closeDialog(event: Event): void {
	(event.target as Element).closest('dialog')?.close();
}

function closeOnBackdrop(event: MouseEvent): void {
	// The second half of a double-click that opened the dialog must not close it.
	if (event.target === event.currentTarget && event.detail < 2) closeDialog(event);
}

/** A modal dialog that is open for as long as it is rendered. */
export function dialog(title: string, content: unknown, onClose: () => void): TemplateResult {
	return html`<dialog
		part="dialog"
		aria-label=${title}
		${modal()}
		@close=${({ target }: Event) => (target as Element).isConnected && onClose()}
		@mousedown=${closeOnBackdrop}
	>
		<div class="sheet">
			<div class="sheet-top">
				<h2>${title}</h2>
				<button class="quiet square" aria-label=${__('Close')} @click=${closeDialog}>
					${icon('close')}
				</button>
			</div>
			${content}
		</div>
	</dialog>`;
}

export const dialogStyles = css`
	dialog {
		width: min(var(--_dialog-width, 30em), 100vw - 1.5em);
		max-width: none;
		max-height: calc(100dvh - 1.5em);
		padding: 0;
		border: 1px solid var(--_line);
		border-radius: calc(var(--_radius) * 1.4);
		color: inherit;
		background: var(--_paper);
		box-shadow: 0 1em 3em #0005;
		overscroll-behavior: contain;
	}
	dialog::backdrop {
		background: #0a0c12a6;
	}
	.sheet {
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		gap: 0.75em;
		padding: 0.5em 1em 1em;
	}
	.sheet-top {
		display: flex;
		align-items: center;
		justify-content: space-between;
		margin-inline-end: -0.5em;
		overflow-wrap: anywhere;
	}
`;
