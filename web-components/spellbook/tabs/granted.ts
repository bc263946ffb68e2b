import { html, nothing } from 'lit';
import { __, _n } from '../../../core/shared/i18n.ts';
import type { Character } from '../../../core/spellbook/character.ts';
import { type Granted, grantedSpells } from '../../../core/spellbook/powers.ts';
import { iconButton } from '../../shared/icons.ts';
import { PENCIL } from '../../shared/more-icons.ts';
import { button, pips } from '../controls.ts';
import { sourceDialog } from '../dialogs/source.ts';
import type { SpellbookSession } from '../session.ts';
import { group, spellRow } from './rows.ts';

export function grantNotes({ source, casterLevel, uses }: Granted): string[] {
	return [
		source.name,
		__('Caster level %s', casterLevel),
		uses === null ? __('At will') : _n('%s use a day', '%s uses a day', uses),
	];
}

/** Spells from feats and other sources: to change on the Known tab, and to cast on the Prepared tab. */
export function grantedGroup(session: SpellbookSession, character: Character): unknown {
	const rows = grantedSpells(character, session.rules).map((grant) => {
		const { id, spell, source, uses, left, problem } = grant;
		const cast = html`${uses === null || problem ? nothing : pips(left ?? 0, uses)}
		${problem || left === 0 ? nothing : button(__('Cast'), () => session.change({ type: 'castGranted', grant: id }), { label: __('Cast %s', spell.name), look: 'cast small' })}`;
		const edit = iconButton(PENCIL, __('Edit %s', source.name), () =>
			session.open(sourceDialog(session, source)),
		);
		const isKnownTab = session.view.tab === 'known';
		return spellRow(session, {
			spell,
			notes: grantNotes(grant),
			problem,
			spent: !isKnownTab && left === 0,
			buttons: isKnownTab ? edit : cast,
		});
	});
	return rows.length ? group(__('Granted spells'), nothing, rows) : nothing;
}
