import { repeat } from 'lit/directives/repeat.js';
import { html, nothing } from 'lit/html.js';
import { sourceHosts } from '../core/addresses.ts';
import { distinctMetrics } from '../core/metrics.ts';
import { readSource } from '../core/profile.ts';
import { fieldMetrics } from '../core/site.ts';
import type { SiteProfile, GameSite, StatsSource } from '../core/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import { BLANK_API } from '../profiles/index.ts';
import { onSubmit } from '../shared/page.ts';
import { forget } from '../shared/session-storage.ts';
import { changeProfile } from '../shared/store.ts';
import { kindName } from '../sources/index.ts';
import { databaseOf } from '../sources/site.ts';
import { sourceFields } from './source-fields.ts';
import { act, allow, noticeAt, redraw, releaseHosts, state } from './state.ts';

const BLANKS: StatsSource[] = [
	BLANK_API,
	{ kind: 'sheet', url: '' },
	{ kind: 'site', url: '', database: '' },
];

/** What is typed but not saved, by the stored source that it started from. */
const drafts = new Map<string, StatsSource>();
/** By site: the source that is being added. */
const additions = new Map<string, StatsSource>();

const draftName = (source: StatsSource, place: number) =>
	JSON.stringify([state.origin, place, source]);

function draftOf(source: StatsSource, place: number): StatsSource {
	const name = draftName(source, place);
	if (!drafts.has(name)) drafts.set(name, structuredClone(source));
	return drafts.get(name)!;
}

async function save(
	{ origin, sources }: SiteProfile,
	draft: StatsSource,
	place: number,
): Promise<string> {
	const source = readSource(draft);
	await allow(sourceHosts(source));
	const isNew = place === sources.length;
	const fields = source.kind === 'site' && fieldMetrics((await databaseOf(source)).settings);
	await changeProfile(origin, (profile) => {
		profile.sources[place] = source;
		if (!fields || JSON.stringify(source) === JSON.stringify(sources[place])) return;
		// A card database has fields, and no scores to average.
		profile.metrics = distinctMetrics([
			...(profile.sources.length > 1 ? profile.metrics : []),
			...fields,
		]);
	});
	if (fields) await forget('metrics', origin);
	if (isNew) additions.delete(origin);
	else drafts.delete(draftName(sources[place], place));
	await releaseHosts();
	return __('Saved.');
}

function sourceForm(profile: SiteProfile, draft: StatsSource, place: number) {
	const { origin, sources } = profile;
	const isNew = place === sources.length;
	const rearrange = (change: (sources: StatsSource[]) => void) =>
		act('sources', () => changeProfile(origin, (own) => change(own.sources)).then(releaseHosts));
	const moveUp = () => rearrange((all) => all.splice(place - 1, 2, all[place], all[place - 1]));
	const remove = () => {
		if (isNew) additions.delete(origin);
		else if (confirm(__('Remove this source?'))) void rearrange((all) => all.splice(place, 1));
		redraw();
	};
	const title = `${place + 1}. ${kindName(draft.kind)}`;
	return html`
		<form class="inset" aria-label=${title} @submit=${onSubmit(() => act(`source ${place}`, () => save(profile, draft, place)))}>
			<h3>${title}</h3>
			${sourceFields(draft)}
			<div class="row">
				<button class=${isNew ? 'primary' : ''}>${__('Save source')}</button>
				${place && !isNew ? html`<button type="button" @click=${moveUp}>${__('Move up')}</button>` : nothing}
				<button type="button" @click=${remove}>${isNew ? __('Cancel') : __('Remove')}</button>
			</div>
			${noticeAt(`source ${place}`)}
		</form>
	`;
}

export function sourceStep({ profile }: GameSite) {
	const addition = additions.get(profile.origin);
	const forms = [...profile.sources.map(draftOf), ...(addition ? [addition] : [])];
	const addButton = (blank: StatsSource) => {
		const add = () => {
			additions.set(profile.origin, structuredClone(blank));
			redraw();
			document.querySelector<HTMLElement>('#sources form:last-of-type input')?.focus();
		};
		return html`<button @click=${add}>${__('Add a %s', kindName(blank.kind))}</button>`;
	};
	return html`
		<p class="help">${__('Where do the figures come from? Sources are tried in order, so a second one is a backup.')}</p>
		${repeat(
			forms,
			(draft, place) => draft.kind + place,
			(draft, place) => sourceForm(profile, draft, place),
		)}
		${addition ? nothing : html`<div class="row">${BLANKS.map(addButton)}</div>`}
		${noticeAt('sources')}
	`;
}
