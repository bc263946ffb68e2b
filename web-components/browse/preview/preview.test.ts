import { expect } from 'chai';
import { mount, pause, until } from '../../testing/builder.ts';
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
});
