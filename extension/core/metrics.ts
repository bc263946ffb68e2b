import { __, locale } from '../../core/shared/i18n.ts';
import { foldHeader } from '../../core/intake/vocabulary.ts';
import { wholePath } from './card-in-reply.ts';
import { isObject, steps, valuesAt } from './paths.ts';
import type { Days, Finding, Metric, CardReport, Stats } from './types.ts';
import { joined } from './values.ts';

const DAY = 86_400_000;

export const PRESET_METRICS: Metric[] = [
	{ kind: 'ev' },
	{ kind: 'average', days: 7 },
	{ kind: 'average', days: 14 },
	{ kind: 'average', days: 21 },
];

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** Total points, divided by the number of tournaments with a score above zero. */
export function averageEv({
	scores,
	totalPoints,
}: Pick<Stats, 'scores' | 'totalPoints'>): number | null {
	const points = scores.map((score) => score.points ?? 0);
	const played = points.filter((score) => score > 0).length;
	return played ? (totalPoints ?? sum(points)) / played : null;
}

/** The source's own figure, or else the EV of the tournaments in the last `days`. */
export function recentAverage({ scores, averages }: Stats, days: Days, now: number): number | null {
	const recent = scores.filter(
		({ time }) => time !== null && time <= now && time > now - days * DAY,
	);
	return averages[days] ?? averageEv({ scores: recent, totalPoints: null });
}

export function metricId(metric: Metric): string {
	if (metric.kind === 'field') return `field:${metric.path}`;
	return metric.kind === 'ev' ? 'ev' : `average${metric.days}`;
}

export function distinctMetrics(metrics: Metric[]): Metric[] {
	const ids = metrics.map(metricId);
	return metrics.filter((_, place) => ids.indexOf(ids[place]) === place);
}

export function metricLabel(metric: Metric): string {
	if (metric.kind === 'field') return metric.label;
	return metric.kind === 'ev' ? __('Average EV') : __('%s-day average', metric.days);
}

function metricValue(metric: Metric, stats: Stats, now: number) {
	if (metric.kind === 'ev') return averageEv(stats);
	if (metric.kind === 'average') return recentAverage(stats, metric.days, now);
	return fieldValue(metric, stats);
}

function fieldValue({ path, label }: { path: string; label: string }, { record, fields }: Stats) {
	if (record !== undefined) {
		const values = valuesAt(record.reply, wholePath(record, path))
			.flat()
			.filter((value) => value !== undefined && !isObject(value));
		// A missing `stats.rank` must not be answered with `team.rank`.
		if (values.length || steps(path).length > 1) return joined(values);
	}
	// By label too, so that a backup sheet's "Rank" stands in for an API's `stats.rank`.
	const field =
		fields.find((one) => one.path === path) ??
		fields.find((one) => foldHeader(one.label) === foldHeader(label));
	return field?.value ?? null;
}

function show(value: string | number | null): string {
	if (typeof value !== 'number') return value || __('no data');
	const digits =
		Math.abs(value) < 1 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 };
	return value.toLocaleString(locale(), digits);
}

/** Whether an average is missing only because no score has a date, as when a sheet has `3/4/2026`. */
function lacksDates({ scores, averages }: Stats, metrics: Metric[]): boolean {
	return (
		metrics.some((metric) => metric.kind === 'average' && averages[metric.days] == null) &&
		scores.some(({ points }) => points !== null) &&
		scores.every(({ time }) => time === null)
	);
}

/** Short enough for a popup, though a sheet may have a hundred tournaments. */
const abridged = (labels: string[]) =>
	(labels.length > 6 ? [...labels.slice(0, 3), '…', ...labels.slice(-2)] : labels).join(', ');

/** What the popup says. */
export function report(
	handle: string,
	finding: Finding,
	metrics: Metric[],
	now: number,
): CardReport {
	const { answer, unknown, failures } = finding;
	if (!answer) {
		const notes = unknown ? [__('No card is known as “%s”.', handle), ...failures] : failures;
		if (notes.length) return { title: handle, rows: [], notes };
		return {
			title: handle,
			rows: [],
			notes: [__('There is no source of figures yet. Add one in the HUD’s options.')],
		};
	}
	const hints = metrics.length
		? []
		: [__('No figures are switched on. Choose some in the HUD’s toolbar menu.')];
	const { stats } = answer;
	const lacksFigure = metrics.some(
		(metric) => metric.kind !== 'field' && metricValue(metric, stats, now) === null,
	);
	if (stats.whyNoScores && lacksFigure) hints.push(stats.whyNoScores);
	// Only their headers tell tournaments from other figures, so the reader must be able to check.
	if (stats.tournamentColumns && metrics.some(({ kind }) => kind !== 'field')) {
		const { length } = stats.tournamentColumns;
		/* translators: 1: how many, 2: the headers of a sheet's columns. */
		hints.push(__('Tournaments counted (%1$s): %2$s.', length, abridged(stats.tournamentColumns)));
	}
	if (lacksDates(stats, metrics)) {
		hints.push(__('The 7, 14 and 21-day averages need tournament dates such as 2026-03-22.'));
	}
	return {
		title: stats.name || handle,
		rows: metrics.map((metric) => ({
			label: metricLabel(metric),
			value: show(metricValue(metric, stats, now)),
		})),
		notes: [...hints, ...failures],
		/* translators: 1: a source, 2: a time of day. */
		credit: __(
			'From %1$s at %2$s',
			answer.source,
			new Date(answer.time).toLocaleTimeString(locale()),
		),
	};
}
