import { expect } from 'chai';
import { readSpreadsheet } from '../../core/intake/index.ts';
import { ROLL_TABLE, SPELLS } from '../../presets/reference/index.ts';
import { randomId } from '../shared/storage/local.ts';
import { attach, pause, until } from '../testing/builder.ts';
import { User } from '../testing/user.ts';
import './reference.ts';

const SPELL_CSV = `Name,Level,School,Classes,Text
Spark,0,Evocation,"Sorcerer, Wizard",Deals **3d1** damage.
Bramble,2,Conjuration,Druid,A hedge of thorns.
Briar Coat,2,Abjuration,Druid,A coat of thorns.
Spike Trap,2,Conjuration,Wizard,A pit of thorns.
Summon Toad,2,Conjuration,Druid,It croaks.`;
const WEATHER = ['Rain', 'Rain', 'Fog', 'Sun'];

async function databaseOf(slug, csv, given) {
	const { settings, cards } = await readSpreadsheet(new TextEncoder().encode(csv), {
		settings: given,
	});
	return { manifest: { database: slug, count: cards.length, settings }, cards };
}

const spellsOf = (csv) => databaseOf('spells', csv, SPELLS);
const tables = [
	await databaseOf('weather', 'd4,Outcome\n1–2,Rain\n3,Fog\n4,Sun', {
		...ROLL_TABLE,
		title: 'Weather',
	}),
];

async function visit(site = randomId()) {
	const sheet = document.createElement('kb-reference');
	const attributes = {
		scope: 'spells',
		'group-by': 'level',
		filters: 'classes,school',
		dice: '6,20',
	};
	for (const [name, value] of Object.entries(attributes)) sheet.setAttribute(name, value);
	attach(Object.assign(sheet, { site, tables, database: await spellsOf(SPELL_CSV) }));
	await pause();
	return new User(sheet);
}

describe('kb-reference', () => {
	it('leads through an entry’s group to its facts, and rolls the dice in its text', async () => {
		const you = await visit();
		await you.press(/^Spells 5/);
		expect(you.texts('.groups a')).to.eql(['Cantrip 1 entry', 'Level 2 4 entries']);
		await you.press(/^Cantrip/, /^Spark/);
		expect(you.texts('dd')).to.eql(['Cantrip', 'Evocation', 'Sorcerer, Wizard']);
		await you.press('Roll 3d1');
		expect(you.texts('.slip :is(.total, .face)')).to.eql(['3', '1', '1', '1']);
		expect(you.text('[role=status]')).to.equal('Roll 1. Spark: 3d1: 3. 1, 1, 1');
	});

	it('narrows by each filter and by words, and offers near spellings', async () => {
		const you = await visit();
		await you.press('Spells');
		await you.set('Search', 'thorns');
		expect(you.texts('.names span')).to.eql(['Bramble', 'Briar Coat', 'Spike Trap']);
		await you.fill({ Classes: 'Druid', School: 'Conjuration' });
		expect(you.texts('.names span')).to.eql(['Bramble']);
		await you.set('Search', 'brambel');
		expect(you.words()).to.contain('Nothing matches. Did you mean:');
		expect(you.texts('.names span')).to.eql(['Bramble']);
	});

	it('rolls what is typed, refuses too many dice, and keeps a history', async () => {
		const you = await visit();
		await you.press('Weather d4', /^Roll d4/);
		const [rolled, outcome] = you.texts('.latest :is(.total, .outcome-name)');
		expect(outcome).to.equal(WEATHER[rolled - 1]);
		await you.press('Dice');
		expect(you.texts('.tray button')).to.eql(['d6', 'd20']);
		await you.press('d20');
		await you.set('Type a roll', '999999d999999');
		await you.press('Roll');
		expect(you.texts('[role=alert]')).to.eql([
			'That is too many dice. Roll at most 200 at a time.',
		]);
		await you.set('Type a roll', '4d1kh3');
		await you.press('Roll', 'Roll again');
		expect(you.texts('.latest :is(.total, .serial, .dropped)')).to.eql(['3', 'Roll no. 4', '1']);
		expect(you.all('.history li')).to.have.length(4);
	});

	it('takes a refusal away with any later roll, and shows the working of each', async () => {
		const you = await visit();
		await you.press('Dice');
		await you.set('Type a roll', 'fireball');
		for (const button of ['d20', 'Roll again', 'Advantage']) {
			await you.press('Roll');
			expect(you.text('#refusal')).to.contain('That is not a roll');
			await you.press(button);
			expect([you.text('#refusal'), you.all('[aria-invalid=true]')]).to.eql(['', []]);
		}
		await you.set('Type a roll', '(2d1+3)*2');
		await you.press('Roll');
		expect(you.texts('.latest :is(.total, .faces > *)').join(' ')).to.equal('10 ( 1 1 + 3 ) × 2');
		await you.set('Type a roll', 'd66');
		await you.press('Roll');
		expect(you.texts('.latest .face').join('')).to.equal(you.text('.latest .total'));
	});

	it('keeps a list for the next visit, and marks an entry that has left the site', async () => {
		const first = await visit();
		await first.press('Spells', /^Cantrip/, /^Spark/, 'Add to a list');
		await first.set('Name of a new list', '<b>Tonight');
		await first.press('Add', 'Home', /^Weather/, 'Add to a list');
		await first.set('<b>Tonight', true);
		first.root.remove();

		const you = await visit(first.root.site);
		await you.press('Lists');
		await until(() => you.text('.names a') === '<b>Tonight 2 entries');
		await you.press(/^<b>Tonight/);
		you.root.database = await spellsOf(SPELL_CSV.replace(/Spark.*\n/, ''));
		await pause();
		expect(you.texts('.names li')).to.eql(['Spark No longer on this site', 'Weather Roll table']);
	});

	it('shows an entry whose text is nested too deeply to mark up, with its dice', async () => {
		const you = await visit();
		you.root.database = await spellsOf(SPELL_CSV.replace('Deals', `${'>'.repeat(3200)} Deals`));
		await you.press('Spells', /^Cantrip/, /^Spark/, 'Roll 3d1');
		expect(you.text('.slip .total')).to.equal('3');
	});
});
