import { openEditor } from '../../support/owner.ts';

/** Opens the editor on a new draft, and returns its canvas. */
export async function editDraft(page, site, content) {
	const { body } = await site.rest('POST', '/wp/v2/pages', { title: 'Draft', content });
	return openEditor(page, site, body.id);
}

/** Puts other blocks in the open editor, which takes seconds to load again. */
export const replaceBlocks = (page, content) =>
	page.evaluate((markup) => {
		const { blocks, data } = window.wp;
		return data.dispatch('core/block-editor').resetBlocks(blocks.parse(markup));
	}, content);

export const postContent = (page) =>
	page.evaluate(() => window.wp.data.select('core/editor').getEditedPostContent());

/** Publishes or updates the page without the editor's panels, and returns its address. */
export const savePage = (page) =>
	page.evaluate(async () => {
		const { dispatch, select } = window.wp.data;
		dispatch('core/editor').editPost({ status: 'publish' });
		await dispatch('core/editor').savePost();
		return select('core/editor').getCurrentPost().link;
	});

export async function openBlockSettings(page) {
	const toggle = page.getByRole('button', { name: 'Settings', exact: true });
	if ((await toggle.getAttribute('aria-pressed')) !== 'true') await toggle.click();
	await page.getByRole('tab', { name: 'Block', exact: true }).click();
	return page.locator('.block-editor-block-inspector');
}

export const offersBlock = (page, name) =>
	page.evaluate((block) => window.wp.blocks.hasBlockSupport(block, 'inserter', true), name);
