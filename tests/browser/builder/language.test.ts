import { afterAll, expect, it } from 'vitest';
import { axeViolations } from '../../support/browser.ts';
import { BLOCK, newPlayer, PHONE, publishCsv } from '../../support/player.ts';
import { startStaticSite } from '../../support/static/site.ts';
import { useBrowser } from '../../support/visits.ts';

/** The game has no Latin letter, so any on the screen is ours. */
const CSV = `الاسم,الذهب,النوع
أمير,0,بطل
فارس,10,وحدة
رامٍ,3,وحدة
كشاف,1,وحدة`;
const GAME = {
	title: 'ممالك',
	fields: [
		{ key: 'name', label: 'الاسم', type: 'text' },
		{ key: 'gold', label: 'الذهب', type: 'number', column: true },
		{ key: 'type', label: 'النوع', type: 'choice', column: true },
	],
	nullLabel: '–',
	formats: [
		{ key: 'kingdom', label: 'مملكة', budget: 160 },
		{ key: 'army', label: 'كتيبة', budget: 80, draftedFrom: 'kingdom' },
	],
	leader: [{ field: 'type', values: ['بطل'] }],
	rules: [{ type: 'exactly', amount: 1, where: [{ field: 'type', values: ['بطل'] }] }],
	features: { proxies: true, tabletop: true },
};

/** Names of products, formats and papers, and what is printed on the keys. */
const KEPT_IN_LATIN =
	/Tabletop Simulator|Saves\/Saved Objects|Page (Up|Down)|\b(CSV|QR|A4|Letter|Ctrl|Shift|Esc|Home|End|Del|Backspace|Enter|[YZ])\b/g;

const { browser, watch } = await useBrowser();
const site = await startStaticSite({ locale: 'ar' });
afterAll(site.stop);
await publishCsv(site, CSV, 'cards', GAME);
const url = await site.createPage(BLOCK);

let player;
const visit = async (options?) => (player = watch(await newPlayer(browser, options))).open(url);

/** Every text and spoken label in the builder, shown or not, that has Latin letters. */
async function english() {
	const texts = await player.page
		.locator('kb-builder *, kb-printout *')
		.evaluateAll((elements) =>
			elements
				.filter((element) => !element.matches('style, script'))
				.flatMap((element) => [
					...[...element.childNodes, ...(element.shadowRoot?.childNodes ?? [])]
						.filter((node) => node instanceof Text)
						.map((node) => node.data),
					...['aria-label', 'title', 'placeholder', 'alt'].map(
						(name) => element.getAttribute(name) ?? '',
					),
				]),
		);
	expect(texts).toContain('استيراد');
	return texts.filter((text) => /[a-z]/i.test(text.replace(KEPT_IN_LATIN, '')));
}

/** axe is slow and has read these screens in English, so it reads only the desktop. */
async function expectSound(place) {
	const isPhone = player.page.viewportSize().width === PHONE.viewport.width;
	const dialogScroll = await player.page
		.locator('dialog[open]')
		.evaluateAll((open) => open.reduce((sum, box) => sum + box.scrollWidth - box.clientWidth, 0));
	const found = {
		english: await english(),
		axe: isPhone ? [] : await axeViolations(player.page, 'kb-builder'),
		sideways: (await player.sidewaysScroll()) + dialogScroll,
	};
	expect.soft(found, place).toEqual({ english: [], axe: [], sideways: 0 });
}

it('counts cards in each of Arabic’s six plural forms', async () => {
	const { page } = await visit();
	// Whether Arabic has Western digits depends on the browser's version.
	const size = async () =>
		(await page.locator('kb-army .size').innerText()).replace(/[٠-٩]/g, (digit) =>
			String('٠١٢٣٤٥٦٧٨٩'.indexOf(digit)),
		);
	expect(await size()).toBe('لا بطاقات');
	for (const [count, words] of [
		[1, 'بطاقة واحدة'],
		[2, 'بطاقتان'],
		[10, '10 بطاقات'],
		[12, '12 بطاقة'],
		[102, '102 بطاقة'],
		[103, '103 بطاقات'],
	]) {
		const list = count > 99 ? `99 كشاف\n${count - 99} رامٍ` : `${count} كشاف`;
		await player.button('استيراد').click();
		await page.getByRole('dialog').getByRole('textbox').fill(list);
		await player.button(/استبدال الجيش|استيراد القائمة/).click();
		await expect.poll(size).toBe(words);
	}
});

it.each([
	['a desktop', {}],
	['a phone', PHONE],
])('is in Arabic and runs right to left on %s, dialogs included', async (_, device) => {
	const { page } = await visit(device);
	const add = player.button('إضافة فارس', 'kb-card-list');
	const name = player.row('فارس').locator('bdi');
	expect((await add.boundingBox()).x).toBeLessThan((await name.boundingBox()).x);
	await add.click();
	await page.getByRole('searchbox').fill('gold:1..10 -type:بطل ');
	await expect.poll(player.cards).toHaveLength(3);
	for (const view of ['جدول', 'شبكة الصور', 'قائمة']) {
		await player.button(view, 'kb-card-list').click();
		await expectSound(view);
	}
	await player.button('مسح المرشّحات').click();

	if (device === PHONE) await page.getByRole('tab', { name: /الجيش/ }).click();
	await page.locator('kb-army .broken summary').first().click();
	await page.locator('kb-army .warnings li').waitFor();
	await expectSound('army');
	// On a phone, open warnings take the place of the tools.
	await page.locator('kb-army .broken summary').first().click();
	const inspect = async (dialog) => {
		await page.locator(`dialog[open] ${dialog}`).waitFor();
		await expectSound(dialog);
		await player.button('إغلاق', 'dialog[open]').click();
	};
	for (const [opener, dialog] of [
		[player.button('استيراد'), 'textarea'],
		[player.button('المزيد'), 'kb-menu-panel'],
		[player.button('إنفاق الباقي'), 'kb-spend-panel li >> nth=0'],
		[page.getByTitle('جيوشك'), 'kb-library-panel'],
	]) {
		await opener.click();
		await inspect(dialog);
	}
	await player.button('استيراد').click();
	await page.getByRole('dialog').getByRole('textbox').fill('// مع أمير\n// قائمتي\n2 كشاف\n1 تنين');
	await player.button('إضافة إلى الجيش').click();
	await page.locator('kb-army .report').click();
	await inspect('kb-report-panel');
	for (const [item, panel] of Object.entries({
		'الاسم والملاحظات': 'details',
		مشاركة: 'share',
		تنزيل: 'files',
		طباعة: 'print',
		'الرسوم البيانية': 'charts',
		...(device !== PHONE && { المفاتيح: 'keys' }),
	})) {
		await player.button('المزيد').click();
		await player.button(item, 'dialog').click();
		await inspect(`kb-${panel}-panel`);
	}
});
