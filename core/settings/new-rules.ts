import type { Card, MeasureRule, Rule, Section, Settings } from '../cards/types.ts';
import { keyFor } from '../intake/columns.ts';
import { readRule } from '../rules/read-rule.ts';
import { type Formula, type HoldingTree, joined, not, type Test } from '../rules/tree.ts';
import { writeCondition, writeFormula } from '../rules/write.ts';
import { __ } from '../shared/i18n.ts';

/** Any kind of rule as the kind that the owner edits, with the same meaning. Throws a `Mistake`. */
export function asMeasureRule(rule: Rule, settings: Settings): Rule & MeasureRule {
	if (rule.type === 'measure') return rule;
	const { label, off, advice, formats, exempt } = rule;
	const { unless, cards, each, measure, least, most } = readRule(rule, settings);
	const holding = (tree?: HoldingTree) => tree && { cards: writeCondition(tree.cards) };
	const formula = (tree?: Formula) => tree && writeFormula(tree);
	return {
		type: 'measure',
		unless: holding(unless),
		cards: writeCondition(cards) || undefined,
		each,
		measure: measure.type === 'copies' ? undefined : formula(measure),
		least: formula(least),
		most: formula(most),
		...{ label, off, advice, formats, exempt },
	};
}

/** A key for something new, made from its label. */
export function freeKey(label: string, fallback: string, taken: { key: string }[]): string {
	const wanted = keyFor(label) ?? fallback;
	let key = wanted;
	for (let copy = 2; taken.some((one) => one.key === key); copy++) key = `${wanted}_${copy}`;
	return key;
}

const rule = (parts: Partial<MeasureRule>): MeasureRule => ({ type: 'measure', ...parts });

/** The condition of a rule on size. Rules see a sideboard, but its cards are no part of the deck. */
function countedCards({ sections = [] }: Settings): string | undefined {
	const apart = sections.filter(({ uncounted, unseen }) => uncounted && !unseen);
	const tests = apart.map(({ key }) => not({ type: 'in', section: key }));
	return writeCondition(joined('and', tests)) || undefined;
}

/** A column that only the banned cards fill, or else a choice of cards that is yet to be made. */
function bannedCards({ fields, sameCard }: Settings, cards: Card[]): Test {
	const isRare = (key: string) =>
		cards.filter((card) => card[key] !== null).length * 2 < cards.length;
	const column = fields.find(({ key }) => /(^|_)ban(ned)?(_|$)/.test(key) && isRare(key));
	if (column) return not({ type: 'is', field: column.key, values: [null] });
	return { type: 'is', field: sameCard?.length ? 'name' : 'id', values: [] };
}

function outsideFaction({ fields, leader = [] }: Settings): Test {
	const usable = fields.filter(
		({ key, type }) =>
			(type === 'choice' || type === 'list') && !leader.some(({ field }) => field === key),
	);
	const likely = usable.find(({ key }) => /faction|clan|class|colou?r/.test(key)) ?? usable.at(0);
	const field = likely?.key ?? 'name';
	return not({ type: 'within', field, values: [{ type: 'held', of: 'leader', field }] });
}

/** The rules that take one click, each with its button's label and a likely value in every part. */
export const newRules = (): [string, (settings: Settings, cards: Card[]) => MeasureRule][] => [
	[__('Deck size'), (settings) => rule({ cards: countedCards(settings), least: '40' })],
	[__('Copies of a card'), () => rule({ each: true, most: '3' })],
	[
		__('Banned cards'),
		(...game) => rule({ cards: writeCondition(bannedCards(...game)), most: '0' }),
	],
	[
		__('The leader’s faction'),
		(settings) => rule({ cards: writeCondition(outsideFaction(settings)), most: '0' }),
	],
];

/** Adds a sideboard, with a main section if there is none, and keeps it out of the rules on size. */
export function withSideboard(settings: Settings): Settings {
	const sections = [...(settings.sections ?? [])];
	const add = (label: string, key: string, parts?: Partial<Section>) =>
		sections.push({ key: freeKey(key, key, sections), label, ...parts });
	if (sections.every(({ byChoice }) => byChoice)) add(__('Main'), 'main');
	add(__('Sideboard'), 'sideboard', { byChoice: true, uncounted: true, most: '15' });
	const [before, cards] = [settings, { ...settings, sections }].map(countedCards);
	const rules = settings.rules?.map((old) => {
		if (!['measure', 'exactly', 'atLeast', 'atMost'].includes(old.type)) return old;
		const one = asMeasureRule(old, settings);
		return one.cards === before && !one.each && !one.measure ? { ...one, cards } : old;
	});
	return { ...settings, sections, rules };
}
