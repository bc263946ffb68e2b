import { expect } from 'chai';
import { render } from 'lit';
import { Refusal } from '../../core/shared/refusal.ts';
import { linkBox } from './link-box.ts';

const PAGE = location.href.split('#')[0];

describe('the link box', () => {
	let box;
	const show = (fragment) =>
		render(
			linkBox({ label: 'Link', title: 'North', about: 'Anyone can open it.', address: fragment }),
			box,
		);
	const lend = (name, value) =>
		Object.defineProperty(navigator, name, { value, configurable: true });
	const status = () => box.querySelector('[role=status]').textContent;
	const selected = () => {
		const input = box.querySelector('input:focus');
		return input?.value.slice(input.selectionStart, input.selectionEnd);
	};
	async function press(label) {
		[...box.querySelectorAll('button')].find((one) => one.textContent === label).click();
		await new Promise((resolve) => setTimeout(resolve));
	}

	beforeEach(() => (box = document.body.appendChild(document.createElement('div'))));
	afterEach(() => {
		box.remove();
		delete navigator.clipboard;
		delete navigator.share;
	});

	it('copies within the click, and says so until the link changes', async () => {
		const copied = [];
		lend('clipboard', { writeText: async (text) => copied.push(text) });
		show(() => '#army=one');
		const pressing = press('Copy link');
		expect(copied).to.eql([`${PAGE}#army=one`]);
		await pressing;
		show(() => '#army=one');
		expect(status()).to.equal('Link copied.');
		show(() => '#army=two');
		expect(status()).to.equal('');
	});

	it('selects the link where there is no clipboard, as on plain HTTP', async () => {
		lend('clipboard', undefined);
		show(() => '#army=one');
		await press('Copy link');
		expect(status()).to.contain('would not copy');
		expect(selected()).to.equal(`${PAGE}#army=one`);
	});

	it('sends by the device’s sharing, and tells a change of mind from a refusal', async () => {
		const sent = [];
		const errors = ['AbortError', 'NotAllowedError'];
		lend('share', async (what) => {
			sent.push(what);
			throw new DOMException('', errors.shift());
		});
		show(() => '#army=one');
		await press('Send…');
		expect(sent).to.eql([{ title: 'North', url: `${PAGE}#army=one` }]);
		expect([status(), selected()]).to.eql(['', undefined]);
		await press('Send…');
		expect(status()).to.contain('would not send');
		expect(selected()).to.equal(`${PAGE}#army=one`);
	});

	it('announces why there can be no link, and offers nothing to copy', () => {
		show(() => {
			throw new Refusal('link-too-big', 'Too much.');
		});
		expect(box.querySelector('[role=alert]').textContent).to.equal('Too much.');
		expect(box.querySelector('input, button')).to.equal(null);
	});
});
