import { expect, it } from 'vitest';
import { deleteRevision, listRevisions } from '../../../core/publish/history.ts';
import { axeViolations } from '../../support/browser.ts';
import { openTab } from '../../support/owner.ts';
import { ownerFixture } from './fixture.ts';

const owner = ownerFixture();
const gold = async () => (await owner.cards()).find(({ id }) => id === 'grunt').gold;

/** In season N a Grunt costs N. From the third there is an Archer too. */
async function publishSeason(n, base) {
	const cards = [{ id: 'grunt', name: 'Grunt', gold: n }];
	if (n >= 3) cards.push({ id: 'archer', name: 'Archer', gold: 5 });
	return (await owner.seed(cards, { base, note: `Season ${n}.` })).revision;
}

it('compares, rolls back and deletes revisions while someone else changes them', async () => {
	const { page, site } = owner;
	const revisions = [null];
	for (let n = 1; n <= 11; n++) revisions[n] = await publishSeason(n, revisions[n - 1]);
	const panel = await openTab(page, site, 'cards', 'History');
	const rows = page.locator('.kb-revisions > li');
	const season = (n) => rows.filter({ hasText: `Season ${n}.` });
	const press = (n, name) => season(n).getByRole('button', { name }).click();
	await panel.getByRole('button', { name: 'Show older' }).click();
	await panel.getByText('11 of 11 revisions').waitFor();
	expect(await rows.first().innerText()).toMatch(/Live\s+Season 11\.\s+2 cards, by admin/);
	await owner.expectUsableAtEveryWidth();

	await press(1, 'Compare');
	await page.getByRole('dialog', { name: 'Compare revisions' }).getByText('1 → 11').waitFor();
	expect(await axeViolations(page, '.kb-comparison')).toEqual([]);
	await page.keyboard.press('Escape');

	await publishSeason(12, revisions[11]);
	await press(2, 'Roll back');
	await panel.getByText('Someone else published in the meantime').waitFor();
	await season(12).waitFor();
	expect(await gold()).toBe(12);
	await press(2, 'Roll back');
	await rows.first().getByText('Rolled back to the revision of').waitFor();
	expect(await gold()).toBe(2);

	await deleteRevision(owner.transport, 'cards', revisions[10]);
	for (const n of [10, 9]) {
		await press(n, 'Delete');
		await page.getByRole('button', { name: 'Delete for good' }).click();
		await season(n).waitFor({ state: 'detached' });
		expect(await page.locator(':focus').innerText()).toContain('was deleted');
	}
	owner.expectFailedRequests(409, 404);

	await panel.getByLabel('Revisions to keep').fill('5');
	await panel.getByRole('button', { name: 'Save' }).click();
	await panel.getByText('Saved.').waitFor();
	expect(await listRevisions(owner.transport, 'cards')).toMatchObject({ keep: 5, total: 11 });
});
