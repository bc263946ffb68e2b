import { html } from 'lit';
import { namedDie, readFormula } from '../../../core/reference/dice/notation.ts';
import { __ } from '../../../core/shared/i18n.ts';
import { orRefusal, Refusal } from '../../../core/shared/refusal.ts';
import type { ReferenceContext, ReferenceView } from '../context.ts';
import { crayon, dieShape } from './drawings.ts';
import { upToHome } from './frame.ts';
import { history, latest } from './result.ts';

export function diceView(sheet: ReferenceContext): ReferenceView {
	const { dice, rolls, viewState, setViewState } = sheet;
	const { refusal } = viewState;
	const message = refusal?.rolls === rolls.count ? refusal.message : undefined;
	function rollTyped(text: string): void {
		const formula = orRefusal(() => readFormula(text));
		if (!(formula instanceof Refusal)) return rolls.dice(formula);
		setViewState({ refusal: { message: formula.message, rolls: rolls.count } });
	}
	const submit = (event: Event): void => {
		event.preventDefault();
		rollTyped((event.target as HTMLFormElement).querySelector('input')!.value);
	};
	const die = (sides: number, place: number) =>
		html`<button class="die ${crayon(place)}" @click=${() => rolls.dice(namedDie(sides))}>${dieShape(sides, `d${sides}`)}</button>`;
	return {
		title: __('Dice'),
		up: upToHome(),
		body: html`<div class="rolling">
			<div class="tray">${dice.map(die)}</div>
			${latest(
				sheet,
				rolls.history.find(({ outcome }) => !outcome),
				__('Tap a die, or type a roll.'),
			)}
			<div class="typing">
				<form class="line" @submit=${submit}>
					<input
						dir="ltr"
						aria-label=${__('Type a roll')}
						aria-describedby="refusal"
						aria-invalid=${!!message}
						placeholder="2d6+3, 4d6kh3"
						autocomplete="off"
						autocapitalize="none"
						spellcheck="false"
						enterkeyhint="go"
						@input=${() => message && setViewState({ refusal: undefined })}
					/>
					<button>${__('Roll')}</button>
				</form>
				<p id="refusal" class="danger" role="alert">${message}</p>
				<div class="buttons">
					<button @click=${() => rollTyped('advantage')}>${__('Advantage')}</button>
					<button @click=${() => rollTyped('disadvantage')}>${__('Disadvantage')}</button>
				</div>
			</div>
			${history(sheet, rolls.history)}
		</div>`,
	};
}
