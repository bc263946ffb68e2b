import { expect } from 'chai';
import { mount, pause } from '../testing/builder.ts';
import { entries, openPanel } from '../testing/dialogs.ts';

const PANELS = 'menu library details changes keys spend charts share files print';

/** All that can be read or heard, shown or not. */
function wordsIn(node) {
	if (node instanceof Text) return node.data;
	if (node.localName === 'style') return '';
	const children = [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])];
	return [node.ariaLabel, node.title, node.placeholder, ...children.map(wordsIn)].join(' ');
}

it('gives each builder on a page its own game’s word, in every dialog', async () => {
	const games = [];
	for (const listWord of ['deck', 'squad', undefined]) {
		const { builder } = await mount({
			settings: { listWord, formats: [], budget: 80 },
			width: 400,
		});
		games.push([builder, listWord ?? 'army']);
	}
	for (const [builder, word] of games) {
		let seen = wordsIn(builder);
		builder.bus.emit({ type: 'add-cards', entries: entries({ grunt: 2 }) });
		for (const name of PANELS.split(' ')) {
			await openPanel(builder, name);
			seen += wordsIn(builder);
		}
		builder.bus.emit({ type: 'panel', name: null });
		await pause();
		const words = seen
			.toLowerCase()
			.replaceAll('armies', 'army')
			.match(/\b(army|deck|squad)(?=s?\b)/g);
		expect([...new Set(words)]).to.eql([word]);
	}
});
