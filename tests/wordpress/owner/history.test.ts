import { expect, it } from 'vitest';
import { deleteRevision, listRevisions } from '../../../core/publish/history.ts';
import { publish } from '../../../core/publish/index.ts';
import { PRESETS } from '../../../presets/index.ts';
import { axeViolations } from '../../support/browser.ts';
import { openTab } from '../../support/owner.ts';
import { ownerFixture } from './fixture.ts';

const owner = ownerFixture();
const gold = async () => (await owner.cards()).find(({ id }) => id === 'grunt').gold;

/** In season N a Grunt costs N. From the third there is an Archer too. */
function publishSeason(n, base) {
	const cards = [{ id: 'grunt', name: 'Grunt', gold: n }];
	if (n >= 3) cards.push({ id: 'archer', name: 'Archer', gold: 5 });
	const settings = PRESETS['legacys-allure'];
	return publish(owner.transport, { slug: 'cards', base, settings, cards, note: `Season ${n}.` });
}

async function openHistory(seasons) {
	const revisions = [null];
	for (let n = 1; n <= seasons; n++)
		revisions[n] = (await publishSeason(n, revisions[n - 1])).revision;
	const panel = await openTab(owner.page, owner.site, 'cards', 'History');
	const rows = panel.getByRole('list', { name: 'Revisions' }).getByRole('listitem');
	await rows.first().waitFor();
	const press = (n, name) =>
		rows
			.filter({ hasText: `Season ${n}.` })
			.getByRole('button', { name })
			.click();
	return { panel, rows, revisions, press };
}

it('lists revisions, compares any two, and sets how many to keep', async () => {
	const { page } = owner;
	const { panel, rows, revisions, press } = await openHistory(12);
	expect(await rows.count()).toBe(10);
	expect(await rows.first().innerText()).toMatch(
		/Live\s+Season 12\.\s+2 cards, by admin\s+Compare$/,
	);
	await panel.getByRole('button', { name: 'Show older' }).click();
	await panel.getByText('12 of 12 revisions').waitFor();
	expect(await axeViolations(page, '#kingdom_builder_admin')).toEqual([]);

	await press(1, 'Compare');
	const dialog = page.getByRole('dialog', { name: 'Compare revisions' });
	await dialog.getByText('1 → 12').waitFor();
	await dialog.getByText('1 added').waitFor();
	await dialog.getByLabel('From').selectOption(revisions[7]);
	await dialog.getByLabel('To', { exact: true }).selectOption(revisions[2]);
	await dialog.getByText('7 → 2').waitFor();
	await dialog.getByText('1 removed').waitFor();
	expect(await axeViolations(page, '.kb-comparison')).toEqual([]);
	await page.keyboard.press('Escape');

	await panel.getByLabel('Revisions to keep').fill('5');
	await panel.getByRole('button', { name: 'Save' }).click();
	await panel.getByText('Saved.').waitFor();
	expect((await listRevisions(owner.transport, 'cards')).keep).toBe(5);

	await page.setViewportSize({ width: 375, height: 700 });
	await expect
		.poll(() => page.evaluate(() => document.documentElement.scrollWidth))
		.toBeLessThanOrEqual(375);
});

it('rolls back in one click, undoes it, and never overwrites a revision it has not shown', async () => {
	const { panel, rows, press } = await openHistory(3);
	await press(1, 'Roll back');
	await rows.first().getByText('Rolled back to the revision of').waitFor();
	expect(await gold()).toBe(1);
	await panel.getByRole('button', { name: 'Undo' }).click();
	await expect.poll(() => rows.count()).toBe(5);
	expect(await gold()).toBe(3);

	await publishSeason(9, (await owner.summary()).revision);
	await press(2, 'Roll back');
	await panel.getByText('Someone else published in the meantime').waitFor();
	await rows.first().getByText('Season 9.').waitFor();
	owner.expectFailedRequests(409);
	expect(await gold()).toBe(9);
	await press(2, 'Roll back');
	await expect.poll(gold).toBe(2);
});

it('deletes a revision after asking, even one that someone else just deleted', async () => {
	const { page } = owner;
	const { rows, revisions, press } = await openHistory(3);
	await press(2, 'Delete');
	await page.getByRole('button', { name: 'Keep it' }).click();
	expect((await listRevisions(owner.transport, 'cards')).total).toBe(3);
	await press(2, 'Delete');
	await page.getByRole('button', { name: 'Delete for good' }).click();
	await expect.poll(() => rows.count()).toBe(2);
	expect(await page.locator(':focus').innerText()).toContain('was deleted');

	await deleteRevision(owner.transport, 'cards', revisions[1]);
	await press(1, 'Delete');
	await page.getByRole('button', { name: 'Delete for good' }).click();
	await expect.poll(() => rows.count()).toBe(1);
	owner.expectFailedRequests(404);
	expect([await rows.getByRole('button').count(), await gold()]).toEqual([0, 3]);
});
