import type { Row } from './row.ts';

const show = (value: number | null, unit = ''): string =>
	value === null
		? ''
		: `${value.toLocaleString('en', { maximumFractionDigits: 3 })} ${unit}`.trim();

/** The rows as a Markdown table that also reads well in a terminal, and a count of the verdicts. */
export function toTable(rows: Row[]): string {
	const headings = ['Measure', 'Cards', 'Ours', 'Compared with', 'Target', 'Met'];
	const lines = rows.map(({ name, cards, ours, peer, peerName, unit, target, met }) => [
		name,
		show(cards),
		show(ours, unit),
		peer === null ? '' : `${peerName}: ${show(peer, unit)}`,
		target ?? '',
		met === null ? '' : met ? 'yes' : 'MISSED',
	]);
	const widths = headings.map((_, at) =>
		Math.max(...[headings, ...lines].map((cells) => cells[at].length)),
	);
	const isFigure = (at: number) => at === 1 || at === 2;
	const rule = widths.map((width, at) => '-'.repeat(width - 1) + (isFigure(at) ? ':' : '-'));
	const table = [headings, rule, ...lines].map((cells) => {
		const padded = cells.map((cell, at) => cell[isFigure(at) ? 'padStart' : 'padEnd'](widths[at]));
		return `| ${padded.join(' | ')} |`;
	});
	const met = rows.filter((row) => row.met).length;
	const missed = rows.filter((row) => row.met === false).length;
	const skipped = rows.filter((row) => row.ours === null).length;
	return `${table.join('\n')}\n\n${met} met, ${missed} missed, ${skipped} not run.`;
}
