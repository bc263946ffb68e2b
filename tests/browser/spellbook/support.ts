import { blankParty } from '../../../core/spellbook/party.ts';
import { collectErrors } from '../../support/browser.ts';

const SMALL_SCREEN = { viewport: { width: 800, height: 600 } };

/** A visitor with a browser profile of their own, by default on the smallest desktop screen. */
export class Visitor {
	constructor(page) {
		this.page = page;
		this.errors = collectErrors(page);
		this.dialog = page.getByRole('dialog');
	}

	static async create(browser, options = SMALL_SCREEN) {
		const context = await browser.newContext(options);
		context.setDefaultTimeout(15_000);
		return new Visitor(await context.newPage());
	}

	/** On any page of the site, stores characters as an earlier visit would have. */
	async seed(database, seeded) {
		const party = { ...blankParty(), characters: seeded.map(({ character }) => character) };
		await this.page.evaluate(
			([key, value]) =>
				new Promise((resolve) => {
					const request = indexedDB.open('kingdom-builder');
					request.onupgradeneeded = () =>
						request.result.createObjectStore('records').put(value, key);
					request.onsuccess = () => resolve(request.result.close());
				}),
			[['/', database, `characters-${seeded[0].rules.key}`, 'all'], party],
		);
	}

	async open(url) {
		await this.page.goto(url);
		await this.page.locator('kb-spellbook .layout').waitFor();
		return this;
	}

	/** Within the dialog if one is open, and otherwise anywhere but in the list of all spells. */
	async press(name) {
		const within = (await this.dialog.count())
			? this.dialog
			: this.page.locator('.top, .sheets, .foot, .pane-top, .pane-foot');
		await within.getByRole('button', { name, exact: true }).first().click();
	}

	/** Finds a spell in the list, and presses its button. */
	async pick(verb, name) {
		await this.page.getByRole('searchbox').fill(name);
		// Otherwise quick presses at one spot are one gesture, which all means the first row.
		await this.page.getByRole('grid').dispatchEvent('wheel');
		await this.page
			.locator('kb-card-list')
			.getByRole('button', { name: `${verb} ${name}`, exact: true })
			.click();
	}

	tab = (name) => this.page.getByRole('tab', { name }).click();

	field = (label) => this.dialog.getByLabel(label, { exact: true });

	async fill(values) {
		for (const [label, value] of Object.entries(values)) {
			const field = this.field(label);
			if (typeof value === 'boolean') await field.setChecked(value);
			else if (await field.evaluate((element) => element.matches('select')))
				await field.selectOption({ label: value });
			else await field.fill(String(value));
		}
	}

	escape = async () => {
		await this.page.keyboard.press('Escape');
		await this.page.locator('dialog').waitFor({ state: 'detached' });
	};

	texts = async (selector) =>
		(await this.page.locator(selector).allTextContents()).map((text) =>
			text.replace(/\s+/g, ' ').trim(),
		);

	text = async (selector) => (await this.texts(selector)).join(' ').trim();

	names = () => this.texts('#tab .spell .title');

	rows = () => this.texts('#tab .spell .about');

	books = () => this.texts('.spine');

	async switchTo(name) {
		await this.page.locator('.who').click();
		await this.press(name);
	}

	async download(name) {
		const [file] = await Promise.all([this.page.waitForEvent('download'), this.press(name)]);
		return file.path();
	}
}
