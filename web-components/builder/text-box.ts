import { html, nothing, type TemplateResult } from 'lit';
import { __, __list } from '../../core/shared/i18n.ts';
import { isTooLong } from '../../core/lists/lines.ts';
import type { BuildChannel, TextBox } from './state.ts';
import { fileButton } from '../shared/file-button.ts';
import { closeDialog, dialog } from '../shared/dialog.ts';

/** The dialog that takes the clipboard's place. */
export function textBoxDialog(box: TextBox, bus: BuildChannel): TemplateResult {
	const close = (): void => bus.emit({ type: 'close-text-box' });
	return box.purpose === 'export'
		? dialog(__list(bus.state, 'Export the army'), exportBox(box), close)
		: dialog(__('Import a list'), importBox(box, bus), close);
}

function exportBox({ text }: TextBox): TemplateResult {
	return html`<label for="list">${__('Select this list and copy it.')}</label>
		<textarea
			id="list"
			rows="10"
			readonly
			autofocus
			.value=${text}
			@focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}
		></textarea>
		<div class="buttons"><button class="primary" @click=${closeDialog}>${__('Done')}</button></div>`;
}

function importBox({ text, error }: TextBox, bus: BuildChannel): TemplateResult {
	const hasArmy = bus.state.roster.size > 0;
	const submit = ({ target }: Event, keep: boolean): void => {
		const area = (target as Element).closest('dialog')!.querySelector('textarea')!;
		bus.emit({ type: 'import', text: area.value, keep });
	};
	const handlePaste = (event: ClipboardEvent): void => {
		const pasted = event.clipboardData?.getData('text') ?? '';
		if (!isTooLong(pasted)) return;
		// Laying out such a text would freeze the page, and it is refused anyway.
		event.preventDefault();
		bus.emit({ type: 'import', text: pasted, keep: true });
	};
	return html`<label for="list">${__('Paste a list or a share link, or drop a file here.')}</label>
		<textarea
			id="list"
			rows="10"
			autofocus
			spellcheck="false"
			@paste=${handlePaste}
			placeholder=${`2 ${bus.state.catalog.cards[0]?.name ?? ''}`}
			.value=${text}
		></textarea>
		${error ? html`<p class="danger" role="alert">${error}</p>` : nothing}
		<div class="buttons">
			<button class="primary" @click=${(event: Event) => submit(event, false)}>
				${hasArmy ? __list(bus.state, 'Replace the army') : __('Import the list')}
			</button>
			<button ?hidden=${!hasArmy} @click=${(event: Event) => submit(event, true)}>
				${__list(bus.state, 'Add to the army')}
			</button>
			${fileButton(__('Choose a file…'), (file) => bus.emit({ type: 'import-files', files: [file] }), '')}
		</div>`;
}
