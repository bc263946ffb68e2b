import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { apiStats, recordIn } from '../core/api.ts';
import { cleanHandle } from '../core/handles.ts';
import { metricId, report } from '../core/metrics.ts';
import { leaves } from '../core/paths.ts';
import {
	type ApiSource,
	type FieldValue,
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

/** Gives a value one use: a role in the presets, a row of its own, or none. */
async function use(
	{ origin }: SiteProfile,
	place: number,
	{ path, label }: FieldValue,
	choice: string,
) {
	await changeProfile(origin, (profile) => {
		profile.metrics = profile.metrics.filter((metric) => metricId(metric) !== `field:${path}`);
		if (choice === 'field') profile.metrics.push({ kind: 'field', path, label });
		const source = profile.sources[place];
		if (source.kind !== 'api') return;
		for (const role of ROLES) if (source.paths[role] === path) delete source.paths[role];
		if (choice && choice !== 'field') source.paths[choice as Role] = path;
	});
	await forget('metrics', origin);
}

function valueRow(profile: SiteProfile, place: number, field: FieldValue) {
	const source = profile.sources[place];
	const role = source.kind === 'api' && ROLES.find((one) => source.paths[one] === field.path);
	const isRow = profile.metrics.some((metric) => metricId(metric) === `field:${field.path}`);
	const current = role || (isRow ? 'field' : '');
	const choices = {
		'': __('Not used'),
		field: __('A row of its own'),
		...(source.kind === 'api' && roleNames()),
	};
	const choose = (event: Event) => {
		const choice = valueOf(event);
		void act('test', () => use(profile, place, field, choice));
	};
	return html`
		<tr>
			<th scope="row"><code>${field.path}</code></th>
			<td>${field.value}</td>
			<td>
				<select aria-label=${__('Use of %s', field.path)} @change=${choose}>
					${Object.entries(choices).map(
						([value, text]) =>
							html`<option value=${value} .selected=${live(value === current)}>${text}</option>`,
					)}
				</select>
			</td>
		</tr>
	`;
}

/** An API's reply is read anew, so that the preview follows each pick. */
function reread({ paths }: ApiSource, reply: unknown): { stats?: Stats; fields: FieldValue[] } {
	const stats = apiStats(recordIn(reply, paths.handle, tested.handle), paths);
	const whole = () =>
		leaves(reply).map(({ path, values }) => ({ path, label: path, value: joined(values) }));
	return { stats, fields: stats?.fields ?? whole() };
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
	return html`
		<div class="report">${reportView(preview)}</div>
		${
			reply === undefined
				? nothing
				: html`<pre tabindex="0" role="group" aria-label=${__('The reply')}>${JSON.stringify(reply, null, '\t').slice(0, LONGEST_REPLY)}</pre>`
		}
		${
			fields.length
				? html`<table>
				<thead><tr><th>${__('Path')}</th><th>${__('Value')}</th><th>${__('Use as')}</th></tr></thead>
				<tbody>${fields.map((field) => valueRow(profile, place, field))}</tbody>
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
