import { expect, it } from 'vitest';
import { rows, workbook } from '../../core/intake/testing/workbook.ts';
import { eventually, file, hostPage, screenFixture } from '../testing/screen.tsx';

const { site, screen } = screenFixture();
const names = () => site.cards().map(({ name }) => name);

async function review(...spreadsheet) {
	await screen.open();
	await screen.review(file(...spreadsheet));
}

it('works out the fields of another game', async () => {
	await review('Name,Speed\nComet,7\nSnail,1\n', 'star-race_2.csv');
	expect(screen.control('Fields and filters').selectedOptions[0].text).toBe(
		'Worked out from the file',
	);
	await screen.select('Fields and filters', 'Legacy’s Allure');
	await screen.sees('1 of the 12 fields');
	await screen.press('Work out the fields from the file');
	await screen.publish();
	expect(site.summary().settings).toMatchObject({
		title: 'Star race 2',
		fields: [{ key: 'name' }, { key: 'speed', type: 'number' }],
	});
	expect(site.notes()).toEqual(['First upload: star-race_2.csv']);
});

const RACE = 'Name,Speed,Cost\nComet,7,3\nSnail,1,1\n';

it('takes no budget from a Cost column unasked', async () => {
	await screen.upload(file(RACE));
	expect(site.summary().settings).toMatchObject({ budget: null, counter: 'size' });
});

it('asks for a budget’s column and amount', async () => {
	await review(RACE);
	await screen.tick(/^A budget/);
	expect(screen.control('Column with the cost').value).toBe('cost');
	await screen.select('Column with the cost', 'Speed');
	screen.button('Publish 2 cards').click();
	expect(document.activeElement).toBe(screen.control('Budget'));
	await screen.fill('Budget', '25');
	await screen.publish();
	const { costField, budget, counter, rules } = site.summary().settings;
	expect([costField, budget, counter, rules]).toEqual(['speed', 25, undefined, undefined]);
});

it('makes a rule of a size', async () => {
	await review(RACE);
	await screen.tick(/^A size/);
	await screen.fill('Fewest cards', '40');
	await screen.fill('Most cards', '30');
	await screen.sees('The most cards cannot be below the fewest.');
	await screen.fill('Most cards', '60');
	await screen.publish();
	expect(site.summary().settings).toMatchObject({
		budget: null,
		counter: 'size',
		rules: [{ type: 'measure', least: '40', most: '60' }],
	});
});

it.each([
	[false, ''],
	[true, '/images/{name}.jpg'],
])(
	'gives a second game the first one’s images only if asked to: %s',
	async (asked, imagePattern) => {
		await site.seed([{ id: 'comet', name: 'Comet' }]);
		await screen.open('upload', '_new');
		await screen.review(file(RACE, 'race.csv'));
		if (asked) await screen.tick('Use the same images as “Legacy’s Allure”');
		await screen.publish();
		expect(site.summary('race').settings.imagePattern).toBe(imagePattern);
	},
);

it('recognizes a spell list, which is no game and has no one else’s credit', async () => {
	await review('Name,Level,School\nEmber Lance,Wizard 2,Evocation\nGlass Coat,Bard 1,Abjuration\n');
	await screen.sees('This looks like a spell list.');
	await screen.publish();
	const { purpose, credit, imagePattern } = site.summary().settings;
	expect([purpose, credit, imagePattern]).toEqual(['reference', undefined, '']);
	expect(site.cards()[0].level).toBe('Wizard 2');
});

it('uses a preset file, after refusing a file that is not one', async () => {
	await review('Name,Pts\nComet,7\n');
	await screen.select('Fields and filters', 'From a preset file');
	await screen.choose('Choose a preset file', file('{', 'race.json'));
	await screen.sees('This file is not a preset');
	expect(screen.button('Publish').getAttribute('aria-disabled')).toBe('true');

	const fields = [
		{ key: 'name', label: 'Name', type: 'text' },
		{ key: 'points', label: 'Points', type: 'number', aliases: ['Pts'] },
	];
	const preset = JSON.stringify({ format: 1, title: 'Race', fields, costField: 'points' });
	await screen.choose('Choose a preset file', file(preset, 'race.json'));
	await screen.sees('Using the preset “Race”.');
	await screen.publish();
	expect(site.cards()).toMatchObject([{ name: 'Comet', points: 7 }]);
});

it('keeps real cards apart from the demo', async () => {
	const grunt = { id: 'kept-id', name: 'Grunt' };
	const demo = await site.seed([grunt], { slug: 'demo', demo: true, imagePattern: '/demo.svg' });
	await screen.upload(file('Name\nGrunt\n'));
	const { settings } = site.summary();
	expect([settings.demo, settings.imagePattern]).toEqual([undefined, '/images/{name}.jpg']);
	expect(site.cards()).toMatchObject([{ id: 'grunt' }]);
	expect(site.summary('demo').revision).toBe(demo.revision);
});

it('lets the owner correct the name column and the reading of quotes', async () => {
	await review('Warrior,Known as\nOrin,"The Bold\nMira,The Swift\n');
	await screen.press('Read quotes as ordinary characters');
	await screen.select('Field for “Known as”', 'The card’s name');
	await screen.publish();
	expect(names()).toEqual(['"The Bold', 'The Swift']);
});

it('puts a doubt as a question', async () => {
	await review('Ogre;big,slow\nImp;small,quick\n');
	await screen.select('What separates the columns?', 'comma');
	await screen.publish();
	expect(names()).toContain('Imp;small');
});

it('names a firewall and a timeout, and keeps the review for another try', async () => {
	await review('Name,Secret\nGrunt,nerf\nImp,buff\n');
	await screen.tick('Secret', false);
	site.once(/chunks/, hostPage(403));
	await screen.press('Publish 2 cards');
	await screen.sees('blocked the request (HTTP 403)');
	site.once(/revisions/, hostPage(504));
	await screen.press('Publish 2 cards');
	await screen.sees('took too long to answer');
	await screen.publish();
	expect(site.summary().settings.fields).toHaveLength(1);
});

it('shows progress while several chunks go up', async () => {
	const lines = Array.from({ length: 600 }, (_, n) => `Card ${n},${'é'.repeat(600)}`);
	await review(['Name,Text', ...lines].join('\n'));
	const commit = Promise.withResolvers();
	const release = Promise.withResolvers();
	site.once(/revisions/, (body) => (commit.resolve(body), release.promise));
	await screen.press('Publish 600 cards');

	const { length } = (await commit.promise).chunks;
	expect(length).toBeGreaterThanOrEqual(3);
	const share = () => screen.all('[role=progressbar]')[0].getAttribute('aria-valuenow');
	await eventually(() => expect(share()).toBe(`${Math.round((100 * length) / (length + 1))}`));
	release.resolve();
	await screen.sees('600 cards are live.');
	expect(names()).toEqual(lines.map((line) => line.split(',')[0]));
});

it('adds a further database if someone else made the first during the review', async () => {
	await review('Name\nOgre\n');
	await site.seed([{ id: 'imp', name: 'Imp' }]);
	await screen.press('Publish 1 card');
	await screen.sees('Another database was made while you were reviewing.');
	await screen.publish();
	expect(site.slugs()).toEqual(['cards', 'cards-2']);
	expect(names()).toEqual(['Imp']);
});

it('reports the flaws of a roll table, and publishes it all the same', async () => {
	await review('d100,Effect\n2-Jan,Rain\n03-60,Snow\n60-99,Hail\n00,See [[Surges]]', 'surges.csv');
	await screen.sees('This looks like a roll table.');
	const flaws = screen.part('Problems in the table');
	await flaws.sees('in a circle');
	expect(flaws.all('li').map(({ textContent }) => textContent)).toEqual(
		[
			/date “2-Jan”/,
			/^No row covers.* 1–2 /,
			/^The rows.* 60,/,
			/^These tables roll on each other/,
		].map((text) => expect.stringMatching(text)),
	);
	await screen.publish();
	expect(site.summary().settings).toMatchObject({ title: 'Surges', purpose: 'table' });
});

it('maps pasted columns and leaves rows out by value, this time and the next', async () => {
	await screen.open();
	await screen.press(/^Paste cells/);
	await screen.fill(
		/^Cells/,
		'Name\tPts\tPower\tStatus\nÉlan, Jr\t3\t007\tFinal\nImp\t1\t2\tDraft\nOrc\t2\t3\tdraft\n',
	);
	await screen.press('Review these cells');
	await screen.select('Fields and filters', 'Legacy’s Allure');
	await screen.reviewed();
	await screen.select('Field for “Pts”', 'Gold');
	await screen.select('Field for “Power”', 'A new field');
	await screen.reviewed();
	await screen.select('Type of “Power”', 'Text');
	await screen.press(/^Leave out rows/);
	await screen.select('Leave out by the column', 'Status');
	await screen.tick('Draft (2 rows)');
	await screen.tick('Final (1 row)');
	await screen.sees('leave out every row, so there are no cards');
	await screen.tick('Final (1 row)', false);
	await screen.sees('1 card found. 2 rows are left out.');
	await screen.publish();
	expect(site.cards()).toMatchObject([{ name: 'Élan, Jr', gold: 3, power: null, power_2: '007' }]);

	await screen.upload(file('Status,Name,Pts,Power\nDraft,Imp,1,2\nFinal,Orc,2,03\n'));
	expect(site.cards()).toMatchObject([{ name: 'Orc', gold: 2, power: null, power_2: '03' }]);
});

it('takes a chosen encoding and header row, but not into a file that they would garble', async () => {
	const dos = Buffer.from('Name;Gold\nName;Power\nK\x94nig;4\n', 'latin1');
	await review(dos, 'dos.txt');
	await screen.select('Fields and filters', 'Legacy’s Allure');
	await screen.press(/^File format/);
	await screen.select('Text encoding', 'cp850');
	await screen.select('Column separator', 'semicolon');
	await screen.fill('Header row', '2');
	await screen.publish();
	expect(site.cards()).toMatchObject([{ name: 'König', power: 4, gold: null }]);

	await screen.upload(file(dos, 'dos.txt'));
	expect(site.cards()).toMatchObject([{ name: 'König', power: 4, gold: null }]);
	await screen.upload(file('Name,Power\nKönig,5\nBär,2\n'));
	expect(names()).toEqual(['Bär', 'König']);
});

it('reads the chosen sheet of a workbook, and remembers which', async () => {
	const column = (...cells) => rows(...cells.map((cell) => [cell]));
	const Units = column('Name', 'Grunt', 'Ogre', 'Elf');
	await review(workbook({ Units, Spells: column('Name', 'Bolt') }), 'game.xlsx');
	await screen.select('Which sheet holds the cards?', 'Spells');
	await screen.publish();
	expect(names()).toEqual(['Bolt']);
	await screen.upload(
		file(workbook({ Units, Spells: column('Name', 'Bolt', 'Ward') }), 'game.xlsx'),
	);
	expect(names()).toEqual(['Bolt', 'Ward']);
});

it('fetches an address, again during the review, and again on a later day', async () => {
	const url = 'https://sheets.test/cards.csv';
	const asked = [];
	const signIn = '<!doctype html><html><title>Sign in</title>';
	for (const text of [signIn, 'Name\nGrunt\n', 'Name\nGrunt\nOgre\n']) {
		site.once(/^POST \/fetch$/, (body) => {
			asked.push(body.url);
			return { name: 'cards.csv', base64: btoa(text) };
		});
	}
	await screen.open();
	await screen.press(/^Fetch from an address/);
	await screen.fill('Address of the sheet', url);
	// What Enter in the box does.
	screen.control('Address of the sheet').form.requestSubmit();
	await screen.sees('This file cannot be used');
	await screen.press('Fetch again');
	await screen.sees('1 card found.');
	await screen.publish();

	await screen.open();
	await screen.press('Fetch again');
	await screen.publish();
	expect(names()).toEqual(['Grunt', 'Ogre']);
	expect(asked).toEqual([url, url, url]);

	const choices = { format: 1, columns: [{ header: 'Secret', leaveOut: true }] };
	await site.transport('PUT', '/databases/cards/recipe', { recipe: { ...choices, url } });
	await screen.press('Forget this address');
	await screen.sees('The address is forgotten.');
	expect(screen.control('Address of the sheet').value).toBe('');
	expect(site.recipe()).toEqual(choices);
});

it('says when the saved choices cannot be stored or fetched, and tries again', async () => {
	const sheet = 'Name,Secret\nGrunt,nerf\n';
	await review(sheet);
	await screen.tick('Secret', false);
	await screen.choose('Use a corrected file', file(`${sheet}Imp,buff\n`));
	await screen.sees('2 cards found.');
	site.once(/PUT .*recipe/, hostPage(200));
	await screen.publish();
	await screen.press('Save them now');
	await eventually(() => expect(screen.has('Save them now')).toBe(false));

	site.once(/GET .*recipe/, hostPage(200));
	await screen.review(file(sheet));
	await screen.sees('could not be compared with the published cards');
	await screen.press('Try again');
	await screen.publish();
	expect(site.cards()).toEqual([expect.not.objectContaining({ secret: 'nerf' })]);
});
