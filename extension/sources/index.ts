import { sheetAddress, sourceHosts, webAddress } from '../core/addresses.ts';
import { apiRequest, apiStats, isOnlyError, parseReply } from '../core/api.ts';
import { readStatsSheet } from '../core/stats-sheet.ts';
import { cardStats } from '../core/site.ts';
import type {
	ApiSource,
	Finding,
	SheetSource,
	SiteSource,
	StatsSource,
	Stats,
} from '../core/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import { Refusal } from '../../core/shared/refusal.ts';
import { messageOf } from '../shared/messages.ts';
import { loadKeys } from '../shared/store.ts';
import { fetchReply } from './fetch-reply.ts';
import { cached } from './cache.ts';
import { databaseOf, findCard } from './site.ts';

export interface StatsReading {
	/** Absent if the source has no such card. */
	stats?: Stats;
	/** For "Test connection": the reply of an API. */
	reply?: unknown;
	time: number;
}

export function kindName(kind: StatsSource['kind']): string {
	return { api: __('JSON API'), sheet: __('Google Sheet'), site: __('Kingdom Builder site') }[kind];
}

export const sourceName = ({ kind, url }: StatsSource) =>
	`${kindName(kind)} (${webAddress(url).hostname})`;

type Answer = NonNullable<Finding['answer']>;

const hasScores = ({ scores, averages }: Stats) =>
	[...scores.map(({ points }) => points), ...Object.values(averages)].some((one) => one !== null);

/** One source's values, with the scores that only a later one has. */
function withScores(first: Answer, { stats, source, time }: Answer): Answer {
	const { name, record, fields } = first.stats;
	return {
		stats: { ...stats, name: name || stats.name, record, fields: [...fields, ...stats.fields] },
		/* translators: 1 and 2: sources of figures. */
		source: __('%1$s and %2$s', first.source, source),
		time: Math.min(first.time, time),
	};
}

/** Asks each source in turn, until one knows the card and one has its scores. */
export async function find(sources: StatsSource[], handle: string): Promise<Finding> {
	const finding: Finding = { unknown: false, failures: [] };
	for (const source of sources) {
		try {
			const { stats, reply, time } = await askSource(source, handle);
			if (isOnlyError(reply)) {
				throw new Refusal(
					'error',
					__(
						'It answered with an error, perhaps because it lacks this card. “Test connection” in the options shows it.',
					),
				);
			}
			if (!stats) {
				finding.unknown = true;
				continue;
			}
			const answer = { stats, time, source: sourceName(source) };
			if (hasScores(stats)) {
				return { ...finding, answer: finding.answer ? withScores(finding.answer, answer) : answer };
			}
			finding.answer ??= answer;
		} catch (error) {
			// Only our own messages are sure to be free of the key.
			const why =
				error instanceof Refusal
					? messageOf(error)
					: __('Its reply cannot be read. Use “Test connection” in the options.');
			finding.failures.push(`${kindName(source.kind)}: ${why}`);
		}
	}
	return finding;
}

export async function askSource(source: StatsSource, handle: string): Promise<StatsReading> {
	if (!(await chrome.permissions.contains({ origins: sourceHosts(source) }))) {
		throw new Refusal(
			'host',
			__(
				'Chrome has not allowed the HUD to reach it. In the options, turn the site on and save the source.',
			),
		);
	}
	if (source.kind === 'api') return askApi(source, handle);
	return source.kind === 'sheet' ? askSheet(source, handle) : askSite(source, handle);
}

async function askApi(source: ApiSource, handle: string): Promise<StatsReading> {
	const keys = await loadKeys();
	const body = await fetchReply(
		apiRequest(source, handle, keys),
		__('It refused access. Check the key in the options.'),
	);
	const time = Date.now();
	if (!body?.bytes.length) return { time };
	const reply = parseReply(
		new TextDecoder().decode(body.bytes),
		keys[webAddress(source.url).origin],
	);
	return { reply, stats: apiStats(reply, source.paths, handle), time };
}

async function askSheet({ url }: SheetSource, handle: string): Promise<StatsReading> {
	const { lookUp, time } = await cached(url, async () => {
		const unpublished = __(
			'It is not public. Choose File → Share → Publish to web, and use that link.',
		);
		const body = await fetchReply({ url: sheetAddress(url) }, unpublished);
		// Google answers for a private sheet with its sign-in page.
		if (!body || body.type.includes('html')) throw new Refusal('unpublished', unpublished);
		return { lookUp: await readStatsSheet(body.bytes), time: Date.now() };
	});
	return { stats: lookUp(handle), time };
}

async function askSite(source: SiteSource, handle: string): Promise<StatsReading> {
	const { database, settings } = await databaseOf(source);
	const card = await findCard(source, database, handle);
	return { stats: card && cardStats(card, settings), time: Date.now() };
}
