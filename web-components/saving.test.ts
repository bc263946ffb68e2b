import { expect } from 'chai';
import { ARMY_BACKUP } from '../core/builder/army/backup.ts';
import { encodeShare } from '../core/builder/link/army.ts';
import { encodeList, LIST_BACKUP } from '../core/reference/bookmarks.ts';
import { writeBackup } from '../core/shared/backup/file.ts';
import { blankCharacter } from '../core/spellbook/character.ts';
import { bookLink, characterBackup, characterLink } from '../core/spellbook/links-and-files.ts';
import { LISTS } from '../core/spellbook/testing/table.ts';
import { database } from '../core/testing/cards.ts';
import { RULE_SETS } from '../presets/spellbook/index.ts';
import './reference/reference.ts';
import { randomId } from './shared/storage/local.ts';
import { attach, CARDS, mount, pause, until } from './testing/builder.ts';
import { entries, openPanel } from './testing/dialogs.ts';
import { playing, visit } from './testing/spellbook.ts';
import { countRecords, fillStorage, holdStorage, mendStorage } from './testing/storage.ts';
import { User } from './testing/user.ts';

const [rules] = RULE_SETS;
const GAME = { database: LISTS[rules.key].catalog.manifest.database, rules };
const SLUG = database(CARDS).manifest.database;
const character = (name) => ({ ...blankCharacter(name, rules), name });
const army = (name) => ({ name, formatKey: null, entries: entries({ grunt: 2 }) });

const builder = async () => new User((await mount()).builder);

async function sheet() {
	const element = document.createElement('kb-reference');
	attach(Object.assign(element, { site: randomId(), scope: 'spells', database: null }));
	await pause();
	return new User(element);
}

const sees = (you, words) => until(() => you.words().includes(words));

const BACKUPS = {
	armies: {
		kind: ARMY_BACKUP,
		database: SLUG,
		item: (name) => ({ ...army(name), id: name, notes: '', kingdom: null }),
		async open() {
			const you = await builder();
			await openPanel(you.root, 'library');
			return you;
		},
	},
	lists: {
		kind: LIST_BACKUP,
		database: 'spells',
		item: (name) => ({ format: 1, id: name, name, items: [] }),
		async open() {
			const you = await sheet();
			await you.press('Lists');
			return you;
		},
	},
	characters: {
		kind: characterBackup(rules),
		database: GAME.database,
		item: character,
		async open() {
			const you = await visit(rules);
			await you.press('Restore characters…');
			return you;
		},
	},
};

for (const [things, { kind, database, item, open }] of Object.entries(BACKUPS)) {
	describe(`restoring ${things}`, () => {
		function choose(you) {
			const text = writeBackup(kind, { database, title: '' }, ['Ash', 'Bo'].map(item), new Date());
			const chosen = new DataTransfer();
			chosen.items.add(new File([text], 'backup.json'));
			const [input] = you.all('[type=file]');
			input.files = chosen.files;
			input.dispatchEvent(new Event('change'));
		}

		it('is neither announced nor shown before they are stored', async () => {
			const you = await open();
			await holdStorage();
			choose(you);
			await until(() => you.text('.outcome'));
			await pause(50);
			expect(you.text('.outcome')).to.equal('Restoring…');
			expect(you.words()).not.to.contain('Ash');
			mendStorage();
			await sees(you, `2 ${things} were restored.`);
			expect(you.words()).to.contain('Ash');
		});

		it('says when there is no room, and can be tried again', async () => {
			const you = await open();
			fillStorage();
			choose(you);
			await sees(you, 'could not store the backup');
			expect(await countRecords(you.root.site)).to.equal(0);
			mendStorage();
			choose(you);
			await sees(you, `2 ${things} were restored.`);
		});
	});
}

const ARMY_LINK = `#army=${encodeShare({ database: SLUG, ...army('North') })}`;
const BOOK = {
	id: 'tome',
	name: 'Tome',
	kind: rules.books.kinds[0].key,
	pages: 100,
	own: false,
	mastered: false,
	entries: [],
};

const LINKS = {
	army: {
		link: () => ARMY_LINK,
		open: builder,
		button: 'Save as a new army',
		done: 'Opened North.',
		trouble: 'will not save your army',
	},
	list: {
		link: () => `#sheet=shared/${encodeList('spells', { name: 'Tonight', items: [] })}`,
		open: sheet,
		button: 'Save a copy',
		done: 'Rename',
		trouble: 'not saving your lists',
	},
	character: {
		link: () => `#character=${characterLink(GAME, character('Ash'))}`,
		open: () => visit(rules),
		button: 'Save a copy',
		done: 'Saved Ash.',
		trouble: 'will not save your characters',
	},
	book: {
		link: () => `#book=${bookLink(GAME, { book: BOOK, spells: [] })}`,
		open: () => playing({ rules, character: character('Bo') }),
		button: 'Take the book',
		done: 'Bo received “Tome”.',
		trouble: 'will not save your characters',
	},
};

for (const [thing, { link, open, button, done, trouble }] of Object.entries(LINKS)) {
	describe(`saving a shared ${thing}`, () => {
		let you;
		beforeEach(async () => {
			history.replaceState(null, '', link());
			you = await open();
			await sees(you, button);
		});

		it('keeps the link, and says nothing, until the copy is stored', async () => {
			await holdStorage();
			await you.press(button);
			await pause(50);
			expect(location.hash).to.equal(link());
			expect(you.words()).not.to.contain(done);
			mendStorage();
			await sees(you, done);
			await until(() => location.hash !== link());
			expect(you.all('dialog[open]')).to.have.length(0);
		});

		it('keeps the link for good where the copy cannot be stored', async () => {
			fillStorage();
			await you.press(button);
			await sees(you, trouble);
			await pause(50);
			expect(location.hash).to.equal(link());
			expect(you.all('dialog[open]')).to.have.length(0);
			if (thing !== 'army') expect(you.words()).not.to.contain(done);
		});
	});
}

describe('a link that is turned down', () => {
	for (const [link, open, button] of [
		[ARMY_LINK, builder, 'Not now'],
		[ARMY_LINK, builder, 'Close'],
		[ARMY_LINK.slice(0, -9), builder, 'Go to the builder'],
		[LINKS.character.link(), LINKS.character.open, 'Close'],
		[LINKS.character.link().slice(0, -9), LINKS.character.open, 'Dismiss'],
	]) {
		it(`takes ${link.split('=')[0]} out of the address at “${button}”`, async () => {
			history.replaceState(null, '', `${link}&other=1`);
			const you = await open();
			await sees(you, button);
			await you.press(button);
			await until(() => location.hash === '#other=1');
			expect(await countRecords(you.root.site)).to.equal(0);
		});
	}
});

describe('importing a list', () => {
	async function importing() {
		const you = await builder();
		you.root.bus.emit({ type: 'import', text: '2 Grunt' });
		await until(() => you.all('.notice').length);
		return you;
	}

	it('is announced once it is stored', async () => {
		await holdStorage();
		const you = await importing();
		expect(you.words()).not.to.contain('Imported');
		mendStorage();
		await until(() => you.text('.notice .gist') === 'Imported 2 cards.');
		expect(you.root.bus.state.announcement).to.equal('Imported 2 cards.');
	});

	it('is not announced over a later change', async () => {
		await holdStorage();
		const you = await importing();
		await you.within('kb-card-list').press('Add Archer');
		mendStorage();
		await until(() => countRecords(you.root.site));
		await pause(50);
		expect(you.words()).not.to.contain('Imported');
	});

	it('says when it is not stored, and can still be undone', async () => {
		fillStorage();
		const you = await importing();
		await sees(you, 'could not save the imported cards');
		await you.within('.notice').press('Undo');
		expect(you.root.bus.state.roster.size).to.equal(0);
	});
});
