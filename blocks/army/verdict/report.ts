import { type ChosenLine, placeLine } from '../../../core/builder/rules/situation.ts';
import { type Gauge, isBroken, judge } from '../../../core/builder/rules/verdict.ts';
import { budgetWarnings, wordWarnings } from '../../../core/builder/rules/warnings.ts';
import type { Card, Settings } from '../../../core/cards/types.ts';
import { costOf, roundTotal } from '../../../core/cards/values.ts';
import { formatsOf } from '../../../core/cards/formats.ts';
import { __, _n, locale } from '../../../core/shared/i18n.ts';

interface PrintedLine {
	id: string;
	label: string;
	quantity: number;
	/** The key of the section that the author chose, or empty. */
	chosen: string;
	/** The key of the section that PHP printed it under, or empty, and whether that is in the total. */
	section: string;
	counted: boolean;
	cost: unknown;
}

/** As php/Blocks/Army/VerdictMarkup.php prints it. */
export interface PrintedList {
	/** Whether a player published it, and whether PHP has left its total to this script. */
	published?: boolean;
	isUnsummed?: boolean;
	formatKey: string | null;
	budget: number | null;
	lines: PrintedLine[];
	words: { legal: string; illegal: string };
}

export interface Report {
	/** Null where a published list breaks no rule, but has no format to be legal in. */
	legal: boolean | null;
	/** A few words beside the verdict, or none. */
	aside: string;
	warnings: { text: string; names: string[] }[];
	gauges: { text: string; broken: boolean }[];
	notes: string[];
	/** The right figures, where today's sections count other lines than PHP did. */
	recount?: { total: number; size: number };
}

export const showNumber = (amount: number): string => amount.toLocaleString(locale());

/** Judges by today's cards alone: of the author's word it takes only counts and chosen sections. */
export function reportOn(list: PrintedList, cards: Card[], settings: Settings): Report {
	const { formatKey, budget } = list;
	const byId = new Map(cards.map((card) => [card.id, card]));
	const labels = new Map(list.lines.map(({ id, label }) => [id, label]));
	const all = list.lines.map((printed) => {
		const { id, label, quantity, chosen, cost } = printed;
		const saved = { id, name: label, [settings.costField ?? 'cost']: cost } as Card;
		const line: ChosenLine = { card: byId.get(id) ?? saved, quantity, section: chosen };
		const { seen, counted, section } = placeLine({ settings, formatKey }, line);
		const isGone = !byId.has(id);
		// No condition can be asked of a card that is gone, so it stays where it was.
		const hasMoved = !isGone && (section ?? '') !== printed.section;
		return {
			...line,
			printed,
			isGone,
			hasMoved,
			seen,
			counted: isGone ? printed.counted : counted,
		};
	});

	const lines = all.filter(({ isGone }) => !isGone);
	const verdict = judge({ settings, formatKey, budget, lines, limits: null });
	const gone = all.filter(({ isGone, seen }) => isGone && seen).map(({ card }) => card);
	const warnings = [
		...(gone.length ? [{ text: __('These cards are no longer in the game:'), cards: gone }] : []),
		...budgetWarnings(verdict, budget),
		...wordWarnings(verdict, settings),
	];
	const unchecked = verdict.unchecked.length;
	const problems = warnings.length - unchecked;
	const lacksFormat = formatKey === null && formatsOf(settings).length > 0;

	const isStale = all.some(({ counted, printed }) => counted !== printed.counted);
	const sum = (worth: (card: Card) => number): number =>
		roundTotal(all.reduce((so, one) => so + (one.counted ? one.quantity * worth(one.card) : 0), 0));

	const legal = verdict.legal && !gone.length;
	return {
		legal: legal && lacksFormat && list.published ? null : legal,
		aside:
			(problems && _n('%s problem', '%s problems', problems)) ||
			(unchecked && _n('%s rule not checked', '%s rules not checked', unchecked)) ||
			(lacksFormat ? __('No format') : ''),
		warnings: warnings.map(({ text, cards: named }) => ({
			text,
			names: [...new Set(named.map(({ id }) => labels.get(id)!))],
		})),
		gauges: [
			...verdict.sections
				.filter((gauge) => gauge.amount || isBroken(gauge))
				.map((gauge) => toGauge(gauge.section.label, gauge)),
			...verdict.totals.map((gauge) => toGauge(gauge.label, gauge)),
		],
		notes: [
			lacksFormat
				? __('It names no format, so only today’s rules for every format were checked.')
				: __('Checked against today’s cards and rules.'),
			...(all.some(({ hasMoved }) => hasMoved)
				? [
						list.published
							? __(
									'Some cards are listed under another section than today’s rules give them. The counts here and the total follow the rules.',
								)
							: __(
									'The game’s sections have changed since it was written. The counts here and the total follow today’s.',
								),
					]
				: []),
		],
		...((isStale || list.isUnsummed) && {
			recount: { total: sum((card) => costOf(card, settings)), size: sum(() => 1) },
		}),
	};
}

function toGauge(label: string, gauge: Gauge): Report['gauges'][number] {
	const amount = showNumber(gauge.amount || 0);
	const limit = wordLimits(gauge);
	return {
		text: limit
			? /* translators: 1: such as "Sideboard"; 2: a number; 3: such as "at most 15". */
				__('%1$s: %2$s (%3$s)', label, amount, limit)
			: __('%1$s: %2$s', label, amount),
		broken: isBroken(gauge),
	};
}

function wordLimits({ least, most }: Gauge): string {
	const [low, high] = [least, most].map(showNumber);
	if (least === most) return __('exactly %s', low);
	if (most === Infinity) return least === -Infinity ? '' : __('at least %s', low);
	return least === -Infinity ? __('at most %s', high) : __('%1$s to %2$s', low, high);
}
