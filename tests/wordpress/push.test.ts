import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { rows, workbook } from '../../core/intake/testing/workbook.ts';
import { fetchTransport, loadCards, publish } from '../../core/publish/index.ts';
import { saveRecipe } from '../../core/revise/index.ts';
import { startSite } from '../support/site.ts';

const PROGRAM = fileURLToPath(new URL('../../cli/main.ts', import.meta.url));
const CSV = 'Name,Gold,Text\nGrunt,2,\nArcher,4,Shoots over friendly units.\nOgre,9,Stomps.\n';
let site, password, transport;

beforeAll(async () => {
	site = await startSite({ subdirectory: true });
	password = await site.php(
		`echo WP_Application_Passwords::create_new_application_password( 1, array( 'name' => 'push' ) )[0];`,
	);
	const headers = { Authorization: `Basic ${btoa(`admin:${password}`)}` };
	transport = fetchTransport({ restUrl: `${site.url}/index.php?rest_route=/`, headers });
});
afterAll(() => site?.stop());

async function push(input, line, { url = site.url, ...login } = {}) {
	const env = { ...process.env, KB_USER: 'admin', KB_APP_PASSWORD: password, ...login };
	const args = [PROGRAM, 'push', '-', '--site', url, '--database', ...line.split(' ')];
	const result = await new Promise((resolve) => {
		const child = execFile(process.execPath, args, { env }, (error, stdout, stderr) =>
			resolve({ status: error?.code ?? 0, stderr, ...(stdout && JSON.parse(stdout)) }),
		);
		child.stdin.on('error', () => {}).end(input);
	});
	expect(JSON.stringify(result)).not.toContain(password);
	return result;
}

const summary = (slug) => transport('GET', `/databases/${slug}`);
const golds = async (slug) =>
	(await loadCards(await summary(slug))).map(({ id, gold }) => `${id} ${gold}`);
const refused = (message, status = 1) => ({ status, stderr: expect.stringContaining(message) });

/** A server on this machine that stands in front of the site. */
async function withServer(handle, use) {
	const server = createServer(handle).listen(0, '127.0.0.1');
	await once(server, 'listening');
	await use(`http://127.0.0.1:${server.address().port}`).finally(() => server.close());
}

it('publishes, previews, updates and asks before removing most', async () => {
	const first = await push(CSV, 'game --preset legacys-allure');
	expect(first).toMatchObject({ status: 0, published: true, count: 3 });
	expect(await push(CSV, 'game')).toMatchObject({ published: false, revision: first.revision });

	const next = CSV.replace('Archer', 'Bowman').replace('9', '8');
	expect(await push(next, 'game --dry-run')).toMatchObject({
		published: false,
		renames: [{ id: 'archer', from: 'Archer', to: 'Bowman' }],
		difference: { changed: [{ id: 'archer' }, { cells: [{ key: 'gold', from: 9, to: 8 }] }] },
	});
	expect(await push('Name,Gold\nGrunt,3', 'game')).toEqual(refused('--force'));
	expect((await summary('game')).revision).toBe(first.revision);

	await site.php(
		`$GLOBALS['wp_rewrite']->set_permalink_structure( '/%postname%/' ); flush_rewrite_rules();`,
	);
	const file = workbook({
		Old: rows(['Name', 'Gold'], ['Grunt', '1']),
		New: rows(['Name', 'Gold'], ['Grunt', '3']),
	});
	await push(file, 'game --update --sheet New --note Buff');
	expect(await golds('game')).toEqual(['archer 4', 'grunt 3', 'ogre 9']);
	await push('Name,Gold\nGrunt,3', 'game --force');
	expect(await golds('game')).toEqual(['grunt 3']);
});

it('obeys the saved recipe', async () => {
	await push(CSV, 'private');
	await saveRecipe(transport, 'private', {
		format: 1,
		mode: 'update',
		columns: [{ header: 'Status', leaveOut: true }],
		skipRows: [{ header: 'Status', values: ['Draft'] }],
	});
	const csv = 'Name,Gold,Status\nWall,1,Secret\nSpy,3,Draft';
	expect(await push(csv, 'private')).toMatchObject({ published: true, skipped: 1, count: 4 });
	expect(await (await fetch((await summary('private')).cardsUrl)).text()).not.toMatch(
		/Secret|Spy|Status/,
	);
	expect(await push(csv.replace('Status', 'State'), 'private')).toEqual(refused('public: State'));
});

it('remembers --all-sheets, unless a sheet is named', async () => {
	const tab = (...names) => rows(['Name', 'Gold'], ...names.map((name) => [name, '1']));
	const file = workbook({ Gath: tab('Grunt', 'Ogre'), Sylvan: tab('Elf') });
	const ofOneSheet = { count: 2, stderr: expect.stringContaining('left: Sylvan') };
	expect(await push(file, 'tabs')).toMatchObject(ofOneSheet);
	expect(await push(file, 'tabs --all-sheets')).toMatchObject({ count: 3, stderr: '' });
	expect(await push(file, 'tabs')).toMatchObject({ count: 3, published: false, stderr: '' });
	expect(await push(file, 'tabs --sheet Gath --dry-run')).toMatchObject(ofOneSheet);
});

it('renames nothing with --update', async () => {
	await push(CSV, 'kept');
	const result = await push(CSV.replace('Archer', 'Bowman'), 'kept --update');
	expect(result).toMatchObject({ status: 0, count: 4, renames: [] });
});

it('asks before undoing an edit, and never writes to the demo', async () => {
	await push(CSV, 'edited');
	const live = await summary('edited');
	const { settings } = live;
	const cards = (await loadCards(live)).map((card) => ({ ...card, gold: 1, _edited: ['gold'] }));
	await publish(transport, { slug: 'edited', base: live.revision, settings, cards });
	expect(await push(CSV, 'edited')).toEqual(refused('undoes'));

	await publish(transport, {
		slug: 'sample',
		base: null,
		settings: { ...settings, demo: true },
		cards,
	});
	for (const slug of ['demo', 'sample'])
		expect(await push(CSV, `${slug} --force`)).toEqual(refused('demo’s'));
});

it('names a missing or wrong login', async () => {
	expect(await push(CSV, 'game', { KB_USER: '' })).toEqual(refused('KB_USER', 2));
	expect(await push(CSV, 'game', { KB_APP_PASSWORD: 'wrong' })).toEqual(
		refused('refused the login'),
	);
});

it('follows no redirect', async () => {
	const paths = [];
	await withServer(
		(request, response) => {
			paths.push(request.url);
			response.writeHead(307, { Location: '/moved/' }).end();
		},
		async (url) => expect(await push(CSV, 'game', { url })).toEqual(refused(`${url}/moved/`)),
	);
	expect(paths).not.toContain('/moved/');
});

it('finds wp-json where a host lets only that through', () =>
	withServer(
		(request, response) => {
			if (request.url === '/wp-json/kingdom-builder/v1/databases') response.end('[]');
			else response.writeHead(403).end('Forbidden');
		},
		async (url) =>
			expect(await push(CSV, 'game --dry-run', { url })).toMatchObject({ status: 0, count: 3 }),
	));
