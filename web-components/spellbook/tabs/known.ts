import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { __, _n } from '../../../core/shared/i18n.ts';
import { readableBooksWith } from '../../../core/spellbook/books.ts';
import type { Caster } from '../../../core/spellbook/caster.ts';
import { type Character, spellOf } from '../../../core/spellbook/character.ts';
import { bySpellName } from '../../../core/spellbook/day.ts';
import { startingCantrips } from '../../../core/spellbook/free-spells.ts';
import { SPELL_LEVELS } from '../../../core/spellbook/rule-set.ts';
import { needsPreparing } from '../../../core/spellbook/slot-assignment.ts';
import type { Spell } from '../../../core/spellbook/spells.ts';
import { levelName } from '../../../core/spellbook/words.ts';
import { iconButton } from '../../shared/icons.ts';
import { SPARKLE } from '../../shared/more-icons.ts';
import { button } from '../controls.ts';
import { metamagicDialog } from '../dialogs/metamagic.ts';
import { newDomainDialog, newSourceDialog } from '../dialogs/source.ts';
import type { SpellbookSession } from '../session.ts';
import { grantedGroup } from './granted.ts';
import { group, nothingHere, pickButton, spellRow } from './rows.ts';

function knownRow(session: SpellbookSession, caster: Caster, spell: Spell): TemplateResult {
	const { key: classKey, character, casting, rules } = caster;
	const { name } = spell;
	const isChosen = caster.choices.has(spell.id);
	if (!isChosen && caster.isExcluded(spell)) {
		const include = (): unknown => session.change({ type: 'learn', classKey, spells: [spell] });
		const buttons = button(__('Include'), include, {
			label: __('Include %s', name),
			look: 'small',
		});
		return spellRow(session, { spell, notes: [__('Excluded')], spent: true, buttons });
	}
	const problem = caster.whyUnknown(spell);
	const times = character.prepared.filter(
		(entry) => entry.classKey === classKey && entry.spell === spell.id,
	).length;
	const inSlots = casting.casts === 'fromSlots';
	const canPrepare = !problem && needsPreparing(caster, spell) && (inSlots || !times);
	const belongsInBook =
		casting.learns === 'books' && (rules.books.cantrips || caster.levelOf(spell) > 0);
	const isUnwritten = !problem && belongsInBook && !readableBooksWith(character, spell.id).length;
	const notes = [
		spell.school,
		caster.domainLevel(spell) !== undefined && __('Domain'),
		times > 0 && (inSlots ? __('Prepared ×%s', times) : __('Prepared')),
		isUnwritten && __('In none of the character’s books'),
	];
	const buttons = [
		isUnwritten
			? button(__('Write'), () => session.change({ type: 'learn', classKey, spells: [spell] }), {
					label: __('Write %s', name),
					look: 'small',
				})
			: nothing,
		canPrepare && inSlots && character.metamagic.length
			? iconButton(SPARKLE, __('Prepare %s with metamagic', name), () =>
					session.open(metamagicDialog(session, spell)),
				)
			: nothing,
		canPrepare
			? button(
					__('Prepare'),
					() => session.change({ type: 'prepare', classKey, spells: [spell] }),
					{ label: __('Prepare %s', name), repeats: inSlots, look: 'small' },
				)
			: nothing,
		iconButton('close', isChosen ? __('Forget %s', name) : __('Exclude %s', name), () =>
			session.change({ type: 'forget', classKey, spell }),
		),
	];
	return spellRow(session, { spell, notes, problem, buttons });
}

function knownLevels(session: SpellbookSession, caster: Caster): unknown {
	const chosen = [...caster.choices.keys()].map((id) => spellOf(caster.character, id));
	const automatic = session.list.all.filter(
		(spell) =>
			caster.isAutomatic(spell) && !caster.whyBarred(spell) && !caster.choices.has(spell.id),
	);
	const spells = [...chosen, ...automatic]
		.map((spell) => ({ spell, level: caster.levelOf(spell) }))
		.sort(bySpellName);
	const groups = SPELL_LEVELS.flatMap((level) => {
		const here = spells.filter((each) => each.level === level).map(({ spell }) => spell);
		const limit = level <= Math.max(0, caster.highest) ? caster.knownLimit(level) : undefined;
		if (!here.length && !limit?.most) return [];
		let count = _n('%s spell', '%s spells', here.filter((spell) => caster.knows(spell)).length);
		if (limit) {
			const figures = [caster.knownCount(level), limit.most];
			count = limit.shared
				? __('%1$s of %2$s known, of all levels', ...figures)
				: __('%1$s of %2$s known', ...figures);
		}
		const rows = repeat(
			here,
			({ id }) => id,
			(spell) => knownRow(session, caster, spell),
		);
		return [
			group(levelName(level), html`<span class="tally">${count}</span>`, here.length ? [rows] : []),
		];
	});
	if (groups.length) return groups;
	const text =
		caster.highest < 0
			? __('%1$s %2$s has no spells yet.', caster.name, caster.taken.level)
			: __('No spells are known yet. Add some from the list.');
	return nothingHere(SPARKLE, text);
}

/** What a new character of the class still lacks, each in one step. */
function firstSteps(session: SpellbookSession, caster: Caster): unknown {
	const { key: classKey, casting, character, taken } = caster;
	const spells = startingCantrips(caster, session.list.all);
	const domains = character.sources.filter(({ kind }) => kind === 'domain');
	// A cleric with domain slots has two domains, and any other class one.
	const lacksDomain =
		casting.domains && taken.level > 0 && domains.length < (casting.domains === 'slot' ? 2 : 1);
	const small = { look: 'small' };
	return [
		spells.length
			? button(
					__('Learn every cantrip'),
					() => session.change({ type: 'learn', classKey, spells, free: true }),
					small,
				)
			: nothing,
		lacksDomain
			? button(__('Add a domain…'), () => session.open(newDomainDialog(session)), small)
			: nothing,
	];
}

export function knownTab(session: SpellbookSession, character: Character): TemplateResult {
	const { caster } = session;
	const granted = grantedGroup(session, character);
	const noClass =
		granted === nothing
			? nothingHere(
					SPARKLE,
					__(
						'This character has no class that casts spells. A feat, a race or an item can still grant some.',
					),
				)
			: nothing;
	return html`<div class="tools">
			${caster ? [pickButton(session, __('Learn')), firstSteps(session, caster)] : nothing}
			${button(__('Grant a spell…'), () => session.open(newSourceDialog(session, __('Add a granted spell'), 'feat', 'grant')), { look: 'small' })}
			${caster ? button(__('Extend list…'), () => session.open(newSourceDialog(session, __('Extend a class’s list'), 'feat', 'extend')), { look: 'small' }) : nothing}
		</div>
		${caster ? knownLevels(session, caster) : noClass} ${granted}`;
}
