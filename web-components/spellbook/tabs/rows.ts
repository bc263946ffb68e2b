import { html, nothing, type TemplateResult } from 'lit';
import { __ } from '../../../core/shared/i18n.ts';
import type { Spell } from '../../../core/spellbook/spells.ts';
import { icon, type Icon } from '../../shared/icons.ts';
import { button } from '../controls.ts';
import type { SpellbookSession } from '../session.ts';

interface SpellRow {
	spell: Spell;
	/** Beside the name, such as "×2". */
	mark?: unknown;
	notes?: (string | false | undefined)[];
	problem?: string;
	spent?: boolean;
	buttons: unknown;
}

/** The name asks for the preview by its `data-spell`, which the block listens for. */
export function spellRow(
	{ list }: SpellbookSession,
	{ spell, mark, notes = [], problem, spent, buttons }: SpellRow,
): TemplateResult {
	const isListed = !!list.get(spell.id);
	const said = [
		...notes,
		!isListed && list.catalog.complete && __('No longer in this site’s list'),
	].filter(Boolean);
	return html`<li class="spell ${problem ? 'unfit' : ''} ${spent ? 'spent' : ''}" part="row">
		<div class="about">
			${isListed ? html`<button class="title" data-spell=${spell.id}><bdi>${spell.name}</bdi></button>` : html`<bdi class="title">${spell.name}</bdi>`}
			${mark ?? nothing}
			<span class="notes">${said.join(' · ')}</span>
			${problem ? html`<p class="problem">${icon('warning')}<span>${problem}</span></p>` : nothing}
		</div>
		<div class="acts">${buttons}</div>
	</li>`;
}

export function group(title: string, aside: unknown, rows: unknown[]): TemplateResult {
	return html`<section class="group">
		<div class="group-top"><h3>${title}</h3>${aside}</div>
		${rows.length ? html`<ul>${rows}</ul>` : nothing}
	</section>`;
}

export function nothingHere(
	picture: Icon,
	text: string,
	buttons: unknown = nothing,
): TemplateResult {
	return html`<div class="empty">${icon(picture)}<p class="muted">${text}</p><div class="buttons">${buttons}</div></div>`;
}

/** Opens the list of spells, where it is not in view already. */
export function pickButton(session: SpellbookSession, text: string): TemplateResult {
	return button(html`${icon('plus')}${text}`, () => session.show({ picking: true }), {
		look: 'primary small narrow-only',
	});
}
