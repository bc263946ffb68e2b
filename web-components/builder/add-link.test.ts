import { expect } from 'chai';
import { card, database } from '../../core/testing/cards.ts';
import { AccountSite } from '../../core/testing/account-site.ts';
import { CARDS, mount, pause, until } from '../testing/builder.ts';
import { entries } from '../testing/dialogs.ts';

const SLUG = database(CARDS).manifest.database;
const arriveAt = (link) => history.replaceState(null, '', `#add=${link}`);
const saved = (builder) => new Promise((done) => builder.bus.emit({ type: 'await-saving', done }));

async function noticeOf({ all }) {
	await until(() => all('kb-army', '.notice .gist').length && !location.hash);
	return all('kb-army', '.notice .gist')[0].textContent;
}

describe('#add=', () => {
	it('adds to the saved army once, in view on a phone, and can be undone', async () => {
		const before = await mount();
		const contents = { name: 'North', entries: entries({ grunt: 1 }) };
		before.builder.bus.emit({ type: 'create', contents });
		await saved(before.builder);
		before.builder.remove();
		localStorage.clear();
		sessionStorage.clear();

		arriveAt(`${SLUG}/archer`);
		const page = await mount({ site: before.site, width: 375 });
		expect(await noticeOf(page)).to.equal('Added Archer to North.');
		expect(page.army()).to.eql(['1 Grunt', '1 Archer']);
		expect(page.builder.shadowRoot.querySelector('#army').matches('.away')).to.equal(false);
		page.all('kb-army', '.notice .buttons button')[0].click();
		expect(page.army()).to.eql(['1 Grunt']);
	});

	it('waits for a large database, keeping the address until then', async () => {
		const page = await mount();
		const whole = database([...CARDS, { ...card('Odd'), id: 'a/b&c+d' }], { imagePattern: '' });
		page.builder.database = { ...whole, cards: CARDS };
		await page.builder.updateComplete;
		const link = `#add=${SLUG}/${encodeURIComponent('a/b&c+d')}`;
		history.replaceState(null, '', link);
		// Heard twice, it still counts once.
		for (const event of ['hashchange', 'hashchange']) window.dispatchEvent(new Event(event));
		await saved(page.builder);
		await pause();
		expect([location.hash, page.builder.bus.state.notice]).to.eql([link, null]);
		page.builder.database = whole;
		expect(await noticeOf(page)).to.match(/^Added Odd/);
		expect(page.army()).to.eql(['1 Odd']);
	});

	it('waits for an account’s armies on a new device', async () => {
		const armies = new AccountSite();
		const site = {
			account: async () => ({ id: 'ann', publicName: null }),
			request: async (_, ...request) => armies.answer(...request),
			logoutUrl: () => null,
		};
		const options = {
			community: { connect: async () => site },
			settings: { features: { accounts: true } },
		};
		const desk = await mount(options);
		await saved(desk.builder);
		desk.builder.bus.emit({ type: 'add-cards', entries: entries({ grunt: 1 }) });
		await until(() => armies.held);
		desk.builder.remove();

		arriveAt(`${SLUG}/archer`);
		const phone = await mount(options);
		await noticeOf(phone);
		expect(phone.army()).to.eql(['1 Grunt', '1 Archer']);
	});

	it('explains a card that is gone, and adds it if newer cards bring it', async () => {
		arriveAt(`${SLUG}/newcomer`);
		const page = await mount();
		expect(await noticeOf(page)).to.match(/no longer in the game/);
		expect(page.army()).to.eql([]);
		page.builder.database = database([...CARDS, card('Newcomer')], { imagePattern: '' }, 'r2');
		await until(() => page.army().join() === '1 Newcomer');
	});

	it('explains a card that is unlisted, or another game’s', async () => {
		arriveAt(`${SLUG}/knight`);
		const cards = [...CARDS, ...Array.from({ length: 10 }, (_, n) => card(`Spare ${n}`))];
		const page = await mount({ cards, settings: { unlisted: 'faction:Arengard' } });
		expect(await noticeOf(page)).to.match(/^Knight was not added/);
		location.hash = 'add=other/grunt';
		await until(async () => /game that this page does not have/.test(await noticeOf(page)));
		expect(page.army()).to.eql([]);
	});
});
