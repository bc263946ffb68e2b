import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import openapi from '../../docs/developer/openapi.json' with { type: 'json' };
import { installSpells } from '../../presets/reference/install.ts';
import { spellsCsv } from '../../tools/content/spells.ts';
import { ROOT } from '../../tools/paths.ts';
import { authorize } from '../../tools/wordpress/setup.ts';
import { transportOf } from '../support/player.ts';
import { hasNative, phpLiteral } from '../support/site.ts';
import { API, card, getJson, SETTINGS, useSite } from './support.ts';

const site = useSite();
const NAMESPACE = '/kingdom-builder/v1';

describe('openapi.json', () => {
	const resolve = (node) =>
		JSON.parse(JSON.stringify(node), (_, value) =>
			value?.$ref
				? resolve(
						value.$ref
							.split('/')
							.slice(1)
							.reduce((at, key) => at[key], openapi),
					)
				: value,
		);
	const paths = resolve(openapi.paths);
	const operations = Object.entries(paths).flatMap(([path, { parameters = [], ...methods }]) =>
		Object.entries(methods).map(([method, operation]) => ({
			...operation,
			name: `${method.toUpperCase()} ${path}`,
			path,
			parameters: [...parameters, ...(operation.parameters ?? [])],
		})),
	);

	/** From WordPress's own index. */
	async function registered() {
		const { routes } = (await site.rest('GET', `${NAMESPACE}?context=help`)).body;
		return Object.entries(routes).flatMap(([pattern, { endpoints, schema }]) => {
			const path = pattern.slice(NAMESPACE.length).replace(/\(\?P<(\w+)>[^)]*\)/g, '{$1}');
			return (path ? endpoints : []).flatMap(({ methods, args }) =>
				methods.map((method) => ({ name: `${method} ${path}`, args, schema })),
			);
		});
	}

	it('has every route and method that is registered, and no other', async () => {
		const names = (list) => list.map(({ name }) => name).toSorted();
		expect(names(operations)).toEqual(names(await registered()));
	});

	it('has the parameters and schemas that are registered', async () => {
		const routes = await registered();
		for (const { name, path, parameters, responses } of operations) {
			const { args, schema } = routes.find((route) => route.name === name);
			const within = (place) => parameters.filter((parameter) => parameter.in === place);
			expect(within('path').map((one) => `{${one.name}}`)).toEqual(path.match(/{\w+}/g) ?? []);
			// WordPress itself answers `_fields`.
			const query = within('query').filter((one) => one.name !== '_fields');
			expect(
				Object.fromEntries(query.map((one) => [one.name, { ...one.schema, required: false }])),
				name,
			).toEqual({ ...args });
			if (schema && name.startsWith('GET')) {
				const answer = responses[200].content['application/json'].schema;
				expect(answer.items ?? answer, name).toEqual(schema);
			}
		}
	});

	it('says who may ask, and what each read and each write of a card answers', async () => {
		const { revision } = await site.publish('spec', [[card('a'), card('b')]]);
		const values = { slug: 'spec', id: 'a', revision };
		const answers = [];
		for (const { name, path, security, responses } of operations) {
			const [method] = name.split(' ');
			const route = NAMESPACE + path.replace(/{(\w+)}/g, (_, key) => values[key]);
			const body = method === 'GET' ? undefined : { name: method, gold: '+1.5', tags: ['x'] };
			const results = [await site.rest(method, route, body, { as: 'anonymous' })];
			expect([name, results[0].status]).toEqual([name, security ? 200 : 401]);
			if (!security && (method === 'GET' || path.includes('/cards'))) {
				results.push(await site.rest(method, route, body));
				expect(Object.keys(responses), name).toContain(String(results[1].status));
			}
			for (const { status, headers, body: answer } of results) {
				const promised = responses[status] ?? responses.default;
				// A list of one page has no neighbours to link to.
				const always = Object.keys(promised.headers ?? {}).filter((key) => key !== 'Link');
				expect(
					always.filter((key) => !headers.has(key)),
					name,
				).toEqual([]);
				answers.push([name, answer, promised.content['application/json'].schema]);
			}
		}
		const problems = await site.php(`
			foreach ( json_decode( ${phpLiteral(JSON.stringify(answers))}, true ) as list( $name, $answer, $schema ) ) {
				$result = rest_validate_value_from_schema( $answer, $schema, $name );
				echo is_wp_error( $result ) ? $result->get_error_message() : '';
			}`);
		expect(problems).toBe('');
		await site.rest('DELETE', `${API}/spec`);
	});
});

describe.skipIf(!hasNative)('the curl lines of api.md', () => {
	const page = readFileSync(join(ROOT, 'docs/developer/api.md'), 'utf8');
	const [spells] = /^## Spells[^]*?(?=^## )/m.exec(page);
	const manual = page.replace(spells, '');
	const fields = SETTINGS.fields.with(3, { key: 'faction', label: 'Faction', type: 'choice' });
	const columns = ['id', 'name', 'gold', 'text', 'faction'];
	const rows = [
		['archer', 'Archer', 2, 'First strike.', 'Sylvan'],
		['elan', 'Élan, the Swift', 3, 'Strike first.', 'Sylvan'],
		['grunt', 'Grunt', 2, null, 'Gath'],
		['wall', 'Wall', 1, null, null],
	];
	const [archer, elan, grunt, wall] = rows.map((row) =>
		Object.fromEntries(columns.map((key, place) => [key, row[place]])),
	);
	const ogre = { id: 'ogre', name: 'Ogre', gold: 5, text: null, faction: 'Gath' };

	/** The status and the body of each answer. */
	async function run(setup, section) {
		const script = [
			setup,
			`curl() { command curl -q -sS --noproxy '*' -w '\\t%{http_code}\\n' "$@"; }`,
			...section.match(/^curl .*/gm),
		];
		const LOGIN = atob((await authorize(site, 'admin')).replace('Basic ', ''));
		const { stdout } = await promisify(execFile)('bash', ['-ec', script.join('\n')], {
			cwd: site.dir,
			env: { ...process.env, LOGIN },
		});
		return [...stdout.matchAll(/([^\t]*)\t(\d+)\n/g)].map(([, body, status]) => [
			Number(status),
			body && JSON.parse(body),
		]);
	}

	it('list the spells that npm start installs', async () => {
		await site.empty();
		await installSpells(transportOf(site), async () => new TextEncoder().encode(spellsCsv()));
		const setup = /^API=.*/m.exec(spells)[0].replace('http://127.0.0.1:8881', site.url);
		const [[, all], [, cantrips], [, fireball]] = await run(setup, spells);
		expect(all).toHaveLength(319);
		expect(all[0]).toMatchObject({ name: 'Acid Arrow', level: 2, classes: ['Wizard'] });
		// The SRD's list for the wizard.
		expect(cantrips.map(({ name }) => name).join(', ')).toBe(
			'Acid Splash, Chill Touch, Dancing Lights, Fire Bolt, Light, Mage Hand, Mending, Message, Minor Illusion, Poison Spray, Prestidigitation, Ray of Frost, Shocking Grasp, True Strike',
		);
		expect(fireball).toEqual(JSON.parse(/^{.*/m.exec(spells)[0]));
	});

	it.each([
		['Plain', ''],
		['Pretty', '/%postname%/'],
	])('work with %s permalinks', async (kind, structure) => {
		await site.php(`$GLOBALS['wp_rewrite']->set_permalink_structure( '${structure}' );
			delete_option( 'rewrite_rules' );`);
		await site.empty();
		const summary = await site.publish('cards', [rows], {
			settings: { ...SETTINGS, fields },
			columns,
		});
		const setup = new RegExp(`^\\| ${kind}.*\`(API=.*)\``, 'm').exec(manual)[1];
		const answers = await run(setup.replace('https://example.com', site.url), manual);
		expect(answers).toEqual([
			[200, [summary]],
			[200, { database: 'cards', count: 4 }],
			[
				200,
				[
					{ id: 'grunt', name: 'Grunt' },
					{ id: 'wall', name: 'Wall' },
				],
			],
			[200, [archer, grunt]],
			[200, [elan]],
			[200, [archer]],
			[200, [elan]],
			[200, grunt],
			[200, [archer, elan, grunt, wall]],
			[200, [{ name: 'Archer' }, { name: 'Élan, the Swift' }]],
			[201, ogre],
			[200, { ...ogre, gold: 6 }],
			[200, { ...ogre, name: 'Ogre Chief', gold: 7, faction: null, _aliases: ['Ogre'] }],
			[200, { id: 'ogre', deleted: true }],
			[200, grunt],
			[304, ''],
			[200, { ...grunt, gold: 3 }],
			[412, expect.objectContaining({ code: 'kingdom_builder_stale' })],
		]);

		const { headers } = await site.rest(
			'GET',
			`${API}/cards/cards?per_page=1&filter[faction]=sylvan`,
		);
		const [, next] = /<([^>]+)>; rel="next"/.exec(headers.get('Link'));
		expect([next.includes('/wp-json/'), await getJson(next)]).toEqual([kind === 'Pretty', [elan]]);
	});
});
