import { expect, it } from 'vitest';
import { eventually, hostPage, screenFixture } from '../testing/screen.tsx';
import { textOf, view } from '../testing/view.ts';

const { site, screen } = screenFixture();
const gold = () => site.cards().find(({ id }) => id === 'grunt').gold;
const rows = () => screen.part('Revisions').all('li');
const season = (n) => view(() => rows().find((row) => textOf(row).includes(`Season ${n}.`)));
const listed = (count) => eventually(() => expect(rows()).toHaveLength(count));

/** In season N a Grunt costs N. From the third there is an Archer too. */
function publishSeason(n) {
	const cards = [{ id: 'grunt', name: 'Grunt', gold: n }];
	if (n >= 3) cards.push({ id: 'archer', name: 'Archer', gold: 5 });
	return site.seed(cards, { note: `Season ${n}.` });
}

async function openHistory(seasons) {
	for (let n = 1; n <= seasons; n++) await publishSeason(n);
	await screen.open('history');
	await listed(Math.min(seasons, 10));
}

it('lists revisions a page at a time, and compares any two', async () => {
	await openHistory(12);
	expect(textOf(rows()[0])).toMatch(/Live Season 12\. 2 cards, by admin Compare Patch notes$/);
	await screen.press('Show older');
	await screen.sees('12 of 12 revisions');
	await screen.sees('12 revisions take 14.8 MB of your site’s database.');

	await season(1).press('Compare');
	const dialog = screen.part('Compare revisions');
	await dialog.sees(/1 added.*1 → 12/);
	await dialog.select('From', /Season 7\.$/);
	await dialog.select('To', /Season 2\.$/);
	await dialog.sees(/1 removed.*7 → 2/);
});

it('lists a revision once, though a publish pushes it onto the next page', async () => {
	await openHistory(11);
	site.once(/page=2/, async () => void (await publishSeason(12)));
	await screen.press('Show older');
	await screen.sees('11 of 12 revisions');
	expect(rows().map((row) => Number(/Season (\d+)/.exec(textOf(row))[1]))).toEqual([
		11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1,
	]);
});

it('keeps the list when older revisions cannot be loaded, and tries again', async () => {
	await openHistory(11);
	site.once(/page=2/, hostPage(500));
	await screen.press('Show older');
	await screen.sees('The history could not be loaded.');
	expect(rows()).toHaveLength(10);
	await screen.press('Try again');
	await listed(11);
});

it('rolls back in one click, undoes it, and never overwrites a revision it has not shown', async () => {
	await openHistory(3);
	await season(1).press('Roll back');
	await listed(4);
	expect(textOf(rows()[0])).toContain('Rolled back to the revision of');
	expect(gold()).toBe(1);
	await screen.press('Undo');
	await listed(5);
	expect(gold()).toBe(3);

	await publishSeason(9);
	await season(2).press('Roll back');
	await screen.sees('Someone else published in the meantime');
	await listed(6);
	expect(textOf(rows()[0])).toContain('Season 9.');
	expect(gold()).toBe(9);
	await season(2).press('Roll back');
	await eventually(() => expect(gold()).toBe(2));
});

it('says which of the returning cards are unlisted, which an old revision may not', async () => {
	const cards = [1, 2].map((gold) => ({ id: `c${gold}`, name: `Card ${gold}`, gold }));
	await site.seed(cards, { note: 'Season 1.', unlisted: 'gold=2' });
	await publishSeason(2);
	await screen.open('history');
	await listed(2);
	let sent;
	site.once(/rollback$/, (body) => void (sent = body));
	await season(1).press('Roll back');
	await listed(3);
	expect(sent.marks).toBe('02');
});

it('deletes a revision only after asking, and never the live one', async () => {
	await openHistory(2);
	await season(1).press('Delete');
	await screen.press('Keep it');
	expect(site.notes()).toHaveLength(2);
	await season(1).press('Delete');
	await screen.press('Delete for good');
	await listed(1);
	expect([site.notes(), season(2).all('button')]).toEqual([['Season 2.'], []]);
});
