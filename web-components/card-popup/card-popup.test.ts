import { expect } from 'chai';
import { placeBeside } from './place.ts';
import { showCardPopups } from './triggers.ts';

describe('placeBeside', () => {
	const popup = { width: 260, height: 364 };

	it('stays in the window wherever the anchor is, and off the anchor where there is room', () => {
		for (const width of [320, 375, 800, 1440]) {
			for (let left = 0; left + 90 <= width; left += 23) {
				for (let top = 0; top + 30 <= 800; top += 35) {
					const anchor = { left, right: left + 90, top, bottom: top + 30 };
					const at = placeBeside(anchor, popup, { width, height: 800 }, top % 2 === 1);
					const [right, bottom] = [at.left + popup.width, at.top + popup.height];
					expect(Math.min(at.left, at.top, width - right, 800 - bottom)).to.be.at.least(0);
					const isClear =
						at.left >= anchor.right || right <= left || at.top >= anchor.bottom || bottom <= top;
					expect(isClear).to.equal(true);
				}
			}
		}
	});
});

describe('showCardPopups', () => {
	it('never shows a late answer for a card that the reader has left', async () => {
		const fields = [{ key: 'name', label: 'Name', type: 'text' }];
		const manifest = { settings: { fields, imagePattern: '' } };
		const answers = {};
		const stop = showCardPopups('u', ({ id }) => {
			const shown = { card: { id, name: id }, manifest };
			return new Promise((resolve) => (answers[id] = () => resolve(shown)));
		});
		document.body.insertAdjacentHTML('beforeend', '<p><u id="slow">a</u> <u id="quick">b</u></p>');
		for (const name of document.querySelectorAll('u')) {
			name.dispatchEvent(new PointerEvent('pointerover', { bubbles: true, pointerType: 'mouse' }));
		}
		answers.quick();
		answers.slow();
		await new Promise((resolve) => setTimeout(resolve));
		const host = document.querySelector('[role=tooltip]');
		expect(host.shadowRoot.querySelector('strong').textContent).to.equal('quick');
		expect(document.querySelector('[aria-describedby]').id).to.equal('quick');
		stop();
		expect(document.querySelector('[role=tooltip], [aria-describedby]')).to.equal(null);
	});
});
