import { expect } from 'chai';
import { placeBeside, placeUnder } from './place.ts';
import { showCardPopups } from './triggers.ts';

describe('placing', () => {
	const popup = { width: 260, height: 364 };

	function* anchors() {
		for (const width of [320, 375, 800, 1440]) {
			for (let left = 0; left + 90 <= width; left += 23) {
				for (let top = 0; top + 30 <= 800; top += 35) {
					yield { width, anchor: { left, right: left + 90, top, bottom: top + 30 } };
				}
			}
		}
	}

	for (const place of [placeBeside, placeUnder]) {
		it(`${place.name} stays in the window and off the anchor, wherever that is`, () => {
			for (const { width, anchor } of anchors()) {
				const at = place(anchor, popup, { width, height: 800 }, anchor.top % 2 === 1);
				const [right, bottom] = [at.left + popup.width, at.top + popup.height];
				expect(Math.min(at.left, at.top, width - right, 800 - bottom)).to.be.at.least(0);
				const isOffLine = at.top >= anchor.bottom || bottom <= anchor.top;
				const isAside = at.left >= anchor.right || right <= anchor.left;
				expect(isOffLine || (place === placeBeside && isAside)).to.equal(true);
			}
		});
	}

	it('goes beside a name in a window too low for anything else', () => {
		const anchor = { left: 100, right: 190, top: 200, bottom: 230 };
		const { left, top } = placeUnder(anchor, popup, { width: 800, height: 420 });
		expect(left).to.be.at.least(anchor.right);
		expect(top).to.be.within(0, 420 - popup.height);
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
