import { html, type TemplateResult } from 'lit';
import type { ListLine, Question, SkippedLine } from '../../core/lists/types.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { icon } from '../shared/icons.ts';
import type { BuildChannel, BuildState } from './state.ts';

/** A line, and the cards that it may mean. */
export interface Doubt {
	line: ListLine;
	reason: string;
	question: Question;
}

export interface Report {
	/** Cards that the list asks for, and the army lacks. */
	failed: Doubt[];
	/** Titles and remarks that name a card. The list is whole without them. */
	optional: Doubt[];
	skipped: SkippedLine[];
}

/** The last import's lines that gave no card, by how much they matter. */
export function reportOf({ unknown, skipped, counts }: BuildState): Report {
	const doubts = (optional: boolean): Doubt[] =>
		unknown
			.filter((line) => !!line.optional === optional)
			.map((line) => ({ line, reason: line.reason, question: line }));
	// A remark about a card that the list holds is no news.
	const isDoubtful = ({ question }: SkippedLine): boolean =>
		!!question?.suggestions.some(({ id }) => !counts.has(id));
	const remarks = skipped.filter(isDoubtful).map((line) => ({
		line,
		reason: __('This was skipped, but it mentions a card.'),
		question: line.question!,
	}));
	return {
		failed: doubts(false),
		optional: [...doubts(true), ...remarks],
		skipped: skipped.filter((line) => !isDoubtful(line)),
	};
}

export const wordFailed = (count: number): string =>
	_n('%s line was not imported', '%s lines were not imported', count);
export const wordOptional = (count: number): string =>
	_n('%s line may mean a card', '%s lines may mean a card', count);
export const wordSkipped = (count: number): string =>
	_n('%s line was skipped', '%s lines were skipped', count);

/** What matters most in the report, or nothing if every line was imported. */
export function wordReport(state: BuildState): string {
	const { failed, optional, skipped } = reportOf(state);
	if (failed.length) return wordFailed(failed.length);
	if (optional.length) return wordOptional(optional.length);
	return skipped.length ? wordSkipped(skipped.length) : '';
}

/** The notice's text as a button that opens the report, if there is one. */
export function reportSummary(bus: BuildChannel): TemplateResult | undefined {
	const { notice, unknown } = bus.state;
	const hasFailed = unknown.some(({ optional }) => !optional);
	const gist = (notice?.isImport || hasFailed) && wordReport(bus.state);
	if (!gist) return undefined;
	return html`<button
		class="quiet report"
		part="button"
		aria-haspopup="dialog"
		@click=${() => bus.emit({ type: 'panel', name: 'report' })}
	>
		<span class="gist"><b class=${hasFailed ? 'danger' : ''}>${gist}</b>${notice && ` · ${notice.text}`}</span>${icon('open')}
	</button>`;
}
