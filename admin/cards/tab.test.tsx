import { expect, it } from 'vitest';
import { Refusal } from '../../core/shared/refusal.ts';
import { card } from '../../core/testing/cards.ts';
import { eventually, hostPage, screenFixture } from '../testing/screen.tsx';

const { site, screen } = screenFixture();
const GRUNT = card('Grunt', { gold: 2, faction: 'Gath', text: '+1 power\n<b>Rage</b>' });
const KAAR = card('Kaar’thul', { id: 'kaar', type: 'Hero', faction: 'Gath' });
const names = () => screen.rows('Live cards').map(([name]) => name);

it('pages and searches the live cards', async () => {
	const militia = Array.from({ length: 30 }, (_, n) => card(`Militia ${n + 1}`, { gold: n }));
	await site.seed([GRUNT, KAAR, ...militia]);
	await screen.open('cards');
	await screen.sees('1–25 of 32');
	expect(names().slice(0, 4)).toEqual(['Grunt', 'Kaar’thul', 'Militia 1', 'Militia 2']);
	await screen.sees('<b>Rage</b>');
	await screen.press('Next');
	expect(names()).toEqual([24, 25, 26, 27, 28, 29, 30].map((n) => `Militia ${n}`));
	await screen.fill('Search the cards', "gath KAAR'");
	await eventually(() => expect(names()).toEqual(['Kaar’thul']));
});

it('explains what is typed, sends only that, and keeps it if the card has gone', async () => {
	await site.seed([GRUNT, KAAR]);
	await screen.open('cards');
	await screen.press('Edit “Grunt”');
	await screen.fill('Gold', 'three');
	await screen.sees('“three” is not a number');
	await screen.fill('Name', "kaar'thul");
	await screen.sees('Another card has this name.');
	await screen.fill('Name', 'Orc');
	await screen.sees('lists that say “Grunt” will still find this card');
	expect(screen.control('Text').value).toBe(GRUNT.text);

	let sent;
	site.once(/^PATCH \/databases\/cards\/cards\/grunt$/, (body) => {
		sent = body;
		throw new Refusal('kingdom_builder_card_not_found', 'No such card.');
	});
	await screen.press('Save card');
	await screen.sees('Someone else has deleted this card');
	expect(sent).toEqual({ name: 'Orc', gold: 'three', _mark: 0 });
	expect(screen.control('Name').value).toBe('Orc');
});

it('tells the site when an edit takes a card out of the builder', async () => {
	await site.seed([GRUNT], { unlisted: 'gold>9 faction=Gath' });
	await screen.open('cards');
	await screen.press('Edit “Grunt”');
	await screen.fill('Gold', ' 10');
	let sent;
	site.once(/^PATCH /, (body) => (sent = body));
	await screen.press('Save card');
	await screen.sees('is saved and live');
	expect(sent).toEqual({ gold: ' 10', _mark: 2 });
});

it('says when the cards cannot be loaded, and tries again', async () => {
	await site.seed([GRUNT]);
	site.once(/payloads/, hostPage(503));
	const opening = screen.open('cards');
	await screen.sees(/could not be loaded.*HTTP 503/);
	await screen.press('Try again');
	await opening;
	expect(names()).toEqual(['Grunt']);
	expect(screen.text()).not.toContain('could not be loaded');
});

it('asks before Escape drops what was typed', async () => {
	const escape = () =>
		document.activeElement.dispatchEvent(
			new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }),
		);
	await site.seed([GRUNT]);
	await screen.open('cards');
	await screen.press('Edit “Grunt”');
	await screen.fill('Gold', '5');
	escape();
	await screen.press('Keep editing');
	expect(document.activeElement).toBe(screen.control('Gold'));
	expect([screen.control('Gold').value, screen.warnsOnLeaving()]).toEqual(['5', true]);
	escape();
	await screen.press('Discard changes');
	await eventually(() => expect(screen.all('[role=dialog]')).toEqual([]));
	expect(site.cards()[0].gold).toBe(2);
});
