import { expect, it } from 'vitest';
import { eventually, file, hostPage, screenFixture } from '../testing/screen.tsx';
import { CARDS, entriesOf, linkTo } from '../../core/builder/tournament/testing/game.ts';

const { site, screen } = screenFixture();
const verdicts = (wanted) =>
	eventually(() =>
		expect(screen.rows('Verdicts').map((row) => row.slice(0, 2).join(': '))).toEqual(wanted),
	);

it('checks links and files together, even with the rules switched off for players', async () => {
	await site.seed(CARDS, { features: { rules: false } });
	await screen.open('tournaments');
	await screen.fill('Players and their links', `Ann\t${linkTo({ Argog: 1, Troll: 1 })}`);
	await screen.choose('Choose lists', file('1 Anwyn\n2 Dryda', 'Bo.txt'));
	await verdicts(['Ann Row 1: Legal', 'Bo Bo.txt: Needs a look']);
	await screen.sees('1 list was counted. 1 was left out');

	await screen.choose('Choose lists', file('1 Anwyn\n2 Dryad', 'Bo.txt'));
	await screen.select('Format', 'Beginner');
	await verdicts(['Ann Row 1: Not legal', 'Bo Bo.txt: Legal']);
	await screen.sees('1 replaced a file of the same name.');

	await screen.tick('Hide the legal lists');
	await verdicts(['Ann Row 1: Not legal']);
	window.dispatchEvent(new Event('beforeprint'));
	expect(screen.all('.kb-printout tbody tr')).toHaveLength(2);
});

it('counts every page of the published armies, after a failure too, and by leader', async () => {
	await site.seed(CARDS, { features: { publishing: true } });
	const page = (copies, more) => () => ({
		armies: [{ format: 'army', entries: entriesOf(copies) }],
		more,
	});
	site.once(/published\?page=1/, hostPage(403));
	site.once(/published\?page=1/, page({ Argog: 1, Grunt: 4 }, true));
	site.once(/published\?page=2/, page({ Anwyn: 1, Sword: 2 }, false));
	await screen.open('tournaments');
	await screen.press('Try again');
	await screen.sees('2 lists were counted.');
	await screen.select('Leader', 'Anwyn (1)');
	await screen.sees('1 list was counted.');
	await screen.press('Card');
	await eventually(() =>
		expect(screen.rows('Cards played')).toEqual([
			['Anwyn', '100%', '1', '1', '1'],
			['Dryad', 'Nobody plays it', '0', '1', '–'],
			['Sword', '100%', '1', '1', '2'],
		]),
	);
});
