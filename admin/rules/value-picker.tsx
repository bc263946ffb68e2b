import { useContext } from '@wordpress/element';
import type { Catalog } from '../../core/cards/catalog.ts';
import type { Card, FieldType, Settings } from '../../core/cards/types.ts';
import { describeFormula } from '../../core/rules/describe.ts';
import { ruleField, ruleFields } from '../../core/rules/fields.ts';
import { type Held, isHeld, not, type Operand } from '../../core/rules/tree.ts';
import { Facet } from '../../core/search/facet.ts';
import { same } from '../../core/settings/index.ts';
import { hasLeader } from '../../core/settings/leader.ts';
import { __, locale } from '../../core/shared/i18n.ts';
import { readTypedNumber } from '../shared/inputs.tsx';
import { CardsContext } from './cards-context.ts';
import { Picker, type Source } from './picker.tsx';
import type { Term } from './terms.ts';

const held = (of: 'leader' | 'any', field: string): Held => ({
	type: 'held',
	of: of === 'leader' ? of : not({ type: 'is', field, values: [null] }),
	field,
});

/** Each field, or each of one type, on the leader or on any card of the list. */
export const heldChoices = (of: 'leader' | 'any', settings: Settings, type?: FieldType): Held[] =>
	ruleFields(settings)
		.filter((field) => field.key !== 'id' && (!type || field.type === type))
		.map(({ key }) => held(of, key));

export const showHeld = (one: Held, settings: Settings): string =>
	same(one, held('any', one.field))
		? __('the %s of any card in the list', ruleField(settings, one.field)?.label ?? one.field)
		: describeFormula(one, settings);

export function showCard(id: string, catalog?: Catalog): string {
	const card = catalog?.get(id);
	return card ? catalog!.label(card) : catalog ? __('%s (no longer among the cards)', id) : id;
}

interface Props {
	term: Term;
	settings: Settings;
	/** Whether it may speak of the leader and of other cards. */
	hasList: boolean;
	onChange: (values: Operand[]) => void;
}

export function ValuePicker({ term, settings, hasList, onChange }: Props) {
	const { catalog } = useContext(CardsContext);
	const field = ruleField(settings, term.field);
	const isId = term.field === 'id';

	function show(value: Operand): string {
		if (isHeld(value)) return showHeld(value, settings);
		if (value === null) return __('%s (empty)', settings.nullLabel);
		return isId ? showCard(String(value), catalog) : String(value);
	}

	function valuesIn(cards: Card[]): Operand[] {
		if (isId) return cards.map(({ id }) => id);
		const leaders = hasList && hasLeader(settings) ? [held('leader', term.field)] : [];
		if (!field || term.verb === 'contains') return leaders;
		const derived = settings.derived?.find(({ key }) => key === field.key);
		return [...leaders, ...(derived ? [...derived.words, null] : new Facet(field, cards).options)];
	}

	function fromText(text: string): Operand {
		const number = field?.type === 'number' && readTypedNumber(text);
		return Number.isFinite(number) ? (number as number) : text;
	}

	const sources: Source<Operand>[] = [
		{ label: __('Values'), choicesIn: valuesIn, fromText: isId ? undefined : fromText },
		{ label: __('From the leader'), choicesIn: () => heldChoices('leader', settings) },
		{ label: __('From any card in the list'), choicesIn: () => heldChoices('any', settings) },
	];
	const type = term.verb === 'within' ? 'conjunction' : 'disjunction';
	return (
		<Picker
			label={__('Values')}
			text={new Intl.ListFormat(locale(), { type }).format(term.values.map(show)) || __('Choose…')}
			chosen={term.values}
			sources={hasList && !isId ? sources : sources.slice(0, 1)}
			{...{ show, onChange }}
		/>
	);
}
