import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { installDemo } from '../../demo/install.ts';
import { standIn } from '../testing/stand-in.ts';

it('installs the demo with the community’s switches off, or as the owner had them', async () => {
	const site = standIn();
	const csv = readFileSync(new URL('../../demo/cards.csv', import.meta.url));
	const source = { csv, pluginUrl: 'https://game.test/plugin/', homeUrl: 'https://game.test/' };
	const install = async () => (await installDemo(site.transport, source)).settings.features;
	expect(await install()).toEqual({ proxies: true, tabletop: true });
	await site.seed([{ id: 'a', name: 'A' }], {
		slug: 'demo',
		demo: true,
		features: { accounts: true },
	});
	expect(await install()).toEqual({ proxies: true, tabletop: true, accounts: true });
});
