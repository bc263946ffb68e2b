import { html, type TemplateResult } from 'lit/html.js';

/** A button that asks for a file. An empty `accept` allows any. */
export function fileButton(
	label: unknown,
	read: (file: File) => unknown,
	accept = '.json,application/json',
): TemplateResult {
	const pick = ({ currentTarget }: Event): void =>
		((currentTarget as Element).nextElementSibling as HTMLElement).click();
	const handleChange = async ({ target }: Event): Promise<void> => {
		const input = target as HTMLInputElement;
		try {
			if (input.files?.[0]) await read(input.files[0]);
		} finally {
			// Choosing the same file again would otherwise be no change.
			input.value = '';
		}
	};
	return html`<button type="button" @click=${pick}>${label}</button>
		<input type="file" accept=${accept} hidden @change=${handleChange} />`;
}
