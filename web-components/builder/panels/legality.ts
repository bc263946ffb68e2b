import { css, html, nothing, type TemplateResult } from 'lit';
import { playedLines } from '../../../core/builder/army/roster.ts';
import { demandsOf } from '../../../core/builder/rules/demands.ts';
import { __ } from '../../../core/shared/i18n.ts';
import { icon } from '../../shared/icons.ts';
import { TICK } from '../../shared/more-icons.ts';
import type { ArmyView } from '../state.ts';

/** Whether an army is legal. Nothing for an empty one, or where nothing could make it illegal. */
export function legality({
	verdict,
	situation,
	roster,
	budget,
}: ArmyView): TemplateResult | typeof nothing {
	const { demands } = demandsOf(situation.settings, situation.formatKey);
	const isJudged = !verdict.legal || budget !== null || demands.some(({ rule }) => !rule.advice);
	const played = playedLines(roster.lines);
	if (!isJudged || !played.length) return nothing;
	// The rules see a card that has left the game as it was saved, but it cannot be played.
	if (!verdict.legal || played.some(({ missing }) => missing))
		return html`<span class="legality danger">${icon('warning')}${__('Not legal')}</span>`;
	if (verdict.unchecked.length)
		return html`<span class="legality">${__('Not fully checked')}</span>`;
	return html`<span class="legality">${icon(TICK)}${__('Legal')}</span>`;
}

export const legalityStyles = css`
	.legality {
		display: inline-flex;
		align-items: center;
		gap: 0.25em;
		font-size: 0.87em;
		font-weight: 600;
		white-space: nowrap;
	}
	.legality .icon:dir(rtl) {
		scale: none;
	}
`;
