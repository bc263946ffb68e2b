import { join } from 'node:path';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { CACHE } from '../../tools/paths.ts';
import { writeWhole } from '../../tools/write-file.ts';
import { firefox } from '../support/browsers/firefox.ts';
import { tourist } from '../support/browsers/tourist.ts';
import { webkit } from '../support/browsers/webkit.ts';
import { CSV } from '../support/cards.ts';
import { BLOCK, publishCsv } from '../support/player.ts';
import { startStaticSite } from '../support/static/site.ts';

/** Neither driver hands over the console. */
const RECORD_ERRORS = `<script>
	window.errors = [];
	for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation'])
		addEventListener(type, (event) => errors.push(type + ' ' + (event.message ?? event.reason ?? event.sourceFile)));
</script>`;

const site = await startStaticSite();
afterAll(site.stop);
await publishCsv(site, CSV, 'cards', { features: { proxies: true } });
const address = site.alteredPage(BLOCK, (html) => html.replace('<title>', `${RECORD_ERRORS}$&`));

it.for([firefox, webkit])(
	'takes a player’s journey in $name',
	async ({ name, missing, start }, { skip }) => {
		skip(!!missing, `Install Debian’s ${missing}.`);
		const driver = await start();
		onTestFinished(async ({ task }) => {
			try {
				if (task.result.state === 'fail')
					writeWhole(join(CACHE, `${name}.png`), await driver.screenshot());
			} finally {
				await driver.stop();
			}
		});
		const { look, texts, click, press, sees } = tourist(driver);
		const hasTotal = (total) =>
			sees('.counter .figure').toEqual([expect.stringMatching(`^${total} /`)]);
		const hasNoErrors = async () => expect(await driver.evaluate('errors')).toEqual([]);

		// Filter and build, while no chunk can be had.
		site.hooks.intercept = ({ pathname }) => (pathname.includes('/chunks/') ? [503] : undefined);
		await driver.goto(address);
		// With a light accent, WebKit would draw it black.
		const accents = (boxes) => boxes.map((box) => getComputedStyle(box).accentColor);
		await expect.poll(() => look('[type=checkbox]', accents)).toEqual(['auto']);
		await click('[type=search]');
		await driver.type('faction:gath gold<=2');
		await sees('[data-id] bdi').toEqual(['Grunt']);
		await press('Add Grunt');
		await hasTotal(2);
		await press('Add Grunt');
		await hasTotal(4);

		// What failed is fetched again, with no reload.
		await press('More');
		await sees('.troubles .gist').toContainEqual(
			expect.stringMatching(/^This part of the builder/),
		);
		site.hooks.intercept = undefined;
		// A press may join a request that was already refused, so it is repeated as the message asks.
		await expect
			.poll(async () => {
				await look('button', ([more]) => more.click(), 'More');
				return look('button', (found) => found.length, 'Charts');
			})
			.toBe(1);
		await press('Charts');
		await sees('h3').toContain('Cost curve');
		await hasNoErrors();

		await driver.goto('about:blank');
		await driver.goto(address);
		await hasTotal(4);

		// To read the clipboard, these browsers would show a prompt that no driver can answer.
		await driver.evaluate('void (navigator.clipboard.readText = undefined)');
		await press('Import');
		await click('textarea');
		await driver.type('1 Knight');
		await press('Add to the army');
		await hasTotal(14);
		await press('Export');
		await sees('p').toContainEqual(expect.stringContaining('Copied 3 cards to the clipboard.'));
		await press('Add Archer');
		await hasTotal(17);
		await press('Import');
		await click('textarea');
		await driver.paste();
		await sees('textarea').toEqual(['2 Grunt\n1 Knight']);
		await press('Replace the army');
		await hasTotal(14);

		await press('Share');
		await sees('#link').toEqual([expect.stringContaining('#army=')]);
		const [link] = await texts('#link');
		await press('Close', 'Add Archer');
		await hasTotal(17);
		await hasNoErrors();
		await driver.goto('about:blank');
		await driver.goto(link);
		await press('Save as a new army');
		await hasTotal(14);

		// No driver can close the print dialog, so this ends with what it would be given.
		await driver.evaluate('void (window.print = () => (window.printed = true))');
		await press('More', 'Print', 'Print the army sheet');
		expect(await driver.evaluate('window.printed')).toBe(true);
		await look('select:has([value=proxies])', ([menu]) => {
			menu.value = 'proxies';
			menu.dispatchEvent(new Event('change'));
		});
		const inMillimetres = (cards) =>
			cards
				.filter((card) => card.getRootNode().host.matches('kb-printout'))
				.map((card) =>
					[card.offsetWidth, card.offsetHeight].map((side) => Math.round((side * 25.4) / 96)),
				);
		await expect.poll(() => look('.proxy', inMillimetres)).toEqual(Array(3).fill([63, 88]));
		await hasNoErrors();
	},
);
