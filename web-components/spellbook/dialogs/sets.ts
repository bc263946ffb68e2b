import { html } from 'lit';
import { __, _n } from '../../../core/shared/i18n.ts';
import { iconButton } from '../../shared/icons.ts';
import { BIN } from '../../shared/more-icons.ts';
import { button, fieldsFor, form } from '../controls.ts';
import type { SpellbookSession, DialogContent } from '../session.ts';

/** Named sets of prepared spells, such as one for the road and one for town. */
export function setsDialog(session: SpellbookSession): DialogContent {
	const field = fieldsFor(session);
	let typed = '';
	const render = (): unknown => {
		const { sets } = session.character!;
		const rows = sets.map(
			({ name, prepared }) => html`<li class="spell">
				<div class="about"><bdi class="title">${name}</bdi> <span class="notes">${_n('%s spell', '%s spells', prepared.length)}</span></div>
				<div class="acts">
					${button(__('Prepare'), () => session.submit({ type: 'useSet', name }), { label: __('Prepare the set %s', name), look: 'small' })}
					${iconButton(BIN, __('Remove the set %s', name), () => session.change({ type: 'removeSet', name }))}
				</div>
			</li>`,
		);
		return html`${sets.length ? html`<ul class="boxed">${rows}</ul>` : html`<p class="muted">${__('Save what is prepared now, to prepare it again in one step.')}</p>`}
		${form(
			field.text(__('Save the prepared spells as'), typed, (name) => (typed = name)),
			sets.some(({ name }) => name === typed.trim()) ? __('Replace the set') : __('Save the set'),
			() => session.change({ type: 'saveSet', name: typed }) && (typed = ''),
		)}`;
	};
	return { title: __('Sets of prepared spells'), render };
}
