import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { readSpreadsheet } from '../../core/intake/index.ts';
import { listDatabases, loadCards, publish } from '../../core/publish/index.ts';
import { PRESETS } from '../../presets/index.ts';
import { collectErrors } from './browser.ts';
import type { Site } from './site.ts';

export const BLOCK = '<!-- wp:kingdom-builder/builder /-->';
export const block = (attributes: object, name = 'builder') =>
	`<!-- wp:kingdom-builder/${name} ${JSON.stringify(attributes)} /-->`;
export const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };

export const transportOf = (site: Pick<Site, 'rest'>) => async (method, route, body?) => {
	const answer = await site.rest(method, `/kingdom-builder/v1/${route.replace(/^\//, '')}`, body);
	if (answer.status >= 400) throw new Error(JSON.stringify(answer.body));
	return answer.body;
};

/** Publishes a CSV as the owner's screen would, without the screen. */
export async function publishCsv(
	site: Pick<Site, 'rest'>,
	csv: string,
	slug = 'cards',
	changes = {},
) {
	const transport = transportOf(site);
	const earlier = (await listDatabases(transport)).find(({ database }) => database === slug);
	const { settings, cards } = await readSpreadsheet(new TextEncoder().encode(csv), {
		settings: { ...(earlier?.settings ?? PRESETS['legacys-allure']), ...changes },
		live: earlier && (await loadCards(earlier)),
	});
	return publish(transport, { slug, base: earlier?.revision ?? null, settings, cards });
}

/** A logged-out visitor with a browser profile of their own. */
export async function newPlayer(browser: Browser, options: BrowserContextOptions = {}) {
	const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...options });
	context.setDefaultTimeout(30_000);
	return new Player(await context.newPage());
}

export class Player {
	page: Page;
	errors: string[];
	/** When `clickFast` last clicked, in seconds. */
	private clickTime = 0;

	constructor(page: Page) {
		this.page = page;
		this.errors = collectErrors(page);
	}

	async open(url: string) {
		await this.page.goto(url);
		await this.ready();
		return this;
	}

	async ready() {
		await this.page.locator('kb-card-list [data-id]').first().waitFor();
		await this.page
			.locator('kb-builder')
			.first()
			.evaluate((builder) => builder.scrollIntoView());
	}

	async reload() {
		await this.page.reload();
		await this.ready();
	}

	async secondTab() {
		return new Player(await this.page.context().newPage()).open(this.page.url());
	}

	button = (name: string | RegExp, within = 'kb-builder') =>
		this.page.locator(within).getByRole('button', { name, exact: true });

	row = (name: string, list = 'kb-card-list') =>
		this.page
			.locator(`${list} [data-id]`)
			.filter({ has: this.page.getByText(name, { exact: true }) });

	cards = () => this.page.locator('kb-card-list [data-id] bdi').allTextContents();

	tally = () => this.page.locator('kb-card-list .tally').innerText();

	total = () => this.page.locator('kb-army .figure').textContent();

	/** The army's rows as `2 Grunt`. */
	army = () =>
		this.page
			.locator('kb-army [data-id]')
			.evaluateAll((rows) =>
				rows.map(
					(row) =>
						`${row.querySelector('.count').textContent} ${row.querySelector('bdi').textContent}`,
				),
			);

	async add(...names: string[]) {
		for (const name of names) await this.button(`Add ${name}`, 'kb-card-list').click();
	}

	/** Adds a filter, and returns its text box or menu. */
	async filter(property: string, value?: string) {
		await this.page.getByLabel('Add a filter').selectOption({ label: property });
		const control = this.page.locator('kb-filters li').last().getByLabel(property, { exact: true });
		if (value === undefined) return control;
		if (await control.evaluate((element) => element.matches('select'))) {
			await control.selectOption({ value });
		} else await control.fill(value);
		return control;
	}

	/** Imports through the text box, where the clipboard is refused. */
	async paste(text: string, choice: string | RegExp = /Replace the army|Import the list/) {
		await this.button('Import').click();
		await this.page.getByRole('dialog').getByRole('textbox').fill(text);
		await this.button(choice).click();
	}

	/**
	 * Fast clicks at one spot, after a pause that parts them from earlier ones. Linux numbers real
	 * clicks 1, 2, 3, 1…; other systems count on.
	 */
	async clickFast(target: Locator, times: number, numbering: 'linux' | 'rising' = 'linux') {
		const box = await target.boundingBox();
		const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2, button: 'left' };
		// The events carry their own times, so the pause is free and no busy machine slows the clicks.
		const input = await this.page.context().newCDPSession(this.page);
		this.clickTime = Math.max(this.clickTime, Date.now() / 1000) + 0.55;
		for (let n = 0; n < times; n++) {
			const click = {
				...spot,
				timestamp: (this.clickTime += 0.01),
				clickCount: (numbering === 'linux' ? n % 3 : n) + 1,
			};
			await input.send('Input.dispatchMouseEvent', { ...click, type: 'mousePressed' });
			await input.send('Input.dispatchMouseEvent', { ...click, type: 'mouseReleased' });
		}
		await input.detach();
	}

	/** Cuts the network once the builder has had the time to fetch its on-demand code. */
	async goOffline(): Promise<void> {
		await this.page.waitForFunction(() => {
			const ends = (performance.getEntriesByType('resource') as PerformanceResourceTiming[]).map(
				({ responseEnd }) => responseEnd,
			);
			return performance.now() > Math.max(...ends) + 2200;
		});
		await this.page.context().setOffline(true);
	}

	/** Visible controls that are under 44 px either way. */
	smallTargets = () =>
		this.page
			.locator('kb-builder')
			.locator('button:visible, select:visible, input:visible')
			.evaluateAll((controls) =>
				controls
					.map((control) =>
						control.matches('[type=checkbox]') ? control.closest('label') : control,
					)
					.filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
					.map((control) => control.outerHTML),
			);

	sidewaysScroll = () =>
		this.page.evaluate(
			() => document.documentElement.scrollWidth - document.documentElement.clientWidth,
		);
}
