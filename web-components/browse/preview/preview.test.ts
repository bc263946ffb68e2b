import { expect } from 'chai';
import { card, database } from '../../../core/testing/cards.ts';
import { CARDS, mount, pause, until } from '../../testing/builder.ts';
import './preview.ts';

describe('kb-preview', () => {
	it('draws the card, with N for null, where the image is missing', async () => {
		const { builder, all } = await mount({ settings: { imagePattern: '/no-art/{name}.jpg' } });
		builder.bus.emit({ type: 'select', id: 'grunt' });
		await pause();
		expect(all('kb-preview', 'img')[0].hidden).to.equal(true);
		await until(() => !all('kb-preview', 'img').length);
		const numbers = all('kb-preview', '.face-numbers dd').map((value) => value.textContent);
		expect(numbers).to.eql(['N', 'N', 'N', 'N', 'N', 'N']);
		expect(all('kb-preview', '.face-cost b')[0].textContent).to.equal('2');
	});

	it('leads to the card’s page only where the game has them', async () => {
		const community = { cardPage: (slug, id) => `/page/${slug}/${id}` };
		const addresses = [];
		for (const cardPages of [true, false]) {
			const { builder, all } = await mount({ community, settings: { features: { cardPages } } });
			builder.bus.emit({ type: 'select', id: 'grunt' });
			await until(() => all('kb-preview', '.bar').length);
			addresses.push(all('kb-preview', 'a').map((link) => link.getAttribute('href')));
		}
		expect(addresses).to.eql([[`/page/${database(CARDS).manifest.database}/grunt`], []]);
	});

	it('moves on to a card whose text is hostile', async () => {
		const texts = [`${'>'.repeat(3200)} Deep`, '<form><input name="childNodes">Form</form>'];
		const cards = texts.map((text, place) => card(`Odd ${place}`, { text }));
		const { fields } = database(CARDS).manifest.settings;
		const text = { key: 'text', label: 'Text', type: 'text', markup: 'markdown' };
		const { builder, all } = await mount({
			cards,
			settings: { fields: [...fields.filter(({ key }) => key !== 'text'), text] },
		});
		for (const [place, word] of ['Deep', 'Form'].entries()) {
			builder.bus.emit({ type: 'select', id: cards[place].id });
			await until(() => all('kb-preview', '.face-rich')[0]?.textContent.includes(word));
		}
	});
});
