import { html, nothing, type ReactiveControllerHost } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { __ } from '../../core/shared/i18n.ts';
import { loadFailure, loadPanels } from './on-demand.ts';
import type { Panel } from './panels/panel.ts';
import type { BuildChannel, PanelName } from './state.ts';
import { dialog } from '../shared/dialog.ts';

/** Shows the dialog that the state names, once its code is here. */
export class PanelDialog {
	private readonly host: ReactiveControllerHost;
	private name: PanelName | null = null;
	private panel?: Panel | 'failed';

	constructor(host: ReactiveControllerHost) {
		this.host = host;
	}

	render(bus: BuildChannel): unknown {
		if (bus.state.panel !== this.name) void this.load(bus);
		const { panel } = this;
		if (!panel) return nothing;
		const close = (): void => bus.emit({ type: 'panel', name: null });
		if (panel === 'failed')
			return dialog(__('Not available'), html`<p>${loadFailure()}</p>`, close);
		// A modal dialog silences the live region outside it.
		const content = html`${panel}<p class="unseen" role="status">${bus.state.announcement}</p>`;
		// A new dialog for each, so that the focus enters it and returns to what opened the first.
		return keyed(panel, dialog(panel.heading, content, close));
	}

	private async load(bus: BuildChannel): Promise<void> {
		const name = (this.name = bus.state.panel);
		this.panel = undefined;
		if (!name) return;
		const panels = await loadPanels().catch(() => undefined);
		if (this.name !== name) return;
		this.panel = panels?.createPanel(name, bus) ?? 'failed';
		this.host.requestUpdate();
	}
}
