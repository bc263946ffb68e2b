import { expect } from 'chai';
import { adoptStyles, render } from 'lit';
import { splitMatches } from '../../core/search/highlight.ts';
import { until } from '../testing/builder.ts';
import { cardFaceStyles } from './card-face/card-face.styles.ts';
import { cardFace } from './card-face/card-face.ts';
import { loadMarkup } from './card-face/field-text.ts';
import { withSymbols } from './symbols.ts';

const symbols = [
	{ token: '[tap]', word: 'tap', icon: 'turn', color: '#ffffff' },
	{ token: '<G>', word: 'gold', image: '/no-such-icon.png' },
	{ token: '*r*', word: 'resource' },
];

let host;
afterEach(() => host.remove());

function show(content) {
	host = document.body.appendChild(document.createElement('div'));
	host.style.width = '280px';
	const root = host.attachShadow({ mode: 'open' });
	adoptStyles(root, [cardFaceStyles]);
	render(content, root);
	return root;
}

const settingsWith = (field) => ({
	fields: [
		{ key: 'name', type: 'text' },
		{ key: 'text', label: 'Text', type: 'text', ...field },
	],
	imagePattern: '',
	symbols,
});

describe('symbols', () => {
	for (const markup of [undefined, 'markdown', 'html']) {
		it(`shows an icon, a word, and the word of a missing image in ${markup ?? 'plain'} text`, async () => {
			const settings = settingsWith({ markup });
			await loadMarkup(settings);
			const root = show(cardFace({ name: 'Imp', text: '[tap]: 2<G>\n\n*r*' }, settings));
			await until(() => root.querySelector('dd svg') && root.querySelector('.look [hidden]'));
			const names = [...root.querySelectorAll('[role=img]')].map(({ ariaLabel }) => ariaLabel);
			expect(names).to.eql(['tap', 'gold']);
			expect(root.querySelector('dd').innerText.replace(/\s+/g, ' ').trim()).to.equal(
				': 2 gold resource',
			);
			expect(root.querySelector('dd svg').getAttribute('stroke')).to.equal('#000000');
		});
	}

	it('highlights a whole symbol for a match in part of its token', () => {
		const root = show(withSymbols(splitMatches('Map: [tap] it', ['ap']), { symbols }));
		const marks = [...root.querySelectorAll('mark')];
		expect(
			marks.map((mark) => mark.querySelector('[role=img]')?.ariaLabel ?? mark.textContent),
		).to.eql(['ap', 'tap']);
		expect(root.textContent).to.equal('Map: tap it');
	});
});

describe('a face', () => {
	for (const color of ['#ffffff', '#ffff00', '#000000']) {
		it(`keeps every word readable in a frame of ${color}`, () => {
			const settings = settingsWith({ type: 'choice', looks: [{ value: 'Imp', color }] });
			const root = show(cardFace({ name: 'Imp', text: 'Imp' }, settings));
			const light = (colour) =>
				colour
					.match(/\d+/g)
					.map((c) => (c > 10 ? ((c / 255 + 0.055) / 1.055) ** 2.4 : c / 3294.6))
					.reduce((sum, c, at) => sum + c * [0.2126, 0.7152, 0.0722][at], 0.05);
			for (const words of root.querySelectorAll('strong, dt, dd')) {
				const plate = getComputedStyle(words.parentElement).backgroundColor;
				expect(light(getComputedStyle(words).color) / light(plate)).to.be.above(4.5);
			}
		});
	}
});
