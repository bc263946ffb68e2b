import { beforeEach, expect, it, vi } from 'vitest';
import { card } from '../../core/testing/cards.ts';
import { eventually, screenFixture } from '../testing/screen.tsx';

const { site, screen } = screenFixture();
const CARDS = [
	card('=Sum', { id: 'sum', faction: 'Gath', text: 'lost one.png' }),
	card('Bare'),
	card('King’s Guard', { id: 'guard', faction: 'Arengard' }),
];

/** Gives an address's event, or nothing to leave it hanging. jsdom loads no images itself. */
let answerFor;
beforeEach(() => {
	answerFor = (address) => (address.includes('Arengard') ? 'load' : 'error');
	vi.spyOn(HTMLImageElement.prototype, 'src', 'set').mockImplementation(function (address) {
		const type = answerFor(address);
		if (type) queueMicrotask(() => this.dispatchEvent(new Event(type)));
	});
});

it('refuses a bad address or folder, and keeps someone else’s change when it saves', async () => {
	await site.seed(CARDS);
	await screen.open('images');
	await screen.sees('No image is there yet');
	await screen.fill('Image address', '/art/{nmae}.svg');
	await screen.sees('{nmae} in the image address is not a field');
	await screen.fill('Image address', ' /art/{name}.svg ');
	await screen.select('Image column', 'Text');
	await screen.fill('Folder for its file names', 'javascript:x');
	await screen.sees('is not a web address');
	await screen.press('Save settings');
	await screen.fill('Folder for its file names', '/files');
	await site.seed(CARDS, { budget: 7 });
	await screen.press('Save settings');
	await screen.sees('Settings saved.');
	expect(site.notes()).toHaveLength(3);
	expect(site.summary().settings).toMatchObject({
		imagePattern: '/art/{name}.svg',
		imageField: 'text',
		imageFolder: '/files',
		budget: 7,
	});
});

it('gives the images new addresses when nothing else is saved', async () => {
	await site.seed(CARDS);
	await screen.open('images');
	await screen.press('Save settings');
	await eventually(() => expect(site.notes()).toEqual(['Images refreshed', '']));
	await screen.sees(`?v=${site.summary().revision}`);
});

it('stops a check that hangs, and checks again', async () => {
	const { revision } = await site.seed(CARDS, {
		imagePattern: '/art/{faction}/{name}.svg',
		imageField: 'text',
		imageFolder: '/files',
	});
	await screen.open('images');
	const usual = answerFor;
	answerFor = (address) => (address.includes('lost') ? undefined : usual(address));
	await screen.press('Check every card');
	await screen.sees('Checked 2 of 3.');
	await screen.press('Stop checking');
	await screen.sees('Stopped after 2 of 3 cards. 1 card has no image.');
	answerFor = usual;
	await screen.press('Check again');
	await screen.sees('2 cards have no image.');
	expect(screen.rows('Cards and the addresses tried')).toEqual([
		['=Sum', expect.stringContaining(`https://game.test/files/lost%20one.png?v=${revision}`)],
		['Bare', 'It has no address.'],
	]);
});

it('explains an address with no field, reads <card-name>, and guards what is unsaved', async () => {
	await site.seed(CARDS);
	await screen.open('images');
	expect(screen.warnsOnLeaving()).toBe(false);
	await screen.fill('Image address', '/art/');
	await screen.sees('This address has no field in it.');
	await screen.press('Use /art/{name}.jpg');
	expect(screen.control('Image address').value).toBe('/art/{name}.jpg');
	await screen.fill('Image address', '/art/<card-name>.png');
	await eventually(() => expect(screen.warnsOnLeaving()).toBe(true));
	await screen.press('Save settings');
	await screen.sees('Settings saved.');
	expect(site.summary().settings.imagePattern).toBe('/art/{name}.png');
	await eventually(() => expect(screen.warnsOnLeaving()).toBe(false));
});
