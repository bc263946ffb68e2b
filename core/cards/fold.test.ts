import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fold } from './fold.ts';

it.each([
	['Kaar’thul', "kaar'thul"],
	['Kaar`thul', "kaar'thul"],
	['Kaar´thul', "kaar'thul"],
	['ÉLAN', 'elan'],
	['E\u0301lan', 'elan'],
	[' Frost \t\n Giant\u00a0', 'frost giant'],
	['Straße', 'strasse'],
	['Ægir Łucznik', 'aegir lucznik'],
	['İstanbul', 'istanbul'],
	['ΟΔΟΣ', 'οδοσ'],
	['“Hit”–Run', '"hit"-run'],
	['Ａ１ ﬁre', 'a1 fire'],
	['\ufeffGr\u00adunt\u200b', 'grunt'],
])('folds %j to %j', (text, folded) => expect(fold(text)).toBe(folded));

it.each([
	['ハン', 'パン'],
	['कम', 'काम'],
	['Bolt 1', 'Bolt 11'],
])('keeps %s apart from %s', (a, b) => expect(fold(a)).not.toBe(fold(b)));

it('folds plain text the same by the quick way as by the full one', () => {
	// A soft hyphen vanishes, and forces the full way.
	const agrees = fc.property(fc.string(), (text) => fold(text) === fold(`${text}\u00ad`));
	fc.assert(agrees, { seed: 1, numRuns: 500 });
});
