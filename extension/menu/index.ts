import { live } from 'lit/directives/live.js';
import { html, nothing, render } from 'lit/html.js';
import { distinctMetrics, metricId, metricLabel, PRESET_METRICS } from '../core/metrics.ts';
import { labelOf } from '../core/paths.ts';
import type { Metric, SiteProfile } from '../core/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import { ask, messageOf } from '../shared/messages.ts';
import { heading, onSubmit, startPage, valueOf } from '../shared/page.ts';
import { forget, recall, remember, shownMetrics } from '../shared/session-storage.ts';
import { changeProfile, loadSettings } from '../shared/store.ts';

let chosenOrigin: string | undefined;
/** A metric that is turned off stays listed while the menu is open. */
let listed: Metric[] = [];
let queue: Promise<unknown> = Promise.resolve();

/** Makes a change and draws the menu again. Quick clicks take turns. */
function run(change: () => unknown = () => {}): void {
	queue = queue
		.then(change)
		.then(content)
		.catch((error) => html`<p class="bad" role="alert">${messageOf(error)}</p>${optionsButton()}`)
		.then((view) => render(html`<main>${heading()}${view}</main>`, document.body));
}

const optionsButton = () =>
	html`<button @click=${() => chrome.runtime.openOptionsPage()}>${__('Options')}</button>`;

async function content() {
	const profiles = (await loadSettings()).sites
		.filter(({ on }) => on)
		.map(({ profile }) => profile);
	if (!profiles.length)
		return html`<p>${__('The HUD is not on for any site. Turn one on in the options.')}</p>${optionsButton()}`;
	const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
	const wanted = chosenOrigin ?? URL.parse(tab?.url ?? '')?.origin;
	const profile = profiles.find(({ origin }) => origin === wanted) ?? profiles[0];
	const chooseSite = (event: Event) => {
		chosenOrigin = valueOf(event);
		listed = [];
		run();
	};
	const option = ({ origin }: SiteProfile) =>
		html`<option value=${origin} ?selected=${origin === profile.origin}>${new URL(origin).host}</option>`;
	return html`
		${
			profiles.length > 1
				? html`<label>${__('Site')}<select @change=${chooseSite}>${profiles.map(option)}</select></label>`
				: html`<p class="help">${new URL(profile.origin).host}</p>`
		}
		${await metricsView(profile)}
		<footer class="row actions">
			<button @click=${() => run(() => ask('pick', profile.origin).then(() => close()))}>${__('Pick a card')}</button>
			${optionsButton()}
		</footer>
	`;
}

async function metricsView(profile: SiteProfile) {
	const { origin } = profile;
	const shown = await shownMetrics(profile);
	const fields = ((await recall('fields', origin)) ?? []).filter(
		(metric) => metric.kind === 'field',
	);
	listed = distinctMetrics([...listed, ...profile.metrics, ...PRESET_METRICS, ...shown]);
	const isShown = (metric: Metric) => shown.some((other) => metricId(other) === metricId(metric));

	const turn = (metric: Metric, on: boolean) =>
		run(async () => {
			const ids = (await shownMetrics(profile)).map(metricId);
			const wanted = (other: Metric) =>
				metricId(other) === metricId(metric) ? on : ids.includes(metricId(other));
			await remember('metrics', origin, distinctMetrics([...listed, metric]).filter(wanted));
		});
	const add = onSubmit(({ path }, form) => {
		const known = fields.find((field) => field.path === path || field.label === path);
		if (path) turn(known ?? { kind: 'field', path, label: labelOf(path) }, true);
		form.reset();
	});
	const reset = () => forget('metrics', origin);
	const keep = () => changeProfile(origin, (own) => (own.metrics = shown)).then(reset);
	const checkbox = (metric: Metric) => html`
		<label class="check">
			<input type="checkbox" .checked=${live(isShown(metric))} @change=${() => turn(metric, !isShown(metric))} />
			${metricLabel(metric)}
		</label>`;
	const isChanged = String(shown.map(metricId)) !== String(profile.metrics.map(metricId));

	return html`
		<fieldset>
			<legend>${__('Figures to show until Chrome closes')}</legend>
			<div class="metrics">${listed.map(checkbox)}</div>
		</fieldset>
		<form class="row" @submit=${add}>
			<label>${__('Another figure')}<input name="path" list="fields" required autocomplete="off" /></label>
			<datalist id="fields">${fields.map(({ path, label }) => html`<option value=${path}>${label}</option>`)}</datalist>
			<button>${__('Add')}</button>
		</form>
		${
			isChanged
				? html`<div class="row actions">
				<button @click=${() => run(keep)}>${__('Keep as default')}</button>
				<button @click=${() => run(reset)}>${__('Reset')}</button>
			</div>`
				: nothing
		}
	`;
}

startPage();
run();
