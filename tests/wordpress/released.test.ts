import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { listRevisions, rollBack } from '../../core/publish/history.ts';
import { getDatabase, loadCards } from '../../core/publish/index.ts';
import { loadRecipe } from '../../core/revise/index.ts';
import { copyPlugin } from '../../tools/package/files.ts';
import { BLOCK, newPlayer, transportOf } from '../support/player.ts';
import { hasNative, phpLiteral, startSite } from '../support/site.ts';
import { useBrowser } from '../support/visits.ts';

/**
 * Version 0.1.0 wrote all of this data. Its owner uploaded 64 cards, raised Grunt's cost, renamed
 * Archer and deleted Spy. Its player shared an army, added the archer, and lost the page just after
 * adding a third Grunt.
 */
const frozen = (name) =>
	readFileSync(new URL(`../fixtures/released-0.1.0/${name}`, import.meta.url), 'utf8');
const { link, ...saved } = JSON.parse(frozen('browser.json'));
const MILITIA = Array.from({ length: 60 }, (_, n) => [
	`Militia ${n + 1}`,
	(n % 5) + 1,
	`Guards the gate of tower ${n + 1} against all who come by night.`,
]);

const { browser, watch } = await useBrowser();

async function restoreBrowser({ records, localStorage: notes }) {
	Object.assign(localStorage, notes);
	const opening = indexedDB.open('kingdom-builder');
	opening.onupgradeneeded = () => {
		const store = opening.result.createObjectStore('records');
		for (const { key, value } of records) store.put(value, key);
	};
	await new Promise((resolve) => (opening.onsuccess = resolve));
	opening.result.close();
}

describe.skipIf(!hasNative)('what the released version stored', () => {
	let site, transport, page;
	beforeAll(async () => {
		site = await startSite({ plugin: 'none' });
		transport = transportOf(site);
		page = await site.createPage(BLOCK);
		// As after an update, which runs no activation hook.
		await site.php(`
			foreach ( array_filter( explode( ";\\n", ${phpLiteral(frozen('tables.sql'))} ) ) as $statement ) {
				$wpdb->query( $statement );
			}
			update_option( 'kingdom_builder_schema', 2 );
			update_option( 'active_plugins', array( 'kingdom-builder/plugin.php' ) );`);
		copyPlugin(site.dir);
	});
	afterAll(async () => {
		const log = site.debugLog();
		await site.stop();
		expect(log).toBe('');
	});

	it('gives the player their army, with the change that was still on its way, once', async () => {
		const player = watch(await newPlayer(browser));
		await player.page.goto(`${site.url}/?kingdom_builder=current`);
		await player.page.evaluate(restoreBrowser, saved);
		const army = ['1 Argog', '3 Grunt', '3 Militia 2', '1 Élan Archer'];
		await player.open(page);
		await expect.poll(player.army).toEqual(army);
		expect(await player.total()).toBe('15 / 80');
		await player.reload();
		await expect.poll(player.army).toEqual(army);
		await player.button(/^Undo/).click();
		await expect.poll(player.army).toEqual(army.with(1, '2 Grunt'));
	});

	it('opens the share link', async () => {
		const friend = await watch(await newPlayer(browser)).open(page + link);
		await friend.button(/^Save/).click();
		await expect.poll(friend.army).toEqual(['1 Argog', '2 Grunt', '3 Militia 2']);
	});

	it('keeps the cards, the choices and the history through the clean-up, and rolls back', async () => {
		await site.php(`do_action( 'kingdom_builder_cleanup' );`);
		const summary = await getDatabase(transport, 'cards');
		const shown = async (revision) =>
			(await loadCards(revision)).map(({ name, gold, text }) => [name, gold, text]);
		const archer = ['Élan Archer', 3, 'Shoots 🏹 “first”'];
		const hero = ['Argog', null, null];
		expect(await shown(summary)).toEqual([hero, archer, ['Grunt', 2, null], ...MILITIA]);
		expect((await loadCards(summary))[1]).toMatchObject({ id: 'archer', _aliases: ['Archer'] });
		expect(summary.settings).toMatchObject({ budget: 80, withdrawn: ['spy'] });
		expect((await loadRecipe(transport, 'cards')).url).toBe('https://cards.example/sheet.csv');

		const { revisions, keep } = await listRevisions(transport, 'cards');
		expect([revisions.map(({ count }) => count), keep]).toEqual([[63, 64, 64, 64], 7]);
		const back = { slug: 'cards', base: summary.revision, revision: revisions[3].revision };
		expect(await shown(await rollBack(transport, back))).toEqual([
			archer.with(0, 'Archer'),
			hero,
			['Grunt', 1, null],
			...MILITIA,
			['Spy', 1, null],
		]);
	});
});
