import { html, nothing } from 'lit';
import { __, _n } from '../../../core/shared/i18n.ts';
import type { Action } from '../../../core/spellbook/act.ts';
import { slotsToBorrow } from '../../../core/spellbook/actions/casting.ts';
import { slotChoices } from '../../../core/spellbook/actions/preparing.ts';
import type { Caster } from '../../../core/spellbook/caster.ts';
import type { Prepared, Shaping } from '../../../core/spellbook/character.ts';
import { pointsNeeded, slotNeeded } from '../../../core/spellbook/metamagic.ts';
import { HIGHEST_SPELL_LEVEL } from '../../../core/spellbook/rule-set.ts';
import type { Spell } from '../../../core/spellbook/spells.ts';
import { button, fieldsFor, form, toggled } from '../controls.ts';
import { refusals } from '../notice.ts';
import type { SpellbookSession, DialogContent } from '../session.ts';
import { metamagicLabel } from '../wording.ts';
import { profileDialog } from './profile.ts';

function slotName(level: number, lender?: string): string {
	/* translators: 1: a spell level, 2: a class, such as Warlock. */
	return lender ? __('Level %1$s %2$s slot', level, lender) : __('Level %s slot', level);
}

/** The class's own slots, and then those of other classes. */
function slotOptions(
	caster: Caster,
	spell: Spell,
	shaping: Shaping,
): { text: string; slot: number; lender?: string }[] {
	return [
		...slotChoices(caster, spell, shaping).map((slot) => ({ text: __('Level %s', slot), slot })),
		...slotsToBorrow(caster, spell, shaping).map(({ payer, level }) => ({
			text: slotName(level, payer.poolName),
			slot: level,
			lender: payer.key,
		})),
	];
}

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
		const slots = caster.isAtWill(level) ? [] : slotOptions(caster, spell, shaping);
		const { slot, lender } = slots.find(({ text }) => text === wanted) ?? {};
		const action: Action = prepares
			? { type: 'prepare', classKey, spells: [spell], shaping, slot, replaces: replaces?.id }
			: { type: 'cast', classKey, spell, shaping, slot, lender };
		const report = session.foresee(action);
		const taken = report.slot ?? slot ?? slotNeeded(rules, level, shaping);
		const points = pointsNeeded(rules, taken, shaping);
		const needs = [
			caster.isAtWill(level) ? __('At will') : slotName(taken, report.lender),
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
					${slots.length > 1 ? field.select(__('Slot'), wanted, [['', __('The lowest that is free')], ...slots.map(({ text }): [string, string] => [text, text])], (to) => (wanted = to)) : nothing}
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
