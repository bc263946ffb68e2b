import { toDatabase } from '../../../core/cards/rows.ts';
import type { Manifest, Payload, Settings } from '../../../core/cards/types.ts';
import { __, _n } from '../../../core/shared/i18n.ts';
import { readPart } from '../../shared/view/markup.ts';
import { type PrintedList, type Report, reportOn, showNumber } from './report.ts';

function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
	const made = document.createElement(tag);
	if (className) made.className = className;
	made.append(...children);
	return made;
}

const listOf = (className: string, items: HTMLElement[]): HTMLElement[] =>
	items.length ? [element('ul', className, ...items)] : [];

/**
 * Fills the row that PHP kept for a block's verdict.
 *
 * @param withRules Gives the settings whole, since the block's own have no rules.
 */
export async function showVerdict(
	row: HTMLElement,
	withRules: (manifest: Manifest) => Promise<Settings> | Settings,
): Promise<void> {
	const block = row.parentElement!;
	const list = await readPart<PrintedList>(block, 'list');
	const payload = await readPart<Payload>(block, 'cards');
	if (!list || !payload) return;
	const report = reportOn(list, toDatabase(payload).cards, await withRules(payload.manifest));

	const word = list.words[report.legal ? 'legal' : 'illegal'];
	if (report.legal !== null) row.dataset.legal = String(report.legal);
	row
		.querySelector('summary')!
		.replaceChildren(
			element('b', '', report.legal === null ? __('Not checked against a format') : word),
			' ',
			element('span', '', report.aside),
		);
	row.querySelector('.kb-army-findings')!.replaceChildren(...findings(report));
	if (report.recount) correctFigures(block, report.recount);
}

function findings({ warnings, gauges, notes }: Report): HTMLElement[] {
	return [
		...listOf(
			'kb-army-warnings',
			warnings.map(({ text, names }) =>
				element('li', '', text, ' ', element('bdi', '', names.join(', '))),
			),
		),
		...listOf(
			'kb-army-gauges',
			gauges.map(({ text, broken }) => element('li', broken ? 'is-broken' : '', text)),
		),
		element('div', 'kb-army-note', notes.join(' ')),
	];
}

/** The lines stay where the author left them, so that the page does not move. */
function correctFigures(block: HTMLElement, { total, size }: NonNullable<Report['recount']>): void {
	const part = (name: string) => block.querySelector<HTMLElement>(`.kb-army-${name}`);
	part('sum')?.replaceChildren(showNumber(total));
	part('copies')?.replaceChildren(showNumber(size));
	part('size')?.replaceChildren(_n('%s card', '%s cards', size));
	// The verdict says by how much it is over now, if it is.
	part('over')?.style.setProperty('visibility', 'hidden');
}
