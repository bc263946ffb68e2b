import { html, type ReactiveElement, type TemplateResult } from 'lit';
import { type OpenName, openName } from '../../../../core/builder/community/write-up.ts';
import { fold } from '../../../../core/cards/fold.ts';
import type { Card } from '../../../../core/cards/types.ts';
import { __, _n } from '../../../../core/shared/i18n.ts';
import { memo } from '../../../../core/shared/memo.ts';
import { icon } from '../../../shared/icons.ts';
import type { BuildState } from '../../state.ts';

const MOST_OFFERED = 12;

const foldedNames = memo(
	(cards: Card[]) => new Map(cards.map(({ name }) => [name, fold(name)] as const)),
);

/** The army's own cards come first, and then those whose names begin so. */
function namesLike(typed: string, { roster, allCards }: BuildState): string[] {
	const sought = fold(typed);
	const held = roster.lines.filter(({ missing }) => !missing).map(({ card }) => card.name);
	if (!sought) return [...new Set(held)];
	const names = foldedNames(allCards);
	const found = [...names.keys()].filter((name) => names.get(name)!.includes(sought));
	const ranked = [
		...held.filter((name) => fold(name).includes(sought)),
		...found.filter((name) => names.get(name)!.startsWith(sought)).slice(0, MOST_OFFERED),
		...found.slice(0, MOST_OFFERED),
	];
	return [...new Set(ranked)].slice(0, MOST_OFFERED);
}

/** The line under its host's text area, which offers cards' names once `[[` has been typed. */
export class CardNamer {
	private readonly host: ReactiveElement;
	private open?: OpenName;

	constructor(host: ReactiveElement) {
		this.host = host;
	}

	private get area(): HTMLTextAreaElement {
		return this.host.renderRoot.querySelector('textarea')!;
	}

	/** For every event that may have moved the caret. */
	readonly follow = (): void => {
		const open = openName(this.area.value, this.area.selectionEnd);
		if (open || this.open) this.host.requestUpdate();
		this.open = open;
	};

	reset(): void {
		this.open = undefined;
	}

	private write(text: string, start: number, end: number): void {
		const { area } = this;
		area.focus();
		area.setRangeText(text, start, end, 'end');
		area.dispatchEvent(new Event('input', { bubbles: true }));
	}

	/** Selected words become the name to look for. */
	private begin(): void {
		const { value, selectionStart: start, selectionEnd: end } = this.area;
		this.write(`[[${value.slice(start, end)}`, start, end);
	}

	render(state: BuildState): TemplateResult {
		const { open } = this;
		const names = open ? namesLike(open.typed, state) : [];
		const offers = names.map(
			(name) =>
				html`<button type="button" @click=${() => this.write(`[[${name}]]`, open!.start, open!.end)}><bdi>${name}</bdi></button>`,
		);
		const starter = html`<button type="button" @click=${() => this.begin()}>${icon('plus')}${__('Name a card')}</button>`;
		const hint = !open
			? __('Or type [[. Readers can then see the card.')
			: names.length
				? _n(
						'%s card matches. Press Tab to reach it.',
						'%s cards match. Press Tab to reach them.',
						names.length,
					)
				: __('No card has that name.');
		return html`<div class="namer ${open ? 'open' : ''}">
			${open ? offers : starter}
			<small id="naming" class=${names.length ? 'unseen' : 'muted'} role="status">${hint}</small>
		</div>`;
	}
}
