import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { __ } from '../../core/shared/i18n.ts';
import { type Character, describeClasses } from '../../core/spellbook/character.ts';
import { type Direction, nextStep } from '../../core/spellbook/history.ts';
import { tabList } from '../shared/tab-list.ts';
import { icon, iconButton } from '../shared/icons.ts';
import { PENCIL } from '../shared/more-icons.ts';
import { button } from './controls.ts';
import { libraryDialog, shareDialog } from './dialogs/library.ts';
import { profileDialog } from './dialogs/profile.ts';
import { sourcesDialog } from './dialogs/sources.ts';
import type { SpellbookSession } from './session.ts';

export function header(
	session: SpellbookSession,
	character: Character,
	host: ReactiveControllerHost,
): TemplateResult {
	const { id, name, classes } = character;
	const stepButton = (type: Direction, label: string): TemplateResult =>
		iconButton(
			type,
			label,
			() => session.dispatch({ type, id }),
			!!nextStep(session.characters.party, type, id),
		);
	const about = [
		describeClasses(character, session.rules),
		...classes.map(({ specialty }) => specialty),
	].filter(Boolean);
	return html`<div class="top">
		<h2>
			<button class="quiet who" aria-haspopup="dialog" title=${__('Characters')} @click=${() => session.open(libraryDialog(session, host))}>
				<span class="cut"><bdi>${name}</bdi> <span class="notes">${about.join(' · ')}</span></span>${icon('open')}
			</button>
		</h2>
		<div class="buttons own">
			${button(html`${icon(PENCIL)}${__('Edit')}`, () => session.open(profileDialog(session, character)), { look: 'quiet small', label: __('Edit the character') })}
			${button(html`${icon('shield')}${__('Feats and items')}`, () => session.open(sourcesDialog(session)), { look: 'quiet small' })}
		</div>
		${iconButton('share', __('Share the character'), () => session.open(shareDialog(session, character)))}
		<div class="history">${stepButton('undo', __('Undo'))}${stepButton('redo', __('Redo'))}</div>
	</div>`;
}

export function tabBar(session: SpellbookSession): TemplateResult {
	const { view, casters, caster } = session;
	const tabs = tabList({
		tabs: { known: __('Known'), prepared: __('Prepared'), books: __('Spellbooks') },
		open: view.tab,
		choose: (tab) => session.show({ tab }),
		panel: 'tab',
		part: 'tabs',
	});
	const classes = casters.map(
		({ key, name, taken }) =>
			html`<button class="quiet small" aria-pressed=${key === caster?.key} @click=${() => session.show({ classKey: key })}>
				${taken.level ? `${name} ${taken.level}` : __('%s (lost)', name)}
			</button>`,
	);
	return html`${tabs}
		${casters.length > 1 && view.tab !== 'books' ? html`<div class="buttons classes" role="group" aria-label=${__('Class')}>${classes}</div>` : nothing}`;
}
