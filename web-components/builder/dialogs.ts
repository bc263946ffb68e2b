import { css, html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { __ } from '../../core/shared/i18n.ts';
import { dialog, dialogStyles } from '../shared/dialog.ts';
import type { Panel } from './panels/panel.ts';
import type { BuildChannel, PanelName } from './state.ts';
import { total } from './tabs.ts';

/** What the dialogs need of the code that loads on demand. */
interface Loader {
	loadPanels(): Promise<{ createPanel(name: PanelName, bus: BuildChannel): Panel }>;
	loadFailure(): string;
}

/** The frames of the builder's dialogs. */
export class Dialogs {
	static readonly styles = [
		dialogStyles,
		css`
			dialog .total {
				text-align: center;
			}
			dialog:has(kb-leader-panel) {
				--_dialog-width: 44em;
			}
			dialog:has(kb-publish-panel) {
				--_dialog-width: 36em;
			}
			dialog:has(kb-preview) {
				--_dialog-width: 23em;
				--_control: 44px;
			}
			dialog kb-preview {
				max-height: max(12em, 100dvh - 9.5em);
			}
			/* The total joins the title, to leave the card the height. */
			@media (max-height: 480px) {
				dialog:has(kb-preview) {
					--_dialog-width: 36em;
				}
				dialog kb-preview {
					max-height: calc(100dvh - 7em);
				}
				dialog .total {
					position: absolute;
					inset: 1.1em 30% auto;
				}
			}
		`,
	];

	private readonly host: ReactiveControllerHost;
	private readonly loader: Loader;
	private name: PanelName | null = null;
	private panel?: Panel | 'failed';

	constructor(host: ReactiveControllerHost, loader: Loader) {
		this.host = host;
		this.loader = loader;
	}

	/** For a layout that has no room for the preview. */
	renderPreview(preview: TemplateResult, { state }: BuildChannel, close: () => void): unknown {
		const status = html`<p class="unseen" role="status">${state.announcement}</p>`;
		return dialog(__('Card'), [preview, total(state), status], close);
	}

	/** The dialog that the state names, once its code is here. */
	renderPanel(bus: BuildChannel): unknown {
		if (bus.state.panel !== this.name) void this.load(bus);
		const { panel } = this;
		if (!panel) return nothing;
		const close = (): void => bus.emit({ type: 'panel', name: null });
		if (panel === 'failed')
			return dialog(__('Not available'), html`<p>${this.loader.loadFailure()}</p>`, close);
		// A modal dialog silences the live region outside it.
		const content = html`${panel}<p class="unseen" role="status">${bus.state.announcement}</p>`;
		// A new dialog for each, so that the focus enters it and returns to what opened the first.
		return keyed(panel, dialog(panel.heading, content, close));
	}

	private async load(bus: BuildChannel): Promise<void> {
		const name = (this.name = bus.state.panel);
		this.panel = undefined;
		if (!name) return;
		const panels = await this.loader.loadPanels().catch(() => undefined);
		if (this.name !== name) return;
		this.panel = panels?.createPanel(name, bus) ?? 'failed';
		this.host.requestUpdate();
	}
}
