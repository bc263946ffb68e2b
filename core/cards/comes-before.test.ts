import { afterEach, expect, it } from 'vitest';
import { localNumber, setTranslations } from '../shared/i18n.ts';
import { byName, comesBefore } from './order.ts';

const speak = (locale) => setTranslations({ locale, strings: {}, plurals: {} });
afterEach(() => speak('en'));

const PIECES = [...'aAbhczZ019 -,\'’"“~óÅñßæıй', 'aa', 'ch', '10', ''];
const CARDS = ['', 'a', 'Ó'].flatMap((start) =>
	PIECES.flatMap((middle) =>
		['', 'b', ' 2'].map((end) => ({ id: 'a', name: start + middle + end })),
	),
);

it.each(['en-US', 'en-GB', 'da', 'cs'])('agrees with the collator in %s', (locale) => {
	speak(locale);
	const wrong = CARDS.flatMap((a) =>
		CARDS.filter((b) => comesBefore(a, b) !== byName(a, b) <= 0).map((b) => [a.name, b.name]),
	);
	expect(wrong).toEqual([]);
});

it.each(['en', 'en-CA', 'en-AU', 'en-NZ', 'en-IN', 'de', 'ar-EG'])(
	'counts as %s does',
	(locale) => {
		speak(locale);
		const numbers = [0, 7, -7, 999, -100, 1000, -123_456, 30_000, 12_345_678, 0.1234, 1e21];
		expect(numbers.map(localNumber)).toEqual(numbers.map((one) => one.toLocaleString(locale)));
	},
);
