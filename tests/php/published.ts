import { phpLiteral } from '../support/site.ts';
import { getJson, SETTINGS } from './support.ts';

export const GAME = {
	...SETTINGS,
	features: { publishing: true },
	formats: [{ key: 'small', label: 'Small', budget: 10 }],
	sections: [
		{ key: 'hero', label: 'Hero', cards: 'tags:Hero', leads: true },
		{ key: 'troops', label: 'Troops' },
		{ key: 'maybe', label: 'Maybe', byChoice: true, uncounted: true },
	],
};
export const ROWS = [
	['grunt', 'Grunt', 2, 'Charges.', null],
	['warlord', 'Warlord', null, null, ['Hero']],
	['wolf', 'Wolf', 3, null, null],
];
export const ARMY = {
	database: 'main',
	title: 'Grunt rush',
	writeUp: 'Lead with [[Warlord]].',
	publicName: 'Red Baron',
	format: 'small',
	entries: [
		{ id: 'warlord', quantity: 1, placed: 'hero' },
		{ id: 'grunt', quantity: 4, placed: 'troops' },
		{ id: 'wolf', quantity: 2, section: 'maybe' },
	],
	leaders: ['warlord'],
};

/** What an owner, a moderator and a player do on a site. */
export function actorsOn(site) {
	const ids = {};
	async function own(method, route, body, as = 'subscriber') {
		ids[as] ??= await site.php(`echo get_user_by( 'login', ${phpLiteral(as)} )->ID;`);
		const query = `${route.includes('?') ? '&' : '?'}account=${ids[as]}`;
		return site.rest(method, `/kingdom-builder/v1/me/published${route}${query}`, body, { as });
	}
	return {
		ids,
		async setCards(changes = {}, rows = ROWS, columns = ['id', 'name', 'gold', 'text', 'tags']) {
			const { revision = null } = await getJson(
				`${site.url}/?kingdom_builder=current&database=main`,
			);
			const api = '/kingdom-builder/v1/databases/main';
			const { hash } = (await site.rest('POST', `${api}/chunks`, { rows })).body;
			const { status, body } = await site.rest('POST', `${api}/revisions`, {
				base: revision,
				settings: { ...GAME, ...changes },
				columns,
				chunks: [hash],
				marks: rows.map(([id]) => (id === 'warlord' ? 1 : 0)).join(''),
			});
			if (status !== 201) throw new Error(body.message);
		},
		choose: (needsApproval, roles = ['subscriber', 'editor']) =>
			site.rest('PUT', '/kingdom-builder/v1/publishing', { roles, needsApproval }),
		put: (changes = {}, army = 'first', as) => own('PUT', `/${army}`, { ...ARMY, ...changes }, as),
		list: (as) => own('GET', '?database=main', undefined, as),
		withdraw: (army = 'first', as) => own('DELETE', `/${army}?database=main`, undefined, as),
		setStatus: (id, status) =>
			site.php(`wp_set_current_user( 1 );
				wp_update_post( array( 'ID' => ${id}, 'post_status' => '${status}' ) );`),
	};
}
