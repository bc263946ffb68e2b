import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { __, _n } from '../../../core/shared/i18n.ts';
import { type Caster, lendersOf } from '../../../core/spellbook/caster.ts';
import type { Character } from '../../../core/spellbook/character.ts';
import { type DayLevel, type DayLine, dayOf } from '../../../core/spellbook/day.ts';
import { sorceryPoints, whyTooMuchMetamagic } from '../../../core/spellbook/metamagic.ts';
import { recallsOf } from '../../../core/spellbook/powers.ts';
import { SPELL_LEVELS } from '../../../core/spellbook/rule-set.ts';
import { unfilled } from '../../../core/spellbook/slot-assignment.ts';
import { levelName } from '../../../core/spellbook/words.ts';
import { icon, iconButton } from '../../shared/icons.ts';
import { MOON, PRINTER, SPARKLE } from '../../shared/more-icons.ts';
import { button, checkbox, pips, warning } from '../controls.ts';
import { printDay } from '../print-day.ts';
import { setsDialog } from '../dialogs/sets.ts';
import { metamagicDialog } from '../dialogs/metamagic.ts';
import type { SpellbookSession } from '../session.ts';
import { sharingNote } from '../wording.ts';
import { grantedGroup } from './granted.ts';
import { group, nothingHere, pickButton, spellRow } from './rows.ts';

const castButton = (name: string, cast: () => void): TemplateResult =>
	button(__('Cast'), cast, { label: __('Cast %s', name), look: 'cast small' });

function slotRow(
	session: SpellbookSession,
	caster: Caster,
	{ spell, entries, notes, problem }: DayLine,
): TemplateResult {
	const { name } = spell;
	const ready = entries.filter(({ cast }) => !cast);
	const [next, spent] = [ready.at(-1), entries.find(({ cast }) => cast)];
	const canRecall = spent && !problem && recallsOf(caster).some(({ gives }) => gives(spent.slot));
	const buttons = [
		canRecall
			? button(__('Recall'), () => session.change({ type: 'recallSpell', entry: spent.id }), {
					label: __('Recall %s', name),
					look: 'small',
				})
			: nothing,
		next && !problem
			? [
					iconButton(SPARKLE, __('Change the metamagic or slot of %s', name), () =>
						session.open(metamagicDialog(session, spell, next)),
					),
					castButton(name, () => session.change({ type: 'castPrepared', entry: ready[0].id })),
				]
			: nothing,
		iconButton(
			'close',
			__('Unprepare %s', name),
			() => session.change({ type: 'unprepare', entry: next!.id }),
			!!next,
		),
	];
	const cast = entries.length - ready.length;
	const mark = ready.length > 1 ? html`<b class="times">×${ready.length}</b>` : nothing;
	const said = cast > 0 && (entries.length > 1 ? __('%s cast', cast) : __('Already cast'));
	return spellRow(session, {
		spell,
		mark,
		notes: [...notes, said],
		problem,
		spent: !next,
		buttons,
	});
}

function handRow(
	session: SpellbookSession,
	caster: Caster,
	{ spell, entries, notes, problem }: DayLine,
): TemplateResult {
	const { name } = spell;
	const hasChoices =
		caster.character.metamagic.length > 0 || !caster.isAtWill(caster.levelOf(spell));
	const buttons = [
		problem || !hasChoices
			? nothing
			: iconButton(SPARKLE, __('Cast %s with metamagic or another slot', name), () =>
					session.open(metamagicDialog(session, spell)),
				),
		problem
			? nothing
			: castButton(name, () => session.change({ type: 'cast', classKey: caster.key, spell })),
		entries.length
			? iconButton('close', __('Unprepare %s', name), () =>
					session.change({ type: 'unprepare', entry: entries[0].id }),
				)
			: html`<span class="gap" ?hidden=${caster.casting.casts === 'freely'}></span>`,
	];
	return spellRow(session, { spell, notes: [spell.school, ...notes], problem, buttons });
}

/** Such as "2 + 1 for Intelligence + 1 for Evocation". */
function slotSum({ slots, rules, casting, taken }: Caster, level: number): string {
	const { table, bonus, items, special, total } = slots[level];
	if (table === total) return '';
	const parts: [number, string][] = [
		[bonus, rules.abilities[casting.ability]],
		[items, __('extra')],
		[special, casting.domains ? __('domain') : taken.specialty],
	];
	return [table, ...parts.filter(([count]) => count).map(([count, why]) => `${count} ${why}`)].join(
		' + ',
	);
}

function recoveries(
	session: SpellbookSession,
	caster: Caster,
	{ level, left, slots }: DayLevel,
): unknown {
	if (caster.casting.casts === 'fromSlots' || left === slots) return nothing;
	const recalls = recallsOf(caster).filter(({ gives }) => gives(level));
	return recalls.map(({ id: by, name, gives }) =>
		button(
			html`${icon('undo')}${name}`,
			() => session.change({ type: 'recallSlot', classKey: caster.key, level, by }),
			{
				label: __('%1$s: recover a level %2$s slot', name, gives(level)!),
				look: 'small quiet',
			},
		),
	);
}

function levelGroup(session: SpellbookSession, caster: Caster, day: DayLevel): TemplateResult {
	const { level, slots, left, lines } = day;
	const facts = [
		!caster.rules.proficiency && __('DC %s', caster.saveDc(level)),
		slotSum(caster, level),
	].filter(Boolean);
	const noSlots = caster.isAtWill(level) ? __('At will') : !slots && __('No slots');
	const aside = html`<span class="facts">${facts.join(' · ')}</span>${recoveries(session, caster, day)}
		${day.unfilled ? html`<span class="chip caution">${__('%s unfilled', day.unfilled)}</span>` : nothing}
		<span class="slots">${noSlots ? html`<span class="tally">${noSlots}</span>` : pips(left, slots, day.unfilled)}</span>`;
	const row = caster.casting.casts === 'fromSlots' ? slotRow : handRow;
	const rows = repeat(
		lines,
		({ spell, entries }) => entries[0]?.id ?? spell.id,
		(line) => row(session, caster, line),
	);
	return group(levelName(level), aside, lines.length ? [rows] : []);
}

/** Such as "Can also use Warlock slots (2 left)". */
function lenderNote(lender: Caster): string {
	const left = SPELL_LEVELS.reduce((sum, level) => sum + lender.slotsLeft(level), 0);
	/* translators: 1: a class, such as Warlock, 2: a number of spell slots. */
	return __('Can also use %1$s slots (%2$s left)', lender.poolName, left);
}

function summary(session: SpellbookSession, caster: Caster): TemplateResult {
	const { character, rules, casting } = caster;
	const open = unfilled(caster);
	const points = sorceryPoints(character, rules);
	const facts = [
		rules.proficiency
			? __('Save DC %s', caster.saveDc(0))
			: __('Caster level %s', caster.dividedLevel),
		casting.casts === 'fromList' &&
			__('%1$s of %2$s prepared', caster.mostPrepared - open, caster.mostPrepared),
		casting.casts === 'freely' && __('Casts any known spell, without preparing'),
		points.total > 0 && __('%1$s of %2$s sorcery points', points.left, points.total),
		sharingNote(caster),
		...lendersOf(caster).map(lenderNote),
	];
	const tooMuch = whyTooMuchMetamagic(character, rules);
	const caution =
		casting.casts === 'fromSlots'
			? _n('%s slot is unfilled.', '%s slots are unfilled.', open)
			: _n('%s more spell can be prepared.', '%s more spells can be prepared.', open);
	return html`<div class="summary">
		${checkbox(__('Lower-level spells in higher slots'), character.lowerInHigher, (on) => session.change({ type: 'allowLowerInHigher', on }), 'switch')}
		<p class="muted">${facts.filter(Boolean).join(' · ')}</p>
		${open > 0 ? warning(caution) : nothing}
		${tooMuch ? warning(tooMuch) : nothing}
	</div>`;
}

export function preparedTab(session: SpellbookSession, character: Character): TemplateResult {
	const { caster, casters } = session;
	const prepares = casters.some(({ casting }) => casting.casts !== 'freely');
	const levels = caster ? dayOf(caster, session.list.all) : [];
	const granted = grantedGroup(session, character);
	const small = { look: 'small' };
	return html`<div class="tools">
			${caster && caster.casting.casts !== 'freely' ? pickButton(session, __('Prepare')) : nothing}
			${button(html`${icon(MOON)}${__('Rest')}`, () => session.change({ type: 'rest' }), small)}
			${casters.some(({ casting }) => casting.shortRest) ? button(__('Short rest'), () => session.change({ type: 'rest', short: true }), small) : nothing}
			${caster?.casting.casts === 'fromSlots' ? button(html`${icon(SPARKLE)}<span class="wordy">${__('Metamagic…')}</span>`, () => session.open(metamagicDialog(session)), { ...small, label: __('Metamagic…') }) : nothing}
			${prepares ? button(__('Sets…'), () => session.open(setsDialog(session)), small) : nothing}
			${iconButton(PRINTER, __('Print the day’s sheet'), () => printDay(session, character))}
		</div>
		${caster && levels.length ? [summary(session, caster), levels.map((day) => levelGroup(session, caster, day))] : nothing}
		${!levels.length && granted === nothing ? nothingHere(MOON, __('This character has nothing to cast yet.')) : granted}`;
}
