import { expect, it, vi } from 'vitest';
import { eventually, screenFixture } from '../testing/screen.tsx';

const { site, screen, seedSheet } = screenFixture();
const SHEET = `Name,Faction,Text
Grunt,Gath,Pay {r}{r}: gain 1 [credit].
Ogre,Gath,"Pay {r}, then :tap: it. [Not in a draft.]"
Knight,Red,
`;
const looks = () => site.summary().settings.fields.find(({ key }) => key === 'faction').looks;
const face = () => screen.all('.kb-look-face')[0].shadowRoot.querySelector('.face');

it('gives a value a colour and an icon, which the sample shows before they are saved', async () => {
	await seedSheet(SHEET);
	await screen.open('look');
	await screen.select('Field', 'Faction');
	expect(screen.control('Colour of Red').value).toBe('#cc2222');
	await screen.fill('Colour of Gath: none', '#aa0011');
	await screen.press('Icon of Gath: None');
	await screen.press('Flame');
	await eventually(() => expect(face().style.getPropertyValue('--_frame')).toBe('#aa0011'));
	await screen.save();
	expect(looks()).toEqual([{ value: 'Gath', color: '#aa0011', icon: 'flame' }]);

	await screen.press('Clear Gath');
	await screen.save();
	expect(looks()).toBeUndefined();
});

it('takes an image from the media library as a path, and refuses what is no address', async () => {
	await seedSheet(SHEET);
	const chosen = { first: () => ({ toJSON: () => ({ url: `${location.origin}/up/gath.png` }) }) };
	const media = () => ({
		on: (_, then) => then(),
		open() {},
		state: () => ({ get: () => chosen }),
	});
	vi.stubGlobal('wp', { media });
	await screen.open('look');
	await screen.select('Field', 'Faction');
	await screen.press('Icon of Gath: None');
	await screen.press('Media library');
	vi.unstubAllGlobals();
	await screen.save();
	expect(looks()).toEqual([{ value: 'Gath', image: '/up/gath.png' }]);

	await screen.press('Icon of Gath: Image');
	await screen.fill('Or an image’s address', 'C:\\icons\\gath.png');
	await screen.sees('Gath: The image is not a web address.');
});

it('finds the tokens, and wants a word for each that has an icon', async () => {
	await seedSheet(SHEET);
	await screen.open('look');
	await screen.sees(/2 tokens still show as typed\. \{r\} 2 cards.*\[credit\] 1 card/);
	for (const token of ['{r}', '[credit]']) {
		await screen.press(`Icon of ${token}: None`);
		await screen.press('Coin');
	}
	await screen.sees('{r}: Give it a word');
	await screen.fill('Word for {r}', 'resource');
	await screen.fill('Another token', ':tap:');
	await screen.press('Add the token');
	await screen.sees(':tap: 1 card');
	await screen.fill('Word for :tap:', 'turn');
	await screen.save();
	expect(site.summary().settings.symbols).toEqual([
		{ token: '{r}', word: 'resource', icon: 'coin' },
		{ token: '[credit]', word: 'credit', icon: 'coin' },
		{ token: ':tap:', word: 'turn' },
	]);
});
