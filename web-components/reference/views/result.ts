import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { digitsOf, loneTerm, termsOf } from '../../../core/reference/dice/formula.ts';
import type { Roll, RolledTerm } from '../../../core/reference/dice/roll.ts';
import { __ } from '../../../core/shared/i18n.ts';
import type { TableOutcome, Piece } from '../../../core/reference/roll-tables/roll.ts';
import type { Handout } from '../navigation.ts';
import type { RollResult } from '../rolls.ts';
import type { ReferenceContext } from '../context.ts';
import { crayon, dieShape, icon } from './drawings.ts';
import { focusHeading, noteButton } from './frame.ts';
import { type OnRoll, withDice } from './text.ts';
import { inWords } from '../../../core/cards/symbols.ts';
import { withSymbols } from '../../browse/symbols.ts';

const isOneDie = (roll: Roll): boolean => loneTerm(roll)?.count === 1 && !loneTerm(roll)?.byDigit;

const plainly = (line: Piece[] = [], table?: TableOutcome['table']): string =>
	inWords(
		line.map((piece) => (typeof piece === 'string' ? piece : piece.total)).join(''),
		table?.symbols,
	);

const titleOf = ({ outcome, about, roll }: RollResult): string =>
	outcome?.table.title ?? (about ? `${about}: ${roll.notation}` : roll.notation);

const faces = (roll: Roll): string =>
	termsOf(roll)
		.flatMap(({ dice }) => dice.map(({ face, kept }) => (kept ? face : __('%s dropped', face))))
		.join(', ');

const gapText = ({ total }: Roll): string => __('This table has no row for %s. Roll again.', total);

function spoken({ table, roll, lines, further }: TableOutcome): string[] {
	return [
		...(lines.length ? lines.map((line) => plainly(line, table)) : [gapText(roll)]),
		...further.flatMap(spoken),
	];
}

/** The number makes an equal roll a new announcement too. */
export function announcement(result?: RollResult): string {
	if (!result) return '';
	const { number, roll, outcome } = result;
	/* translators: 1: how many rolls have been made, 2: what was rolled, 3: the total. */
	const said = __('Roll %1$s. %2$s: %3$s.', number, titleOf(result), roll.total);
	return [said, ...(outcome ? spoken(outcome) : isOneDie(roll) ? [] : [faces(roll)])].join(' ');
}

function eachDie({ parts }: Roll): TemplateResult {
	const term = ({ dice, sides, byDigit }: RolledTerm) =>
		dice.map(({ face, kept }) =>
			(byDigit ? digitsOf(face) : [face]).map((shown, place) => {
				const shape = dieShape(byDigit ? digitsOf(sides)[place] : sides, shown);
				return kept
					? html`<span class="face">${shape}</span>`
					: html`<span class="face dropped" role="img" aria-label=${__('%s dropped', shown)}>${shape}</span>`;
			}),
		);
	return html`<div class="faces" dir="ltr">${parts.map((part) => (typeof part === 'object' ? term(part) : html`<span>${part}</span>`))}</div>`;
}

function total(roll: Roll): TemplateResult {
	return html`<div class="total" dir="ltr">${dieShape(isOneDie(roll) ? termsOf(roll)[0].sides : 0, roll.total)}</div>`;
}

function outcomeText(
	{ table, roll, lines: [name, ...details], further, cutShort }: TableOutcome,
	onRoll?: OnRoll,
): TemplateResult {
	const write = (line: Piece[]) =>
		line.map((piece) =>
			typeof piece === 'string'
				? withDice(withSymbols(piece, table), onRoll)
				: html`<mark title=${faces(piece)}>${piece.total} <small>(${piece.notation})</small></mark>`,
		);
	if (!name) return html`<p>${gapText(roll)}</p>`;
	return html`<p class="outcome-name ${plainly(name).length > 40 ? 'long' : ''}">${write(name)}</p>
		${details.map((line) => html`<p class="plain">${write(line)}</p>`)}
		${further.map(
			(next) =>
				html`<div class="further">
					<p class="muted">${next.table.title} · ${next.roll.notation}: ${next.roll.total}</p>
					${outcomeText(next, onRoll)}
				</div>`,
		)}
		${cutShort ? html`<p class="muted">${__('The tables keep calling for each other, so the rolling stops here.')}</p>` : nothing}`;
}

function contents(result: RollResult, caption: unknown, onRoll?: OnRoll): TemplateResult {
	const { roll, outcome, number } = result;
	return html`<div class="result ${crayon(number)} ${outcome ? 'wordy' : ''}">
		${total(roll)}
		<div class="working">${caption}${isOneDie(roll) ? nothing : eachDie(roll)}</div>
		${outcome ? html`<div class="outcome-text">${outcomeText(outcome, onRoll)}</div>` : nothing}
	</div>`;
}

const noteOf = (result: RollResult): Handout => ({
	title: result.outcome?.table.name ?? titleOf(result),
	body: contents(result, nothing),
});

/** Drawn afresh for each roll, so that its die tumbles and its colour and number change. */
function fresh(result: RollResult, onRoll?: OnRoll): unknown {
	const { number, outcome, roll } = result;
	const caption = html`<p class="serial">${__('Roll no. %s', number)}</p>
		<p class="caption"><bdi>${outcome ? [outcome.table.variant ?? [], roll.notation].flat().join(' · ') : titleOf(result)}</bdi></p>`;
	return keyed(number, contents(result, caption, onRoll));
}

/** The latest roll, above its buttons. They stay the same elements, and so keep the focus. */
export function latest(
	{ navigation, rolls }: ReferenceContext,
	result: RollResult | undefined,
	hint: string,
): TemplateResult {
	if (!result) return html`<div class="latest empty"><p class="muted">${hint}</p></div>`;
	const about = plainly(result.outcome?.lines[0], result.outcome?.table).slice(0, 40);
	return html`<div class="latest">
		${fresh(result, (formula) => rolls.dice(formula, about))}
		<div class="buttons">
			<button @click=${result.again}>${icon('again')}${__('Roll again')}</button>
			${noteButton(navigation, () => noteOf(result))}
		</div>
	</div>`;
}

export function slip({ navigation, rolls }: ReferenceContext): unknown {
	const result = rolls.slip;
	if (!result || navigation.place.view === 'dice') return nothing;
	const dismiss = (event: Event): void => {
		focusHeading(event);
		rolls.dismissSlip();
	};
	return html`<div class="slip" role="group" aria-label=${__('Latest roll')}>
		${fresh(result)}
		<button class="square" aria-label=${__('Open the roll as a note')} @click=${() => navigation.openNote(noteOf(result))}>${icon('note')}</button>
		<button class="square" aria-label=${__('Close')} @click=${dismiss}>${icon('close')}</button>
	</div>`;
}

/** Each line opens as a note. */
export function history({ navigation, rolls }: ReferenceContext, results: RollResult[]): unknown {
	if (!results.length) return nothing;
	const clear = (event: Event): void => {
		focusHeading(event);
		rolls.clear();
	};
	const line = (result: RollResult) => {
		const { number, roll, outcome } = result;
		const detail = outcome ? outcome.table.title : isOneDie(roll) ? '' : faces(roll);
		return html`<li>
			<button @click=${() => navigation.openNote(noteOf(result))}>
				<small>${number}.</small> <span><bdi>${plainly(outcome?.lines[0], outcome?.table) || titleOf(result)}</bdi> <small>${detail}</small></span> <b>${roll.total}</b>
			</button>
		</li>`;
	};
	return html`<div class="history">
		<div class="spread">
			<h3>${__('History')}</h3>
			<button class="quiet" @click=${clear}>${__('Clear all rolls')}</button>
		</div>
		<ol aria-label=${__('History')}>${repeat(results, ({ number }) => number, line)}</ol>
	</div>`;
}
