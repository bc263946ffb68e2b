import { css, html, nothing, type TemplateResult } from 'lit';
import { readable } from '../../core/cards/plain-text.ts';
import { inWords } from '../../core/cards/symbols.ts';
import { __ } from '../../core/shared/i18n.ts';
import type { Caster } from '../../core/spellbook/caster.ts';
import { type Character, describeClasses } from '../../core/spellbook/character.ts';
import { type DayLine, dayOf } from '../../core/spellbook/day.ts';
import { sorceryPoints } from '../../core/spellbook/metamagic.ts';
import { grantedSpells } from '../../core/spellbook/powers.ts';
import type { Spell } from '../../core/spellbook/spells.ts';
import { levelName } from '../../core/spellbook/words.ts';
import { Printout } from '../shared/printout.ts';
import type { SpellbookSession } from './session.ts';
import { grantNotes } from './tabs/granted.ts';
import { sharingNote } from './wording.ts';

const MARGIN_MM = 14;
/** The columns worth having at the table. */
const PRINTED = /cast|range|duration|sav(e|ing)|components/;

const styles = css`
	article { color: #000; font: 10pt/1.3 system-ui, sans-serif; }
	h1 { margin: 0; font-size: 18pt; }
	h2 { margin: 5mm 0 0; font-size: 13pt; break-after: avoid; }
	h3 { margin: 3mm 0 1mm; border-bottom: 0.3mm solid; font-size: 10.5pt; break-after: avoid; }
	p { margin: 0.8mm 0; break-inside: avoid; }
	small { color: #444; font-size: 8.5pt; font-weight: 400; }
	.box { display: inline-block; width: 3mm; height: 3mm; margin-inline-end: 1mm; border: 0.25mm solid; font: 8pt/3mm sans-serif; text-align: center; vertical-align: middle; }
`;

/** One box for each casting, crossed if it is spent. */
const boxes = (total: number, left: number): unknown =>
	Array.from(
		{ length: total },
		(_, place) => html`<span class="box">${place < total - left ? '×' : ''}</span>`,
	);

function line(
	{ list: { catalog } }: SpellbookSession,
	spell: Spell,
	notes: string[],
	ticks: unknown,
): TemplateResult {
	const card = catalog.get(spell.id);
	const facts = catalog.settings.fields
		.filter(({ key }) => card && card[key] !== null && PRINTED.test(key))
		.map(
			(field) => `${field.label}: ${inWords(readable(card!, field, ''), catalog.settings.symbols)}`,
		);
	return html`<p>${ticks} <b>${spell.name}</b> ${notes.join(', ')} <small>${facts.join(' · ')}</small></p>`;
}

function classPart(session: SpellbookSession, caster: Caster): TemplateResult {
	const inSlots = caster.casting.casts === 'fromSlots';
	const ticks = ({ entries }: DayLine): unknown =>
		inSlots ? boxes(entries.length, entries.filter(({ cast }) => !cast).length) : nothing;
	// Shared slots get their boxes once, under the first of their classes.
	const hasSlots = caster.key === caster.pool[0];
	const levels = dayOf(caster, session.list.all).filter(({ lines }) => hasSlots || lines.length);
	return html`<h2 ?hidden=${session.casters.length < 2}>${caster.name} ${caster.taken.level} <small>${sharingNote(caster)}</small></h2>
		${levels.map(
			({ level, slots, left, unfilled, lines }) =>
				html`<h3>${levelName(level)} <small>${__('DC %s', caster.saveDc(level))}</small> ${inSlots || !hasSlots ? nothing : boxes(slots, left)}</h3>
					${lines.filter(({ problem }) => !problem).map((each) => line(session, each.spell, each.notes, ticks(each)))}
					${unfilled ? html`<p>${boxes(unfilled, unfilled)} <small>${__('%s unfilled', unfilled)}</small></p>` : nothing}`,
		)}`;
}

let printout: Printout | undefined;

/** Prints all that can be cast today, for every class. */
export function printDay(session: SpellbookSession, character: Character): void {
	const { rules } = session;
	const granted = grantedSpells(character, rules).filter(({ problem }) => !problem);
	const points = sorceryPoints(character, rules);
	const sheet = html`<article>
		<h1>${character.name}</h1>
		<p>${describeClasses(character, rules)}</p>
		${points.total ? html`<p>${__('Sorcery points')} ${boxes(points.total, points.left)}</p>` : nothing}
		${session.casters.filter(({ taken }) => taken.level).map((caster) => classPart(session, caster))}
		${granted.length ? html`<h2>${__('Granted spells')}</h2>` : nothing}
		${granted.map((grant) => line(session, grant.spell, grantNotes(grant), boxes(grant.uses ?? 0, grant.left ?? 0)))}
	<p><small>${session.list.catalog.settings.credit}</small></p>
	</article>`;
	const shown = (printout ??= new Printout([styles]));
	shown.show(sheet, { margin: MARGIN_MM }, document.dir || 'ltr');
	// Phones draw the page after `afterprint`, so it stays until the player is back at it.
	for (const type of ['pointerdown', 'keydown'])
		window.addEventListener(type, () => shown.remove(), { once: true, capture: true });
	window.print();
}
