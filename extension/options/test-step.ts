import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { apiStats } from '../core/api.ts';
import { wholePath } from '../core/card-in-reply.ts';
import { cleanHandle } from '../core/handles.ts';
import { report } from '../core/metrics.ts';
import { labelOf, leaves } from '../core/paths.ts';
import {
	type ApiSource,
	type CardInReply,
	type FieldValue,
	type Metric,
	type SiteProfile,
	type Role,
	ROLES,
	type GameSite,
	type StatsSource,
	type Stats,
} from '../core/types.ts';
import { joined } from '../core/values.ts';
import { __ } from '../../core/shared/i18n.ts';
import { Refusal } from '../../core/shared/refusal.ts';
import { messageOf } from '../shared/messages.ts';
import { onSubmit, valueOf } from '../shared/page.ts';
import { reportView } from '../shared/report-view.ts';
import { forget } from '../shared/session-storage.ts';
import { changeProfile } from '../shared/store.ts';
import { askSource, type StatsReading, sourceName } from '../sources/index.ts';
import { clearCache } from '../sources/cache.ts';
import { roleNames } from './source-fields.ts';
import { act, noticeAt } from './state.ts';

const LONGEST_REPLY = 20_000;

type Outcome = StatsReading | { error: string };

/** All of a source that its reply depends on. Picking a value changes only the paths. */
const requestOf = (source: StatsSource) => JSON.stringify({ ...source, paths: undefined });

/** The last test, with an outcome for each request. */
let tested = { handle: '', outcomes: new Map<string, Outcome>() };

async function test({ sources }: SiteProfile, given: string): Promise<string> {
	const handle = cleanHandle(given);
	if (!handle) throw new Refusal('handle', __('Enter the handle of one card.'));
	clearCache();
	const tries = sources.map(async (source) => {
		const outcome = await askSource(source, handle).catch((error) => ({ error: messageOf(error) }));
		return [requestOf(source), outcome] as const;
	});
	tested = { handle, outcomes: new Map(await Promise.all(tries)) };
	return __('The test has finished.');
}

/** A value in the table, with the source that gave it and, from an API, the reply that holds it. */
type Value = { place: number; field: FieldValue; record?: CardInReply };

const leadsTo = ({ field, record }: Value, path?: string) =>
	path !== undefined && (record ? wholePath(record, path) : path) === field.path;

const isRowOf = (value: Value, metric: Metric) =>
	metric.kind === 'field' && leadsTo(value, metric.path);

/** Gives a value one use: a role in the presets, a row of its own, or none. */
async function use({ origin }: SiteProfile, value: Value, choice: string) {
	const { path, label } = value.field;
	await changeProfile(origin, (profile) => {
		profile.metrics = profile.metrics.filter((metric) => !isRowOf(value, metric));
		if (choice === 'field') profile.metrics.push({ kind: 'field', path, label });
		const source = profile.sources[value.place];
		if (source.kind !== 'api') return;
		// Kept, since another card's reply may not show where the handles are.
		source.paths.handle ??= value.record?.handlePath;
		for (const role of ROLES) if (leadsTo(value, source.paths[role])) delete source.paths[role];
		if (choice && choice !== 'field') source.paths[choice as Role] = path;
	});
	await forget('metrics', origin);
}

function valueRow(profile: SiteProfile, value: Value) {
	const { place, field, record } = value;
	const source = profile.sources[place];
	const paths: ApiSource['paths'] =
		source.kind === 'api' ? { handle: record?.handlePath, ...source.paths } : {};
	const isRow = profile.metrics.some((metric) => isRowOf(value, metric));
	const role = ROLES.find((one) => leadsTo(value, paths[one]));
	const current = role || (isRow ? 'field' : '');
	const choices = {
		'': __('Not used'),
		field: __('Show in the popup'),
		...(source.kind === 'api' && roleNames()),
	};
	const choose = (event: Event) => {
		const choice = valueOf(event);
		void act('test', () => use(profile, value, choice));
	};
	return html`
		<tr>
			<th scope="row"><code>${field.path}</code></th>
			<td>${field.value}</td>
			<td>
				<select aria-label=${__('Use of %s', field.path)} @change=${choose}>
					${Object.entries(choices).map(
						([choice, text]) =>
							html`<option value=${choice} .selected=${live(choice === current)}>${text}</option>`,
					)}
				</select>
			</td>
		</tr>
	`;
}

/** An API's reply is read anew, so that the preview follows each pick. */
function reread({ paths }: ApiSource, reply: unknown): { stats?: Stats; fields: FieldValue[] } {
	const stats = apiStats(reply, paths, tested.handle);
	const whole = () =>
		leaves(reply).map(({ path, values }) => ({
			path,
			label: labelOf(path),
			value: joined(values),
		}));
	return { stats, fields: stats?.fields ?? whole() };
}

/** What the user has yet to choose, or should check. */
function advice(
	source: StatsSource,
	stats: Stats | undefined,
	hasValues: boolean,
): string | undefined {
	if (stats?.tournamentColumns) {
		const counted = __(
			'These columns are read as tournaments: %s.',
			stats.tournamentColumns.join(', '),
		);
		const others = stats.uncountedColumns?.join(', ');
		if (!others) return counted;
		return `${counted} ${__('These are not: %s. To count one, give it a header such as “Tournament 1”.', others)}`;
	}
	if (source.kind !== 'api' || !hasValues) return undefined;
	if (!stats)
		return __('If the card is in this reply, choose “Handle” beside the value that names it.');
	if (!source.paths.scores) {
		return __(
			'Which value holds the scores? Choose “Tournament scores” beside it below, and “Tournament dates” beside their dates.',
		);
	}
	return undefined;
}

function outcomeView(profile: SiteProfile, source: StatsSource, place: number, outcome: Outcome) {
	if ('error' in outcome) return html`<p class="bad">${outcome.error}</p>`;
	const { reply, time } = outcome;
	const { stats, fields } =
		source.kind === 'api'
			? reread(source, reply)
			: { stats: outcome.stats, fields: outcome.stats?.fields ?? [] };
	const answer = stats && { stats, time, source: sourceName(source) };
	const preview = report(
		tested.handle,
		{ answer, unknown: true, failures: [] },
		profile.metrics,
		Date.now(),
	);
	const next = advice(source, stats, fields.length > 0);
	return html`
		<div class="report">${reportView(preview)}</div>
		${
			reply === undefined
				? nothing
				: html`<pre tabindex="0" role="group" aria-label=${__('The reply')}>${JSON.stringify(reply, null, '\t').slice(0, LONGEST_REPLY)}</pre>`
		}
		${next ? html`<p><b>${next}</b></p>` : nothing}
		${
			fields.length
				? html`<table>
				<thead><tr><th>${__('Found under')}</th><th>${__('Value')}</th><th>${__('Use as')}</th></tr></thead>
				<tbody>${fields.map((field) => valueRow(profile, { place, field, record: stats?.record }))}</tbody>
			</table>`
				: nothing
		}
	`;
}

export function testStep({ profile }: GameSite) {
	const result = (source: StatsSource, place: number) => {
		const outcome = tested.outcomes.get(requestOf(source));
		if (!outcome) return nothing;
		return html`<div class="inset stack"><h3>${sourceName(source)}</h3>${outcomeView(profile, source, place, outcome)}</div>`;
	};
	return html`
		<p class="help">${__('Ask each source about one card, and pick the values that the popup should use.')}</p>
		<form class="row" @submit=${onSubmit(({ handle }) => act('test', () => test(profile, handle)))}>
			<label>${__('A card’s handle')}<input name="handle" required spellcheck="false" /></label>
			<button class="primary">${__('Test connection')}</button>
		</form>
		${noticeAt('test')}
		${profile.sources.map(result)}
	`;
}
