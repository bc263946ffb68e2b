import { html, nothing, type TemplateResult } from 'lit';
import { hasFeature } from '../../../core/cards/features.ts';
import { __ } from '../../../core/shared/i18n.ts';
import { rulesCode } from '../load-rules.ts';
import type { BuildChannel } from '../state.ts';
import { tool } from './parts.ts';

/** What takes one press. An empty army has nothing to send anywhere. */
export function tools(bus: BuildChannel): TemplateResult {
	const { roster, catalog } = bus.state;
	const outputs = (): unknown[] => [
		tool('copy', __('Export'), () => bus.emit({ type: 'export' })),
		hasFeature(catalog.settings, 'share')
			? tool('share', __('Share'), () => bus.emit({ type: 'panel', name: 'share' }))
			: nothing,
		rulesCode?.draftTool(bus),
	];
	return html`<div class="tools">
		${tool('paste', __('Import'), () => bus.emit({ type: 'import' }))}
		${roster.lines.length ? outputs() : nothing}
		${tool('more', __('More'), () => bus.emit({ type: 'panel', name: 'menu' }))}
	</div>`;
}
