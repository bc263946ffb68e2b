import './browser-globals.ts';
import { createRoot } from '@wordpress/element';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { readSpreadsheet } from '../../core/intake/index.ts';
import { SETTINGS } from '../../core/testing/cards.ts';
import { App } from '../screen/app.tsx';
import { standIn } from './stand-in.ts';
import { eventually, view } from './view.ts';

export { eventually };

export const file = (content, name = 'cards.csv') => new File([content], name);

/** A host's own page, in place of the plugin's answer. */
export const hostPage = (status) => () => new Response('<h1>Not now</h1>', { status });

/**
 * The owner's whole screen in jsdom, and a stand-in site that is empty for each test. A test fails
 * if React or WordPress complains.
 */
export function screenFixture() {
	let root, complaints;
	const site = standIn();
	const screen = {
		...view(),
		/** Loads the screen afresh. */
		async open(tab, database = 'cards') {
			root?.unmount();
			history.replaceState(null, '', tab ? `?database=${database}&tab=${tab}` : '?');
			document.getElementById('screen')?.remove();
			const host = Object.assign(document.createElement('div'), { id: 'screen' });
			root = createRoot(document.body.appendChild(host));
			root.render(<App />);
			await eventually(() => expect(screen.all('h2')).not.toEqual([]));
		},
		/** Waits until the review has taken in the last choice. */
		reviewed: () => eventually(() => expect(screen.all('[aria-busy="false"]')).toHaveLength(1)),
		async review(...spreadsheets) {
			await screen.choose('Choose a spreadsheet', ...spreadsheets);
			await screen.reviewed();
		},
		/** Confirms any cautions, and publishes. */
		async publish() {
			await screen.reviewed();
			for (const box of screen.all('.kb-caution input:not(:checked)')) box.click();
			await screen.press(/^Publish/);
			await screen.sees(/cards? (is|are) live\./);
		},
		async upload(spreadsheet) {
			await screen.open();
			await screen.review(spreadsheet);
			await screen.publish();
		},
		/** Whether the browser would ask before the page is left. */
		warnsOnLeaving: () => !window.dispatchEvent(new Event('beforeunload', { cancelable: true })),
		/** Saves a tab's draft. */
		async save() {
			await screen.sees('You have unsaved changes.');
			await screen.press('Save changes');
			await screen.sees('Changes saved.');
		},
	};

	beforeEach(() => {
		Object.assign(site, standIn());
		vi.spyOn(globalThis, 'fetch').mockImplementation(site.fetch);
		complaints = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')];
	});
	afterEach(() => {
		root?.unmount();
		root = undefined;
		const said = complaints.flatMap(({ mock }) => mock.calls);
		vi.restoreAllMocks();
		expect(said).toEqual([]);
	});

	/** Publishes a CSV without the screen. */
	async function seedSheet(text, changes = {}) {
		const bytes = new TextEncoder().encode(text);
		const { settings, cards } = await readSpreadsheet(bytes, { settings: SETTINGS });
		return site.seed(cards, { ...settings, ...changes });
	}
	return { site, screen, seedSheet };
}
