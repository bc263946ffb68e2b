import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { SiteRefusal } from '../../../../core/builder/community/site.ts';
import { AccountSite } from '../../../../core/testing/account-site.ts';
import { mount, pause, until } from '../../../testing/builder.ts';
import { entries, expectAccessible, openPanel, shownPanel } from '../../../testing/dialogs.ts';

const ANN = { id: '7', publicName: null, canPublish: true, needsApproval: true };
const OLD = { army: 'far', title: 'Far', writeUp: '', status: 'publish', url: 'https://a.test/1' };

/** A site that keeps posts, and fails with `failure` while it has one. */
function standIn(account = ANN, posts = []) {
	const site = { account, posts, failure: null, writes: [] };
	const answer = async (work) => (site.failure ? Promise.reject(site.failure) : work());
	const armies = new AccountSite();
	const request = (who, method, route, body) => {
		if (route.startsWith('/me/armies')) return armies.answer(method, route, body);
		if (method === 'GET') return site.posts;
		site.writes.push({ who, method, route, body });
		const [army] = route.split('/').at(-1).split('?');
		const post = { army, title: body?.title, writeUp: body?.writeUp, status: 'pending', url: null };
		site.posts = [...site.posts.filter((one) => one.army !== army), ...(body ? [post] : [])];
		return post;
	};
	site.connect = async () => ({
		account: () => answer(() => site.account),
		request: (...parts) => answer(() => request(...parts)),
		loginUrl: () => '#login',
		logoutUrl: () => null,
	});
	return site;
}

const builderOn = (community, { settings, ...options } = {}) =>
	mount({ community, settings: { features: { publishing: true }, ...settings }, ...options });

async function withArmy(community, { held = entries({ grunt: 2, archer: 1 }), ...options } = {}) {
	const page = await builderOn(community, options);
	const contents = { name: 'North', notes: 'Secret plan', entries: held };
	page.builder.bus.emit({ type: 'create', contents });
	return page;
}

async function publishing(builder, show = openPanel) {
	const shown = await show(builder, 'publish');
	const text = () => shown.texts(':host > *').join(' ');
	const field = (name) => shown.all(`#${name}`)[0];
	const sees = (words) => until(() => text().includes(words));
	async function type(name, value) {
		Object.assign(field(name), { value }).dispatchEvent(new Event('input', { bubbles: true }));
		await pause();
	}
	await until(() => !text().includes('Asking'));
	return { ...shown, text, field, sees, type };
}

async function close(builder) {
	builder.bus.emit({ type: 'panel', name: null });
	await builder.updateComplete;
}

describe('publishing', () => {
	it('is offered in Share and the menu only where it is on', async () => {
		for (const isOn of [true, false]) {
			const { builder } = await withArmy(standIn(), {
				settings: { features: { publishing: isOn } },
			});
			for (const name of ['share', 'menu']) {
				const { texts } = await openPanel(builder, name);
				expect(texts('button').some((label) => /^Publish/.test(label))).to.equal(isOn);
			}
			await close(builder);
		}
	});

	it('sends the list with its places and leader, but no notes and no maybes', async () => {
		const site = standIn();
		const sections = [
			{ key: 'lead', label: 'Leader', byChoice: true, leads: true },
			{ key: 'cheap', label: 'Cheap', cards: 'gold<=2' },
			{ key: 'maybe', label: 'Maybe', byChoice: true, uncounted: true, unseen: true },
		];
		const [grunt, archer, knight] = entries({ grunt: 2, archer: 1, knight: 1 });
		const held = [grunt, { ...archer, section: 'maybe' }, { ...knight, section: 'lead' }];
		const { builder } = await withArmy(site, { held, settings: { sections } });
		const { text, field, type, choose, sees } = await publishing(builder);
		expect([field('title').value, field('publicName').value]).to.eql(['North', '']);
		expect(text()).to.match(/3 cards.*notes.*cards in Maybe stay private.*approved.*army breaks/);
		await expectAccessible(builder);
		await type('publicName', 'Ann');
		await type('writeUp', 'Rush.');
		await Promise.all([choose('Publish'), choose('Publish')]);
		await sees('Waiting for approval');
		const { army, catalog } = builder.bus.state;
		const body = {
			database: catalog.manifest.database,
			title: 'North',
			writeUp: 'Rush.',
			publicName: 'Ann',
			format: 'army',
			entries: [
				{ id: 'grunt', quantity: 2, placed: 'cheap' },
				{ id: 'knight', quantity: 1, section: 'lead' },
			],
			leaders: ['knight'],
		};
		expect(site.writes).to.eql([
			{ who: '7', method: 'PUT', route: `/me/published/${army.id}`, body },
		]);
	});

	it('offers cards’ names, the army’s own first', async () => {
		const { builder } = await withArmy(standIn(), { held: entries({ knight: 1 }) });
		const { texts, field, type, choose, focused, panel } = await publishing(builder);
		await type('writeUp', 'Lead with ');
		await choose('Name a card');
		expect(texts('.namer button')).to.eql(['Knight']);
		await choose('Knight');
		await sendKeys({ type: ' and [[N' });
		expect(texts('.namer button')).to.eql(['Knight', 'Grunt']);
		await choose('Grunt');
		expect(field('writeUp').value).to.equal('Lead with [[Knight]] and [[Grunt]]');
		expect(panel.shadowRoot.activeElement, focused()).to.equal(field('writeUp'));
	});

	it('keeps what was typed through failures and a closed dialog', async () => {
		const site = standIn();
		const { builder } = await withArmy(site);
		const first = await publishing(builder);
		await first.type('writeUp', 'Long thought');
		await first.type('publicName', 'Bo');
		for (const [failure, said] of [
			[new TypeError('Failed to fetch'), 'could not be reached'],
			[new SiteRefusal('name_taken', 'Another has it.', 409), 'Another has it.'],
		]) {
			site.failure = failure;
			await first.choose('Publish');
			await first.sees(said);
		}
		await until(() => first.panel.shadowRoot.activeElement === first.field('publicName'));
		site.failure = new SiteRefusal('logged_out', 'You are not logged in.', 401);
		await first.choose('Publish');
		await first.sees('Log in to publish');
		await close(builder);

		site.failure = new TypeError('Failed to fetch');
		const { field, choose, sees } = await publishing(builder);
		expect(field('writeUp').value).to.equal('Long thought');
		site.failure = null;
		await choose('Try again');
		await sees('Your public name');
		expect([field('publicName').value, site.writes]).to.eql(['Bo', []]);
	});

	it('comes back from logging in to the same army and words, once', async () => {
		const site = standIn(null);
		const before = await withArmy(site);
		const left = await publishing(before.builder);
		await left.type('writeUp', 'Typed first');
		await left.choose('Log in to publish');
		expect(location.hash).to.equal('#login');
		before.builder.bus.emit({ type: 'create', contents: { name: 'South', entries: [] } });
		await new Promise((done) => before.builder.bus.emit({ type: 'await-saving', done }));
		before.builder.remove();

		site.account = ANN;
		const { builder } = await builderOn(site, { site: before.site });
		const { field, sees } = await publishing(builder, shownPanel);
		await sees('Your public name');
		expect([builder.bus.state.title, field('writeUp').value]).to.eql(['North', 'Typed first']);
		builder.remove();
		expect((await builderOn(site, { site: before.site })).builder.bus.state.panel).to.equal(null);
	});

	it('offers to take the army into the account that logging in has opened', async () => {
		const site = standIn(null);
		const settings = { features: { publishing: true, accounts: true } };
		const before = await withArmy(site, { settings });
		await (await publishing(before.builder)).choose('Log in to publish');
		before.builder.remove();

		site.account = ANN;
		const { builder } = await builderOn(site, { site: before.site, settings });
		const { field, choose, sees } = await publishing(builder, shownPanel);
		await sees('still only in this browser');
		await choose('Add this browser’s 1 army');
		await sees('Your public name');
		expect(field('title').value).to.equal('North');
	});

	it('shows a live army’s link, and warns that an update waits again', async () => {
		const site = standIn({ ...ANN, publicName: 'Ann' });
		const { builder } = await withArmy(site);
		site.posts = [{ ...OLD, army: builder.bus.state.army.id, writeUp: 'As it was' }];
		const { field, choose, sees, text } = await publishing(builder);
		expect(field('link').value).to.equal(OLD.url);
		await expectAccessible(builder);
		await choose('Update');
		expect(['title', 'writeUp', 'publicName'].map((name) => field(name).value)).to.eql([
			'Far',
			'As it was',
			'Ann',
		]);
		expect(text()).to.include('waits for approval again');
		await choose('Send the update');
		await sees('Waiting for approval');
	});

	it('withdraws, after asking, a post whose army is elsewhere, even with no right to publish', async () => {
		const site = standIn({ ...ANN, canPublish: false }, [OLD]);
		const { builder } = await builderOn(site);
		const { text, choose, sees, focused } = await publishing(builder);
		expect(text()).to.match(/not allowed to publish.*Far Published · Not in this browser/);
		await choose('Withdraw');
		expect(focused()).to.equal('Keep it');
		await choose('Keep it');
		expect(site.posts).to.eql([OLD]);
		await choose('Withdraw');
		await choose('Yes');
		await sees('“Far” was withdrawn.');
		expect(site.posts).to.eql([]);
	});
});
