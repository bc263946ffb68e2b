import { expect, it } from 'vitest';
import { eventually, hostPage, screenFixture } from '../testing/screen.tsx';
import { card } from '../../core/testing/cards.ts';

const { site, screen } = screenFixture();
const policy = (keys, needsApproval) => ({
	roles: ['Editor', 'Subscriber'].map((name) => ({
		key: name.toLowerCase(),
		name,
		canPublish: keys.includes(name.toLowerCase()),
	})),
	needsApproval,
});

it('switches publishing on, says who may, and makes a gallery', async () => {
	await site.seed([card('Grunt')]);
	await screen.open('settings');
	expect(screen.text()).not.toMatch(/cannot register|Who may publish/);
	site.once(/GET \/publishing/, () => policy(['editor'], true));
	await screen.tick('Published armies');
	await screen.sees(/Visitors cannot register.*“Subscriber”, which may not publish/);

	site.once(/PUT \/publishing/, ({ roles, needsApproval }) => policy(roles, needsApproval));
	await screen.tick('Subscriber');
	await screen.sees('Saved.');
	expect(['Editor', 'Subscriber'].map((name) => screen.control(name).checked)).toEqual([
		true,
		true,
	]);
	site.once(/PUT \/publishing/, hostPage(403));
	await screen.tick('Armies wait for approval', false);
	await screen.sees('That was not saved.');
	expect(screen.control('Armies wait for approval').checked).toBe(true);

	const another = [
		{
			id: 1,
			link: '/other',
			content: { raw: '<!-- wp:kingdom-builder/gallery {"database":"other"} /-->' },
		},
	];
	let made;
	// It looks on showing, and again on the press.
	site.once(/GET \/wp\/v2\/pages/, () => another);
	site.once(/GET \/wp\/v2\/pages/, () => another);
	site.once(/POST \/wp\/v2\/pages/, (body) => ({ ...(made = body), id: 2, link: '/gallery' }));
	await screen.save();
	await screen.press('Create a gallery page');
	await eventually(() => expect(screen.button('View the gallery').pathname).toBe('/gallery'));
	expect(made.content).toBe('<!-- wp:kingdom-builder/gallery {"database":"cards"} /-->');
	expect(site.summary().settings.features).toEqual({ publishing: true });
});
