import { html, nothing } from 'lit';
import { __, _n } from '../../../core/shared/i18n.ts';
import type { Action } from '../../../core/spellbook/act.ts';
import { slotChoices } from '../../../core/spellbook/actions/preparing.ts';
import type { Prepared, Shaping } from '../../../core/spellbook/character.ts';
import { pointsNeeded, slotNeeded } from '../../../core/spellbook/metamagic.ts';
import { HIGHEST_SPELL_LEVEL } from '../../../core/spellbook/rule-set.ts';
import type { Spell } from '../../../core/spellbook/spells.ts';
import { button, fieldsFor, form, toggled } from '../controls.ts';
import { refusals } from '../notice.ts';
import type { SpellbookSession, DialogContent } from '../session.ts';
import { metamagicLabel } from '../wording.ts';
import { profileDialog } from './profile.ts';

/** Prepares or casts a spell with metamagic, or in a chosen slot. */
export function metamagicDialog(
	session: SpellbookSession,
	given?: Spell,
	replaces?: Prepared,
): DialogContent {
	const { rules } = session;
	const opened = session.caster!;
	const classKey = opened.key;
	const prepares = opened.casting.casts === 'fromSlots';
	const known = given
		? [given]
		: session.list.all
				.filter((spell) => opened.knows(spell))
				.sort((a, b) => opened.levelOf(a) - opened.levelOf(b));
	const field = fieldsFor(session);
	let [spell] = known;
	let metamagic = replaces?.metamagic ?? [];
	let heightened = replaces?.heightened ?? 0;
	let wanted = '';

	const render = (): unknown => {
		if (!spell) return html`<p>${__('No spells are known yet. Add some from the list.')}</p>`;
		const caster = session.casters.find(({ key }) => key === classKey) ?? opened;
		const level = caster.levelOf(spell);
		const feats = rules.metamagic.filter(
			({ key }) => caster.character.metamagic.includes(key) || metamagic.includes(key),
		);
		const heightens = feats.some(({ key, heightens }) => heightens && metamagic.includes(key));
		const shaping: Shaping = {
			metamagic,
			heightened: heightens ? Math.max(heightened, level + 1) : 0,
		};
		const slots = caster.isAtWill(level) ? [] : slotChoices(caster, spell, shaping);
		const slot = wanted && slots.includes(+wanted) ? +wanted : undefined;
		const action: Action = prepares
			? { type: 'prepare', classKey, spells: [spell], shaping, slot, replaces: replaces?.id }
			: { type: 'cast', classKey, spell, shaping, slot };
		const report = session.foresee(action);
		const taken = report.slot ?? slot ?? slotNeeded(rules, level, shaping);
		const points = pointsNeeded(rules, taken, shaping);
		const needs = [
			caster.isAtWill(level) ? __('At will') : __('Level %s slot', taken),
			points > 0 && _n('%s sorcery point', '%s sorcery points', points),
		];
		const levelOptions = (levels: number[]): [string, string][] =>
			levels.map((each) => [String(each), __('Level %s', each)]);
		const higher = Array.from(
			{ length: HIGHEST_SPELL_LEVEL - level },
			(_, step) => level + 1 + step,
		);
		const spells = known.map((each): [string, string] => [
			each.id,
			`${each.name} (${caster.levelOf(each)})`,
		]);
		return form(
			html`${given ? nothing : field.select(__('Spell'), spell.id, spells, (id) => (spell = known.find((each) => each.id === id)!))}
				<div class="checks" ?hidden=${!feats.length}>
					${feats.map((feat) => field.check(metamagicLabel(feat), metamagic.includes(feat.key), (on) => (metamagic = toggled(metamagic, feat.key, on).sort())))}
				</div>
				${feats.length ? nothing : html`<p class="muted">${__('The character has no metamagic.')}</p>`}
				<div class="line" ?hidden=${!heightens && slots.length < 2}>
					${heightens ? field.select(__('Heighten to'), String(shaping.heightened), levelOptions(higher), (to) => (heightened = +to)) : nothing}
					${slots.length > 1 ? field.select(__('Slot'), wanted, [['', __('The lowest that is free')], ...levelOptions(slots)], (to) => (wanted = to)) : nothing}
				</div>
				<div role="status"><p class="forecast">${needs.filter(Boolean).join(', ')}</p>${refusals(report)}</div>`,
			prepares ? __('Prepare') : __('Cast'),
			() => report.done && session.submit(action),
			feats.length
				? nothing
				: button(
						__('Edit the character'),
						() => session.open(profileDialog(session, session.character)),
						{ look: 'quiet' },
					),
		);
	};
	if (!given) return { title: __('Prepare with metamagic'), render };
	return { title: prepares ? __('Prepare %s', given.name) : __('Cast %s', given.name), render };
}
