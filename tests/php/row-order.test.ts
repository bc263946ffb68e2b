import { afterAll, expect, it } from 'vitest';
import { readSpreadsheet } from '../../core/intake/index.ts';
import { addCard, changeCard, deleteCard } from '../../core/publish/cards.ts';
import { listDatabases, publish } from '../../core/publish/index.ts';
import { ROLL_TABLE } from '../../presets/reference/index.ts';
import { transportOf } from '../support/player.ts';
import { startSite } from '../support/site.ts';

const site = await startSite();
afterAll(() => site.stop());
const api = transportOf(site);
const orderOf = async (slug) =>
	(await listDatabases(api)).find(({ database }) => database === slug).settings.rowOrder;

it('keeps a roll table’s order as rows are added, renamed and deleted', async () => {
	const csv = Buffer.from('Outcome\nSun\nFog\nRain');
	const { settings, cards } = await readSpreadsheet(csv, { settings: ROLL_TABLE });
	await publish(api, { slug: 'sky', base: null, settings, cards });
	for (const name of ['Wind', 'Ash']) await addCard(api, 'sky', { name });
	await changeCard(api, 'sky', 'sun', { name: 'Blaze' });
	await deleteCard(api, 'sky', 'fog');
	expect(await orderOf('sky')).toEqual(['sun', 'rain', 'wind', 'ash']);

	await publish(api, { slug: 'empty', base: null, settings: ROLL_TABLE, cards: [] });
	await publish(api, { slug: 'older', base: null, settings: ROLL_TABLE, cards });
	for (const slug of ['empty', 'older'])
		for (const name of ['Wind', 'Ash']) await addCard(api, slug, { name });
	expect([await orderOf('empty'), await orderOf('older')]).toEqual([['wind', 'ash'], undefined]);
	expect(site.debugLog()).toBe('');
});
