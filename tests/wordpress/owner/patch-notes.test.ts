import { expect, it } from 'vitest';
import { axeViolations } from '../../support/browser.ts';
import { openTab } from '../../support/owner.ts';
import { savePage } from './editing.ts';
import { ownerFixture } from './fixture.ts';

const owner = ownerFixture();
const BLOCK = '.wp-block-kingdom-builder-patch-notes';

it('goes from History to a published post, naming a withdrawn card only if asked', async () => {
	const { page, site } = owner;
	const grunt = { id: 'grunt', name: 'Grunt', gold: 1 };
	const { revision: base } = await owner.seed([grunt, { id: 'ogre', name: 'Ogre', gold: 5 }]);
	await owner.seed([{ ...grunt, gold: 2 }], { base, withdrawn: ['ogre'] });

	let panel = await openTab(page, site, 'cards', 'History');
	await panel.getByRole('button', { name: 'Patch notes' }).click();
	const canvas = page.frameLocator('[name=editor-canvas]');
	await canvas.getByText('1 changed').waitFor();
	await page.goto(await savePage(page));
	expect(await page.locator(`${BLOCK} li`).allTextContents()).toEqual(['GruntGold was 1 now 2']);
	expect(await axeViolations(page, BLOCK)).toEqual([]);

	panel = await openTab(page, site, 'cards', 'History');
	await panel.getByRole('button', { name: 'Compare' }).first().click();
	await page.getByLabel('Name 1 card that was deleted by hand').check();
	await page.getByRole('button', { name: 'Write patch notes' }).click();
	await canvas.getByText('Ogre').waitFor();
	await page.goto('about:blank');
});
