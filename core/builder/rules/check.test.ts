import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { copiesOf, faults, games, laidOut, richGames } from './testing/referee.ts';
import { judge } from './verdict.ts';
import { wordWarnings } from './warnings.ts';

/** The sizes of the faults of each rule or section, in the referee's terms. */
function sizes(faultsByName) {
	const kept = [...faultsByName].filter(([name]) => !/^(budget|limit)|misplaced$/.test(name));
	return kept.map(([name, size]) => `${name.replace(/ .* /, ' ')} ${size}`).sort();
}

function sizesIn({ faults }, { rules }) {
	return sizes(
		faults.flatMap(({ demand, readings = [] }) => {
			const name = demand?.section?.key ?? rules.indexOf(demand?.rule);
			return readings
				.flatMap(({ amount, least, most }) => [
					[`${name} lack`, +(least - amount).toFixed(5)],
					[`${name} excess`, +(amount - most).toFixed(5)],
				])
				.filter(([, size]) => size > 0);
		}),
	);
}

describe('against the referee', () => {
	it.each([
		['the released kinds of rule', games],
		['every mechanism', richGames],
	])('finds the same faults, of the same sizes, under %s', (_, arbitrary) => {
		const seen = { legal: 0, broken: 0 };
		const property = fc.property(arbitrary, ({ situation }) => {
			const army = copiesOf(situation.lines);
			const [verdict, expected] = [judge(situation), faults(situation, army)];
			const names = [...expected.keys()];
			const ofType = (wanted) => verdict.faults.filter(({ type }) => type === wanted);
			expect(sizesIn(verdict, situation.settings)).toEqual(sizes(expected));
			expect(ofType('misplaced').map(({ section }) => `${section.key} misplaced`)).toEqual(
				names.filter((name) => name.endsWith('misplaced')),
			);
			expect(ofType('draft').flatMap(({ cards }) => cards.map(({ id }) => `limit ${id}`))).toEqual(
				names.filter((name) => name.startsWith('limit')),
			);
			expect(verdict.legal).toBe(!expected.size);

			const copies = laidOut(situation, army);
			expect(verdict.size).toBe(copies.filter((copy) => copy._counted).length);
			for (const { section, amount } of verdict.sections) {
				expect(amount).toBe(copies.filter((copy) => copy._in === section.key).length);
			}
			const texts = wordWarnings(verdict, situation.settings).map(({ text }) => text);
			expect(texts.join()).not.toMatch(/NaN|undefined|∞|%|null/);
			seen.legal += verdict.legal;
			seen.broken += ofType('rule').length > 0;
		});
		fc.assert(property, { seed: 4, numRuns: 2000 });
		expect(Math.min(seen.legal, seen.broken)).toBeGreaterThan(100);
	});
});
