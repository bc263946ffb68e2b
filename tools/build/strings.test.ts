import { describe, expect, it } from 'vitest';
import { extractMessages, messagesAsPhp } from './strings.ts';

const extract = (code) =>
	extractMessages(
		'admin/screen.tsx',
		`import { __, _n as n, __list, _nList } from '../core/shared/i18n.ts';\n${code}`,
	);

describe('extractMessages', () => {
	it('finds text in calls, templates and JSX, under any imported name', () => {
		const code = "html`<b>${__('Add')}</b>`; <p>{n('%s card', `%s cards`, 2, __('Hero'))}</p>;";
		expect(extract(code)).toEqual([
			{ text: 'Add' },
			{ text: '%s card', plural: '%s cards', values: '1: a number, 2: some text' },
			{ text: 'Hero' },
		]);
	});

	it('gives a message for each of the words for a list', () => {
		const code = "__list(game, 'An army'); _nList(game, '%s army', '%s armies', 2);";
		expect(extract(code).map(({ text, plural }) => plural ?? text)).toEqual([
			...['An army', 'A deck', 'A squad'],
			...['%s armies', '%s decks', '%s squads'],
		]);
	});

	it('gives a note to the next message only', () => {
		const code = `
			// translators: %s is a name,
			// such as Grunt.
			const labels = [__('Add %s'), __('Close'), /* translators: a verb */ __('Sort')];
			__('Done');`;
		expect(extract(code).map(({ note }) => note)).toEqual([
			'%s is a name, such as Grunt.',
			undefined,
			'a verb',
			undefined,
		]);
	});

	it('names the values of a message that has no note', () => {
		const messages = extract("__('%1$s in %2$s', card.name, summary.settings.nullLabel)");
		expect(messagesAsPhp(messages)).toContain('translators: 1: card name, 2: settings null label');
	});

	it('leaves a function of the same name from elsewhere alone', () => {
		expect(extractMessages('a.ts', "import { __ } from './other.ts'; __(text);")).toEqual([]);
	});

	it.each(['__(text)', '__(`Add ${name}`)', "n('One', many, 2)", 'labels.map(__)'])(
		'refuses %s, and says where',
		(code) => expect(() => extract(code)).toThrow('admin/screen.tsx:2'),
	);
});

describe('messagesAsPhp', () => {
	it('quotes text for PHP and lists each once', () => {
		const text = "It's in C:\\";
		const php = messagesAsPhp([{ text }, { text, note: 'a path' }, { text: 'a', plural: 'b' }]);
		expect(
			php
				.split('\n')
				.map((line) => line.trim())
				.slice(5, -2),
		).toEqual([
			"'strings' => array(",
			'/* translators: a path */',
			String.raw`'It\'s in C:\\' => __( 'It\'s in C:\\', 'kingdom-builder' ),`,
			'),',
			"'plurals' => array(",
			"'a' => _n_noop( 'a', 'b', 'kingdom-builder' ),",
			'),',
		]);
	});

	it('refuses two plurals for one singular', () => {
		const messages = ['dice', 'dies'].map((plural) => ({ text: 'die', plural }));
		expect(() => messagesAsPhp(messages)).toThrow('two plurals');
	});
});
