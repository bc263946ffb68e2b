import { describe, expect, it } from 'vitest';
import limits from '../../core/shared/limits.json' with { type: 'json' };
import { useSite } from './support.ts';

const site = useSite();
const SCREEN = 'admin.php?page=kingdom_builder';
const ROLE_PLAYING = `${SCREEN}_role_playing`;

async function open(path, user = 'admin') {
	const cookie = await site.php(`$id = get_user_by( 'login', '${user}' )->ID;
		echo AUTH_COOKIE, '=', rawurlencode( wp_generate_auth_cookie( $id, time() + 600 ) ), '; ';
		echo LOGGED_IN_COOKIE, '=', rawurlencode( wp_generate_auth_cookie( $id, time() + 600, 'logged_in' ) );`);
	const response = await fetch(`${site.url}/wp-admin/${path}`, { headers: { cookie } });
	return { status: response.status, html: await response.text() };
}

function configBefore(script, html) {
	expect(html).toContain(`/build/${script}?ver=v7`);
	const before = html.split(`/build/${script}?ver=v7`)[0];
	return JSON.parse(before.match(/window\.kingdomBuilder = (.*);/)[1]);
}

describe('the owner’s screen', () => {
	it('has its mount point, assets and configuration', async () => {
		site.limit({ cards: 7 });
		const { html } = await open(SCREEN);
		expect(html).toContain(
			'<h1>Kingdom Builder</h1><div id="kingdom_builder_admin" data-page="cards"></div>',
		);
		expect(html).toMatch(/wp-components.*build\/admin\.css/s);
		const pluginUrl = `${site.url}/wp-content/plugins/kingdom-builder/`;
		expect(configBefore('admin.js', html)).toEqual({
			translations: { locale: 'en-US', strings: {}, plurals: {} },
			limits: { ...limits, cards: 7 },
			reference: { enabled: false, viewUrl: `${pluginUrl}build/reference.js` },
			spellbook: false,
			pluginUrl,
			adminUrl: `${site.url}/wp-admin/${SCREEN}`,
			rolePlayingUrl: `${site.url}/wp-admin/${ROLE_PLAYING}`,
			newPageUrl: `${site.url}/wp-admin/post-new.php?post_type=page`,
			viewUrl: `${pluginUrl}build/view.js?ver=v7`,
			homeUrl: `${site.url}/`,
			canWrite: true,
			registration: {
				isNetwork: false,
				isOpen: false,
				role: 'subscriber',
				settingsUrl: `${site.url}/wp-admin/options-general.php#users_can_register`,
			},
			defaults: {},
		});
	});

	it('turns round for a right-to-left language', async () => {
		site.customize(`$GLOBALS['text_direction'] = 'rtl';`);
		expect((await open(SCREEN)).html).toContain('build/admin-rtl.css');
	});

	it.each([SCREEN, ROLE_PLAYING])('opens %s for those with the capability alone', async (page) => {
		expect((await open(page, 'editor')).status).toBe(403);
		site.customize(`add_filter( 'kingdom_builder_capability', fn() => 'edit_pages' );`);
		const { html } = await open(page, 'editor');
		expect(html.match(/id="kingdom_builder_admin"/g)).toHaveLength(1);
		expect(configBefore('admin.js', html).canWrite).toBe(true);
	});

	it('is linked from the plugins list, which loads nothing of ours', async () => {
		const { html } = await open('plugins.php');
		expect(html).toContain(`${SCREEN}">Settings</a>`);
		expect(html).not.toMatch(/kingdom-builder\/build|not been built/);
	});
});

it('gives the block editor its script, styles and configuration', async () => {
	const { html } = await open('post-new.php?post_type=page', 'editor');
	expect(configBefore('editor.js', html).canWrite).toBe(false);
	const frame = JSON.parse(html.match(/"__unstableResolvedAssets":\{"styles":(".*?[^\\]")/)[1]);
	expect(frame).toContain('build/block.css');
	expect(frame).toContain('build/editor.css');
});

it('explains a checkout that was not built, and still serves pages', async () => {
	site.remove('plugins/kingdom-builder/build');
	expect((await open(SCREEN)).html).toContain('scripts have not been built');
	expect((await open('post-new.php')).status).toBe(200);
	const page = await fetch(await site.createPage('<!-- wp:kingdom-builder/builder /-->'));
	expect(await page.text()).toContain('<kb-builder>');
});
