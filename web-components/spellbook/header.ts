import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { __ } from '../../core/shared/i18n.ts';
import { type Character, describeClasses } from '../../core/spellbook/character.ts';
import { type Direction, nextStep } from '../../core/spellbook/history.ts';
import { button, glyph, iconButton } from './controls.ts';
import { libraryDialog, shareDialog } from './dialogs/library.ts';
import { profileDialog } from './dialogs/profile.ts';
import { sourcesDialog } from './dialogs/sources.ts';
import type { SpellbookSession, SpellbookTab } from './session.ts';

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
				<span class="cut"><bdi>${name}</bdi> <span class="notes">${about.join(' · ')}</span></span>${glyph('open')}
			</button>
		</h2>
		<div class="buttons own">
			${button(html`${glyph('pencil')}${__('Edit')}`, () => session.open(profileDialog(session, character)), { look: 'quiet small', label: __('Edit the character') })}
			${button(html`${glyph('shield')}${__('Feats and items')}`, () => session.open(sourcesDialog(session)), { look: 'quiet small' })}
		</div>
		${iconButton('share', __('Share the character'), () => session.open(shareDialog(session, character)))}
		<div class="history">${stepButton('undo', __('Undo'))}${stepButton('redo', __('Redo'))}</div>
	</div>`;
}

export function tabBar(session: SpellbookSession): TemplateResult {
	const { view, casters, caster } = session;
	const tabs: [SpellbookTab, string][] = [
		['known', __('Known')],
		['prepared', __('Prepared')],
		['books', __('Spellbooks')],
	];
	const handleKey = (event: KeyboardEvent): void => {
		const list = event.currentTarget as Element;
		const at = tabs.findIndex(([tab]) => tab === view.tab);
		const forward = list.matches(':dir(rtl)') ? -1 : 1;
		const place = { ArrowRight: at + forward, ArrowLeft: at - forward, Home: 0, End: -1 }[
			event.key
		];
		if (place === undefined) return;
		event.preventDefault();
		const [tab] = tabs.at(place % tabs.length)!;
		session.show({ tab });
		list.querySelector<HTMLElement>(`#${tab}-tab`)?.focus();
	};
	const classes = casters.map(
		({ key, name, taken }) =>
			html`<button class="quiet small" aria-pressed=${key === caster?.key} @click=${() => session.show({ classKey: key })}>
				${taken.level ? `${name} ${taken.level}` : __('%s (lost)', name)}
			</button>`,
	);
	return html`<div role="tablist" part="tabs" @keydown=${handleKey}>
			${tabs.map(
				([tab, label]) =>
					html`<button role="tab" id="${tab}-tab" aria-controls="tab" aria-selected=${tab === view.tab} tabindex=${tab === view.tab ? 0 : -1} @click=${() => session.show({ tab })}>${label}</button>`,
			)}
		</div>
		${casters.length > 1 && view.tab !== 'books' ? html`<div class="buttons classes" role="group" aria-label=${__('Class')}>${classes}</div>` : nothing}`;
}
