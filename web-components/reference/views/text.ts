import { html, type TemplateResult } from 'lit';
import { findRolls } from '../../../core/reference/dice/in-text.ts';
import type { Formula } from '../../../core/reference/dice/formula.ts';
import { __ } from '../../../core/shared/i18n.ts';

export type OnRoll = (formula: Formula) => void;

/** Makes buttons of the dice in a text, or in what `withSymbols` made of one. A note has no `onRoll`. */
export function withDice(content: unknown, onRoll?: OnRoll): unknown {
	if (!onRoll) return content;
	if (Array.isArray(content)) return content.map((part) => withDice(part, onRoll));
	if (typeof content !== 'string') return content;
	return findRolls(content).map(({ text, formula }): string | TemplateResult =>
		formula
			? html`<button class="in-text" aria-label=${__('Roll %s', text)} @click=${() => onRoll(formula)}>${text}</button>`
			: text,
	);
}
