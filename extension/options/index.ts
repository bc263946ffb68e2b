import { html, render } from 'lit/html.js';
import { __ } from '../../core/shared/i18n.ts';
import { messageOf } from '../shared/messages.ts';
import { heading, startPage } from '../shared/page.ts';
import { onSettingsChange } from '../shared/store.ts';
import { keyStep } from './key-step.ts';
import { profileEditor } from './profile-editor.ts';
import { cardStep, siteStep } from './site-step.ts';
import { sourceStep } from './source-step.ts';
import { changes, reload, state } from './state.ts';
import { testStep } from './test-step.ts';

/** A step without a body waits for an earlier one. */
const step = (id: string, title: string, body: unknown) =>
	html`<section id=${id} class="step ${body ? '' : 'later'}"><h2>${title}</h2>${body}</section>`;

function draw(): void {
	const site = state.sites.find(({ profile }) => profile.origin === state.origin);
	const sourced = site?.profile.sources.length ? site : undefined;
	const page = html`
		<main>
			${heading()}
			<p class="help">${__('See a card’s live statistics as you hover over it on the game’s own site.')}</p>
			${step('site', __('Site'), siteStep())}
			${step('card', __('Card'), site && cardStep(site))}
			${step('sources', __('Sources'), site && sourceStep(site))}
			${step('key', __('Key'), sourced && keyStep(sourced))}
			${step('test', __('Test'), sourced && testStep(sourced))}
			${profileEditor(site?.profile)}
		</main>
	`;
	render(page, document.body);
}

function load(): void {
	reload().then(draw, (error) =>
		render(
			html`<main>${heading()}<p class="bad" role="alert">${messageOf(error)}</p></main>`,
			document.body,
		),
	);
}

startPage();
changes.addEventListener('change', draw);
onSettingsChange(load);
load();
