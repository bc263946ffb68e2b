import type { Card, Settings } from '../cards/types.ts';
import { type CardTest, compileCardTest } from '../rules/evaluate.ts';
import { layoutOf } from '../rules/layout.ts';
import { type Test, turnsOnList } from '../rules/tree.ts';
import { memo } from '../shared/memo.ts';

/** Everywhere that a card can stand, in any format. */
const standings = memo((settings: Settings) => {
	const keys = settings.formats?.length ? settings.formats.map(({ key }) => key) : [null];
	const layouts = keys.map((key) => layoutOf(settings, key));
	return memo((card: Card) =>
		layouts.flatMap((layout) =>
			[layout.place(card), ...layout.choices(card)].map((section) => ({
				section: section?.key,
				leads: layout.leads(card, section),
			})),
		),
	);
});

/** Tells the cards that meet a test in some list, or with `meets` false, that fail it in some. */
export function canMeet(test: Test, settings: Settings, meets = true): CardTest {
	const standingsOf = standings(settings);
	switch (test.type) {
		case 'and':
		case 'or': {
			const parts = test.parts.map((part) => canMeet(part, settings, meets));
			const quantifier = (test.type === 'and') === meets ? 'every' : 'some';
			return (card) => parts[quantifier]((part) => part(card));
		}
		case 'not':
			return canMeet(test.part, settings, !meets);
		case 'in':
			return (card) =>
				standingsOf(card).some(({ section }) => (section === test.section) === meets);
		case 'leader':
			return (card) => standingsOf(card).some(({ leads }) => leads === meets);
	}
	if (turnsOnList(test)) return () => true;
	const check = compileCardTest(test, settings);
	return (card) => check(card) === meets;
}
