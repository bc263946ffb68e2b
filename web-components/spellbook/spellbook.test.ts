import { expect } from 'chai';
import {
	EVOKER,
	FIFTH,
	FIFTH_CSV,
	listOf,
	Seeded,
	source,
	taken,
	THIRD,
} from '../../core/spellbook/testing/table.ts';
import { playing, visit } from '../testing/spellbook.ts';
import { User } from '../testing/user.ts';

const evoker = (more) => new Seeded(THIRD, [taken('wizard', 5, EVOKER)], { int: 17, ...more });
const LOOT = { own: false, spells: 'Lullaby, Chalk Door, Heron Wings, Sidestep, Hush' };

describe('kb-spellbook', () => {
	it('learns within the limit of a caster without books', async () => {
		const you = await visit(THIRD);
		await you.press('Create a character');
		await you.fill({ Name: '<i>Ash</i>', Class: 'Sorcerer', Charisma: 16 });
		await you.press('Create the character');
		for (const name of ['Glass Coat', 'Lullaby', 'Door Bell']) await you.pick('Learn', name);
		expect(you.notice()).to.equal(
			'Door Bell: Sorcerer 1 knows at most 2 spells of level 1. Forget one first.',
		);
		expect(you.names()).to.eql(['Glass Coat', 'Lullaby']);
		expect(you.text('.who bdi')).to.equal('<i>Ash</i>');
		await you.tab('Prepared');
		await you.press('Cast Lullaby');
		expect(you.group('Level 1').text('.tally')).to.equal('3 of 4 left');
	});

	it('writes a wizard’s new spells into the default book, several at once', async () => {
		const you = await playing(evoker().book('Second').do('makeDefault', { book: 'Second' }));
		await you.pick('Learn', 'Kiln Burst');
		expect(you.notice()).to.equal('Learned Kiln Burst, written in “Second”: 3 pages, no gold.');
		await you.set(/^Starting or level-up/, false);
		await you.showAll();
		await you.press('Select several');
		for (const name of ['Chalk Door', 'Lullaby', 'Glass Coat']) await you.pick('Select', name);
		await you.press('Add 3 spells');
		expect(you.notice()).to.match(
			/3 pages, 300 gp, 48 hours\.\s*Lullaby: Enchantment is a prohibited school/,
		);
		await you.tab('Spellbooks');
		expect(you.books()).to.eql(['First spellbook Own · 0/100', 'Second Own, default · 6/100']);
		expect(you.names()).to.eql(['Glass Coat', 'Chalk Door', 'Kiln Burst']);
	});

	it('prepares known spells only, up to the limit, and higher with the switch', async () => {
		const you = await playing(
			new Seeded(THIRD, [taken('wizard', 3)], { int: 11 }).do('learn', { spells: 'Glass Coat' }),
		);
		await you.tab('Prepared');
		expect(you.within('kb-card-list').texts('bdi')).to.eql(['Glass Coat']);
		expect(you.within('kb-card-list').text('.tally')).to.equal('1 of 38 spells');
		expect(you.words()).not.to.match(/\bcards?\b/i);
		expect(you.text('.warning')).to.equal('7 slots are unfilled.');
		await you.showAll();
		await you.pick('Prepare', 'Door Bell');
		expect(you.notice()).to.contain('not a known spell');
		for (let times = 0; times < 3; times++) await you.pick('Prepare', 'Glass Coat');
		expect(you.notice()).to.contain('All 2 level 1 slots are taken. To use a higher slot');
		expect(you.field('Lower-level spells in higher slots').role).to.equal('switch');
		await you.set('Lower-level spells in higher slots', true);
		await you.pick('Prepare', 'Glass Coat');
		expect(you.rows()).to.eql(['Glass Coat ×2', 'Glass Coat Level 1 spell · DC 11']);
	});

	it('prepares with metamagic in the higher slot', async () => {
		const you = await playing(
			evoker({ metamagic: ['empower', 'extend', 'silent'] }).do('learn', { spells: 'Hornet Dart' }),
		);
		await you.press('Prepare Hornet Dart with metamagic');
		await you.fill({ 'Empower (+2)': true, 'Silent (+1)': true });
		expect(you.text('form [role=status]')).to.contain('needs a level 4 slot');
		await you.fill({ 'Empower (+2)': false, 'Extend (+1)': true });
		await you.press('Prepare');
		await you.tab('Prepared');
		expect(you.group('Level 3').text('.about')).to.match(/^Hornet Dart Extend, Silent/);
	});

	it('pays sorcery points instead in 5e, which counts no pages', async () => {
		const you = await playing(
			new Seeded(FIFTH, [taken('sorcerer', 3), taken('wizard', 1)], {
				metamagic: ['quickened'],
			}).do('learn', { spells: 'Dart' }),
		);
		await you.tab('Prepared');
		await you.press('Cast Dart with metamagic or another slot');
		await you.fill({ 'Quickened (2 points)': true });
		await you.press('Cast');
		expect(you.notice()).to.equal('Cast Dart with a level 1 slot. Spent 2 sorcery points.');
		expect(you.text('.summary')).to.contain('1 of 3 sorcery points');
		await you.tab('Spellbooks');
		await you.pick('Add', 'Ward');
		await you.press('Edit the book');
		expect(you.text('#tab, dialog')).not.to.match(/page/i);
	});

	it('shows shared slots under both classes, prints them once, and offers a warlock’s', async () => {
		const classes = [taken('wizard', 2), taken('cleric', 3), taken('warlock', 3)];
		const ash = new Seeded(FIFTH, classes).do('learn', { spells: 'Dart' });
		ash.do('prepare', { spells: 'Dart' }).do('learn', { spells: 'Dart', classKey: 'warlock' });
		const you = await playing(ash);
		await you.tab('Prepared');
		await you.press('Cast Dart', 'Cast Dart with metamagic or another slot');
		await you.fill({ Slot: 'Level 2 Warlock slot' });
		await you.press('Cast', 'Cleric 3');
		expect(you.texts('.slots')).to.eql(['3 of 4 left', '3 of 3 left', '2 of 2 left']);
		expect(you.text('.summary')).to.contain(
			'shared with Wizard · Can also use Warlock slots (1 left)',
		);
		await you.press('Warlock 3');
		expect([you.texts('.slots'), you.rows()]).to.eql([
			['1 of 2 left'],
			['Dart Evocation · Level 1 spell'],
		]);
		window.print = () => {};
		await you.press('Print the day’s sheet');
		const sheet = new User(document.querySelector('kb-printout'));
		expect(sheet.all('.box')).to.have.length(4 + 3 + 2 + 2);
	});

	it('adds a captured book, whose spells are not known', async () => {
		const you = await playing(evoker());
		await you.tab('Spellbooks');
		await you.press('Captured book…');
		await you.fill({ Name: 'Loot' });
		await you.press('Add the book');
		await you.pick('Add', 'Chalk Door');
		expect(you.books()).to.contain('Loot Captured · 2/100');
		expect(you.rows()).to.eql(['Chalk Door 2 pages · Not known']);
		await you.tab('Known');
		expect(you.names()).to.eql([]);
	});

	it('shows pages and cost before it copies and learns a spell', async () => {
		const you = await playing(evoker().book('Loot', LOOT));
		await you.tab('Spellbooks');
		await you.press(/^Loot/);
		await you.press('Copy Heron Wings');
		expect(you.text('.forecast')).to.equal('3 pages, 300 gp, 24 hours');
		expect(you.books()[0]).to.contain('0/100');
		await you.press('Copy and learn');
		expect(you.books()[0]).to.contain('3/100');
		await you.tab('Known');
		expect(you.names()).to.eql(['Heron Wings']);
	});

	it('knows a spell that is added to one’s own book', async () => {
		const you = await playing(evoker());
		await you.tab('Spellbooks');
		await you.pick('Add', 'Unpick');
		await you.tab('Known');
		expect(you.names()).to.eql(['Unpick']);
		await you.press('Learn every cantrip');
		expect(you.notice()).to.match(/^Learned (\d) spells, .*: \1 pages, no gold\.$/);
	});

	it('masters a book, and lists the rest with the reason', async () => {
		const you = await playing(evoker().book('Loot', LOOT));
		await you.tab('Spellbooks');
		await you.press(/^Loot/);
		await you.press('Master');
		expect(you.texts('.refusals li')).to.eql([
			'Lullaby: Enchantment is a prohibited school.',
			'Sidestep: Wizard 5 cannot cast level 4 spells.',
			'Hush: It is not on the Wizard list.',
		]);
		await you.tab('Known');
		expect(you.rows()).to.eql(['Chalk Door Transmutation', 'Heron Wings Transmutation']);
	});

	it('shows a book’s pages, cost and value', async () => {
		const you = await playing(
			evoker()
				.do('learn', { spells: 'Sting, Glass Coat', free: true })
				.do('learn', { spells: 'Unpick' }),
		);
		await you.tab('Spellbooks');
		expect(you.texts('.figures div')).to.eql([
			'Pages used 5',
			'Pages free 95',
			'Cost to write 500 gp',
			'Paid 300 gp',
			'Book’s own price 15 gp',
			'Pages sell for 250 gp',
		]);
	});

	it('creates a book, refuses what does not fit, and offers another', async () => {
		const you = await playing(evoker());
		await you.tab('Spellbooks');
		await you.press('New book…');
		await you.fill({ Name: 'Pocket', Kind: 'Blessed book' });
		expect(you.field('Pages').value).to.equal('1000');
		await you.fill({ Pages: 2 });
		await you.press('Add the book');
		await you.press('Make default');
		await you.tab('Known');
		await you.pick('Learn', 'Unpick');
		expect(you.notice()).to.equal('Unpick: It needs 3 pages, and “Pocket” has 2 pages free.');
		expect(you.names()).to.eql([]);
		await you.press('Write in “First spellbook”');
		expect(you.names()).to.eql(['Unpick']);
	});

	it('grants spells to a character with no casting class', async () => {
		const you = await playing(new Seeded(THIRD, [taken('fighter', 4), taken('rogue', 2)]));
		for (const fields of [
			{ Source: 'Race', Name: 'Sylph', Spell: 'thistledown', 'Uses a day': 2 },
			{ Name: 'Fire Blood', Spell: 'Kiln Burst', 'Caster level': 'A fixed number', Number: 9 },
		]) {
			await you.press('Grant a spell…');
			await you.fill(fields);
			await you.press('Save');
		}
		expect(you.rows()).to.eql([
			'Thistledown Sylph · Caster level 6 · 2 uses a day',
			'Kiln Burst Fire Blood · Caster level 9 · 1 use a day',
		]);
		await you.tab('Prepared');
		await you.press('Cast Kiln Burst');
		expect(you.texts('.acts')).to.eql(['2 of 2 left Cast', '0 of 1 left']);
		await you.press('Rest');
		expect(you.text('.acts')).to.contain('1 of 1 left Cast');
	});

	it('extends a list by a feat and a domain, and excludes from a cleric’s', async () => {
		const you = await playing(new Seeded(THIRD, [taken('cleric', 1)], { wis: 12 }));
		await you.press('Exclude Grave Chill');
		await you.press('Extend list…');
		await you.fill({ Name: 'Arcane Study', Spell: 'Glass Coat' });
		await you.press('Save');
		await you.press('Add a domain…');
		await you.fill({ List: 'Fire' });
		await you.press('Save');
		await you.press('Prepare Glass Coat');
		await you.press('Prepare Cinder Fan');
		await you.tab('Prepared');
		expect(you.rows()).to.eql(['Cinder Fan Domain slot', 'Glass Coat']);
		expect(you.within('kb-card-list').texts('bdi')).not.to.contain('Grave Chill');
	});
	it('casts, recalls, keeps sets, prints, and marks what a lost ring held', async () => {
		const ring = source('item', 'Ring', { type: 'double', tradition: 'arcane', level: 1 });
		const ash = new Seeded(THIRD, [taken('wizard', 1)], { int: 11 }).do('saveSource', {
			source: ring,
		});
		const you = await playing(
			ash
				.do('learn', { spells: 'Door Bell, Glass Coat' })
				.do('prepare', { spells: 'Door Bell, Glass Coat' }),
		);
		await you.tab('Prepared');
		await you.press('Sets…');
		await you.fill({ 'Save the prepared spells as': 'Camp' });
		await you.press('Save the set');
		await you.press('Close');
		await you.press('Unprepare Glass Coat');
		await you.press('Sets…');
		await you.press('Prepare the set Camp');
		await you.press('Feats and items');
		await you.fill({ Item: 'Pearl of power (1st)' });
		await you.press('Add the item');
		await you.fill({ Ring: false });
		await you.press('Close');
		expect(you.rows()).to.eql([
			'Door Bell',
			'Glass Coat There is 1 level 1 slot, and it is taken.',
		]);
		expect(you.texts('.cast')).to.have.length(1);
		for (const name of ['Cast Door Bell', 'Recall Door Bell', 'Cast Door Bell'])
			await you.press(name);
		expect(you.text('.acts')).to.equal('');
		let prints = 0;
		window.print = () => prints++;
		await you.press('Print the day’s sheet');
		expect(prints).to.equal(1);
		const sheet = new User(document.querySelector('kb-printout')).text('article');
		expect(sheet).to.match(/^Ash Wizard 1 .*× Door Bell .*Duration: 8 hours/);
		expect(sheet).not.to.contain('Glass Coat');
	});

	it('follows a spell list that has changed, and explains cards that are no spells', async () => {
		const ash = new Seeded(FIFTH, [taken('sorcerer', 1)]).do('learn', { spells: 'Dart, Ward' });
		const changed = await listOf(FIFTH_CSV.replace('Dart,1', 'Dart,2').replace(/Ward.*\n/, ''));
		const you = await playing(ash, changed);
		expect(you.rows()).to.eql([
			'Ward Abjuration · No longer in this site’s list',
			'Dart Evocation Sorcerer 1 cannot cast level 2 spells.',
		]);
		const stranger = await visit(FIFTH, await listOf('Name,Gold\nGrunt,2'));
		expect(stranger.text('.empty')).to.contain('cannot be read as spells');
	});
});
