import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { beforeAll, describe, expect, it } from 'vitest';
import { publish } from '../../core/publish/index.ts';
import { PRESETS } from '../../presets/index.ts';
import { BLOCK, transportOf } from '../support/player.ts';
import { checkTestSite } from '../support/site-checks.ts';
import { freshZip } from '../support/zip.ts';
import { expectFilterCases } from './filter-cases.ts';
import { openFrozen } from './frozen.ts';
import {
	API,
	AWKWARD,
	card,
	getJson,
	getText,
	publishInPhp,
	readBuilder,
	statusOf,
	useSite,
} from './support.ts';

// One site serves this whole file, since it takes long to boot.
describe('the zip on the oldest PHP', () => {
	const site = useSite({ kind: 'embedded', php: '7.4', subdirectory: true, plugin: 'none' });
	let zip;

	beforeAll(async () => {
		zip = readFileSync(await freshZip());
		writeFileSync(join(site.dir, 'upload.zip'), zip);
		const activation = await site.php(`
			require_once ABSPATH . 'wp-admin/includes/class-wp-upgrader.php';
			( new Plugin_Upgrader( new Automatic_Upgrader_Skin() ) )->install( ABSPATH . 'upload.zip' );
			echo wp_json_encode( activate_plugin( 'kingdom-builder/plugin.php' ) );`);
		expect(activation).toBe('null');
	});

	// This catches newer syntax on paths that no test takes.
	it('has only files that PHP 7.4 can parse', async () => {
		const parsed = await site.php(`echo PHP_MAJOR_VERSION, PHP_MINOR_VERSION;
			$folder = new RecursiveDirectoryIterator( WP_PLUGIN_DIR . '/kingdom-builder' );
			foreach ( new RegexIterator( new RecursiveIteratorIterator( $folder ), '/\\.php$/' ) as $file ) {
				token_get_all( file_get_contents( $file ), TOKEN_PARSE );
				echo '.';
			}`);
		const files = Object.keys(unzipSync(zip)).filter((path) => path.endsWith('.php'));
		expect(parsed).toBe(`74${'.'.repeat(files.length)}`);
	});

	it('publishes a game and renders it', async () => {
		const { cardsUrl } = await publish(transportOf(site), {
			slug: 'cards',
			base: null,
			settings: PRESETS['legacys-allure'],
			cards: [
				{ id: 'grunt', name: 'Grunt', gold: 2 },
				{ id: 'archer', name: 'Archer', gold: 3 },
			],
		});
		const payload = await getJson(new URL(cardsUrl, site.url));
		expect(payload.chunks.flat().map(([id]) => id)).toEqual(['archer', 'grunt']);
		const html = await getText(await site.createPage(BLOCK));
		expect(html).toMatch(/<kb-builder.*<li>Archer<\/li><li>Grunt<\/li>.*<\/kb-builder>/);
		expect(html).toContain('kingdom-builder/build/view.js');
		await site.empty();
	});

	it('runs every kind of statement on PHP 7.4 and SQLite', async () => {
		const rows = AWKWARD.map((text, n) => card(`${n}`, text).with(1, text));
		const slow = await site.prepare('game', [[card('slow')]]);
		const fast = await site.prepare('game', [[card('fast')]]);
		const statuses = await site.stage(`
		before_query( '/^INSERT.*_databases/', fn() => print ${publishInPhp('game', fast)}->get_status() . ' ' );
		echo ${publishInPhp('game', slow)}->get_status();`);
		expect(statuses).toBe('201 409');

		const [{ revision, cardsUrl }] = (await site.rest('GET', API)).body;
		// Long enough to be stored in pieces.
		rows.push(card('long', 'Long. '.repeat(1000)).with(1, 'Long'));
		await site.publish('game', [rows, [card('fast')]], { base: revision });
		const recipe = { header: '🐉' };
		await site.rest('PUT', `${API}/game/recipe`, { recipe });
		expect((await site.rest('GET', `${API}/game/recipe`)).body).toEqual({ recipe });
		const history = (await site.rest('GET', `${API}/game/revisions`)).body.revisions;
		expect(history.map(({ isCurrent }) => isCurrent)).toEqual([true, false]);
		const base = history[0].revision;
		const again = await site.rest('POST', `${API}/game/rollback`, { base, revision: base });
		expect(again.status).toBe(201);
		expect((await site.rest('DELETE', `${API}/game/revisions/${base}`)).status).toBe(200);
		await site.keep('game', 1);
		await site.cleanUpAfter(31);
		expect(await statusOf(cardsUrl)).toBe(404);
		expect(await site.sql('SELECT hash FROM kb_chunks')).toHaveLength(2);
		expect(await site.live('game')).toEqual([rows, [card('fast')]]);

		const { cards, names } = readBuilder(await getText(await site.createPage('[kingdom_builder]')));
		expect([cards.chunks[0], names]).toEqual([rows, [...AWKWARD, 'Long', 'Card fast']]);
		expect((await site.rest('DELETE', `${API}/game`)).status).toBe(200);
		expect(await site.live('game')).toBeUndefined();
	});

	it('filters and writes cards on PHP 7.4', async () => {
		await expectFilterCases(site);

		const cards = `${API}/few/cards`;
		await site.publish('few', [[card('2'), card('10')], [card('Z')]]);
		const added = await site.rest('POST', cards, { name: 'Card é', gold: '1,5', tags: 'a, b' });
		expect([added.status, added.body.gold, added.body.tags]).toEqual([201, 1.5, ['a', 'b']]);
		await site.rest('PATCH', `${cards}/Z`, { name: 'card 3' });
		expect((await site.rest('GET', `${cards}/Z`)).body._aliases).toEqual(['Card Z']);
		await site.rest('DELETE', `${cards}/2`);
		const { body } = await site.rest('GET', cards);
		expect(body.map(({ id }) => id)).toEqual(['Z', '10', 'card-e']);
		await site.rest('DELETE', `${API}/few`);
	});

	it('upgrades the first tables on SQLite', () => openFrozen(site, 1));

	checkTestSite(() => site);
});
