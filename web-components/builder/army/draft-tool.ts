import { nothing, type TemplateResult } from 'lit';
import { __ } from '../../../core/shared/i18n.ts';
import { BRANCH } from '../../shared/more-icons.ts';
import { draftFormats, newDraft } from '../panels/library/drafts.ts';
import type { BuildChannel } from '../state.ts';
import { tool } from './parts.ts';

/** Drafts from the open army. Where that can be done in several formats, the menu asks which. */
export function draftTool(bus: BuildChannel): TemplateResult | typeof nothing {
	const [format, other] = draftFormats(bus.state, bus.state);
	if (!format) return nothing;
	/* translators: A verb: to pick a smaller army out of this one. */
	return tool(BRANCH, __('Draft'), () =>
		bus.emit(
			other
				? { type: 'panel', name: 'menu' }
				: { type: 'create', contents: newDraft(bus.state, format, bus.state.armies) },
		),
	);
}
