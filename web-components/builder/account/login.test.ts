import { expect } from 'chai';
import { SiteRefusal } from '../../../core/builder/community/site.ts';
import { AccountSite } from '../../../core/testing/account-site.ts';
import { randomId } from '../../shared/storage/local.ts';
import { mount, until } from '../../testing/builder.ts';
import { entries, expectAccessible, openPanel, shownPanel } from '../../testing/dialogs.ts';
import { Armies } from '../armies.ts';

describe('a builder with accounts', () => {
	let site, user, online, accounts, asked, refusal, answered;
	/** A request that outlives its test reaches only that test's accounts. */
	const community = (sites) => ({
		async account() {
			asked++;
			await answered;
			if (!online) throw new Error('Offline');
			return user && { id: user, name: `Dear ${user}`, publicName: null, cookie: `who=${user}` };
		},
		async request(account, ...request) {
			if (!online) throw new Error('Offline');
			if (account !== user) throw new SiteRefusal('wrong_account', 'Not yours.', 403);
			if (refusal && request[0] === 'PUT') throw refusal;
			return sites[account].answer(...request);
		},
		loginUrl: () => '/in',
		logoutUrl: () => '/out',
	});

	beforeEach(() => {
		[site, user, online, asked, refusal] = [randomId(), 'ann', true, 0, null];
		answered = undefined;
		accounts = { ann: new AccountSite(), bob: new AccountSite() };
	});

	const setCookie = (who) => (document.cookie = `who=${who}; max-age=${who ? 600 : 0}`);
	afterEach(() => setCookie(''));

	/** @param browser Another name stands for another device. */
	async function open(browser = site, features = { accounts: true }) {
		const page = await mount({ site: browser, settings: { features } });
		const { builder } = page;
		const reached = community(accounts);
		builder.community = { connect: async () => reached };
		await builder.updateComplete;
		const { bus } = builder;
		const saved = () => new Promise((done) => bus.emit({ type: 'await-saving', done }));
		if (!answered) await saved();
		const add = (cards) => bus.emit({ type: 'add-cards', entries: entries(cards) });
		return { ...page, bus, saved, add };
	}
	const reconnect = () => window.dispatchEvent(new Event('online'));

	it('asks nothing of the site in a game without them', async () => {
		await open(site, {});
		expect(asked).to.equal(0);
	});

	it('sends a change by itself, and merges what was done offline before a reload', async () => {
		const first = await open();
		first.add({ grunt: 1 });
		await until(() => accounts.ann.held);
		const phone = await open(randomId());
		online = false;
		first.add({ grunt: 1 });
		phone.add({ grunt: 1 });
		await first.saved();
		first.builder.remove();
		const reloaded = await open();
		expect(reloaded.army()).to.eql(['2 Grunt']);
		await until(() => reloaded.bus.state.account.progress === 'unreachable');
		online = true;
		await until(() => {
			reconnect();
			return [phone, reloaded].every(({ army }) => army()[0] === '3 Grunt');
		});
	});

	it('shows the next person nothing, and keeps the unsent changes', async () => {
		const ann = await open();
		ann.add({ knight: 1 });
		user = 'bob';
		await ann.saved();
		const bob = await open();
		expect(bob.bus.state.armies).to.eql([]);
		await until(() => !ann.bus.state.armies.length);
		const older = new Armies([site, ann.bus.state.catalog.manifest.database], () => {});
		await older.store.saved();
		expect([older.all, older.troubles({}), accounts.bob.held]).to.eql([[], [], 0]);
		older.store.close();
		user = null;
		reconnect();
		await until(() => !bob.bus.state.account.player);
		online = false;
		expect((await open()).bus.state.armies).to.eql([]);
		[user, online] = ['ann', true];
		reconnect();
		await until(() => accounts.ann.held && ann.army()[0] === '1 Knight');
	});

	it('names the player, and hides the armies after a logout that only the cookie tells of', async () => {
		setCookie('ann');
		const first = await open();
		first.add({ knight: 1 });
		await first.saved();
		online = false;
		const second = await open();
		expect([second.army(), second.bus.state.account.player]).to.eql([
			['1 Knight'],
			{ name: 'Dear ann' },
		]);
		setCookie('');
		expect((await open()).bus.state.armies).to.eql([]);
		await until(() => !first.bus.state.armies.length && !second.bus.state.armies.length);
	});

	it('gives the account an army that was begun before the site answered', async () => {
		let answer;
		answered = new Promise((resolve) => (answer = resolve));
		const { bus, add, army, saved } = await open();
		add({ grunt: 1 });
		answer();
		await saved();
		add({ grunt: 1 });
		await until(() => accounts.ann.held && army()[0] === '2 Grunt');
		expect([bus.state.panel, bus.state.account.outside]).to.eql([null, []]);
		const own = new Armies([site, bus.state.catalog.manifest.database], () => {});
		await until(() => own.store.loaded && !own.all.length);
		own.store.close();
	});

	it('shows the last login’s armies while the site keeps it waiting', async () => {
		setCookie('ann');
		const first = await open();
		first.add({ knight: 1 });
		await first.saved();
		first.builder.remove();
		answered = new Promise(() => {});
		const { army } = await open();
		await until(() => army()[0] === '1 Knight');
	});

	it('asks once about the browser’s armies, and leaves no trace of those that join', async () => {
		user = null;
		const guest = await open();
		guest.add({ archer: 2 });
		await guest.saved();
		guest.builder.remove();
		user = 'ann';
		const first = await open();
		const question = await shownPanel(first.builder, 'library');
		expect(question.texts('.question li')).to.have.length(1);
		await expectAccessible(first.builder);
		await question.choose('Leave in this browser');
		expect(first.army()).to.eql([]);
		first.builder.remove();
		const { builder, bus, army } = await open();
		expect(bus.state.panel).to.equal(null);
		await (await openPanel(builder, 'library')).choose('Add 1 army');
		await until(() => accounts.ann.held && !bus.state.account.outside.length);
		expect(army()).to.eql(['2 Archer']);
		user = null;
		reconnect();
		await until(() => !bus.state.account.player);
		expect([bus.state.armies, bus.state.panel]).to.eql([[], null]);
	});

	it('tells of a full account, and waits as long as a busy one asks', async () => {
		accounts.ann.most = 0;
		const { bus, add } = await open();
		add({ grunt: 1 });
		reconnect();
		await until(() => /only in this browser\. Full\./.test(bus.state.troubles));
		accounts.ann.most = 1;
		refusal = new SiteRefusal('too_fast', 'Wait.', 429, { retryAfter: 0.1 });
		reconnect();
		await until(() => /a minute/.test(bus.state.troubles));
		refusal = null;
		await until(() => accounts.ann.held && !bus.state.troubles.length);
	});
});
