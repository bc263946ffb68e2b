import type { Settings } from '../../core/cards/types.ts';
import { ruleField, ruleFields } from '../../core/rules/fields.ts';
import { isHeld, type Operand } from '../../core/rules/tree.ts';
import { __ } from '../../core/shared/i18n.ts';
import { Amount, Menu, PARTS, Sentence } from './sentence.tsx';
import { isSign, takesValues, type Term, type Verb, verbNames, verbsFor } from './terms.ts';
import { heldChoices, showHeld, ValuePicker } from './value-picker.tsx';

/** What a condition may speak of: plain values, anything about one card, or its list as well. */
export type Reach = 'values' | 'cards' | 'condition';

interface Props {
	term: Term;
	reach: Reach;
	settings: Settings;
	onChange: (term: Term) => void;
}

/** "Type is Hero", "Level is at most the leader’s Level", "The card is in Sideboard". */
export function TermMenus(props: Props) {
	const { term, reach, settings, onChange } = props;
	const subjects = [
		...(reach === 'values' ? settings.fields : ruleFields(settings)),
		...(reach === 'condition' ? [{ key: '', label: __('The card') }] : []),
	];
	return (
		<>
			<Menu
				label={__('Field')}
				value={term.field}
				options={subjects}
				onChange={(field) => onChange(withField(term, field, settings))}
			/>
			{reach === 'values' ? <span>{verbNames().is[0]}</span> : <VerbMenu {...props} />}
			<Complement {...props} />
		</>
	);
}

function VerbMenu({ term, settings, onChange }: Props) {
	const names = verbNames();
	const verbs = new Set([...verbsFor(ruleField(settings, term.field), settings), term.verb]);
	const options = [...verbs].flatMap((verb) =>
		[false, true]
			// "Not at most" differs from "more than" only for empty values, so it is shown only if typed.
			.filter((denied) => !denied || !isSign(verb) || (term.denied && term.verb === verb))
			.map((denied) => ({ key: `${verb} ${denied}`, label: names[verb][+denied], verb, denied })),
	);
	return (
		<Menu
			label={__('Comparison')}
			value={`${term.verb} ${term.denied}`}
			options={options}
			onChange={(chosen) => {
				const { verb, denied } = options.find(({ key }) => key === chosen)!;
				const isAlike = [takesValues, isSign].some((like) => like(verb) && like(term.verb));
				const values = isAlike || verb === term.verb ? term.values : firstValues(verb, settings);
				onChange({ ...term, verb, denied, values });
			}}
		/>
	);
}

function firstValues(verb: Verb, settings: Settings): Operand[] {
	if (verb === 'in') return [settings.sections![0].key];
	if (verb === 'fits') return heldChoices('leader', settings, 'text').slice(-1);
	return verb === 'range' ? [NaN, NaN] : isSign(verb) ? [NaN] : [];
}

/** A comparison with the leader's same field goes along to the new field. */
function withField(term: Term, field: string, settings: Settings): Term {
	const verbs = verbsFor(ruleField(settings, field), settings);
	const followers = term.values
		.filter(isHeld)
		.filter((held) => held.of === 'leader' && held.field === term.field)
		.map((held) => ({ ...held, field }));
	const verb = verbs.includes(term.verb) ? term.verb : verbs[0];
	const follows = followers.length && (takesValues(verb) || isSign(verb));
	return { ...term, field, verb, values: follows ? followers : firstValues(verb, settings) };
}

function Complement({ term, reach, settings, onChange }: Props) {
	const { verb, values } = term;
	const [first] = values;
	const set = (...next: Operand[]) => onChange({ ...term, values: next });
	const amount = (label: string, place: number) => (
		<Amount
			label={label}
			value={values[place] as number}
			onChange={(number) => set(...values.with(place, number ?? NaN))}
		/>
	);
	if (takesValues(verb)) {
		return (
			<ValuePicker
				{...{ term, settings }}
				hasList={reach === 'condition'}
				onChange={(next) => set(...next)}
			/>
		);
	}
	if (verb === 'range') {
		/* translators: Two boxes for numbers, after "is between". */
		const text = __('%1$s and %2$s', ...PARTS);
		return <Sentence text={text} parts={[amount(__('Lowest'), 0), amount(__('Highest'), 1)]} />;
	}
	if (verb === 'in') {
		return (
			<Menu
				label={__('Section')}
				value={first as string}
				options={settings.sections ?? []}
				onChange={set}
			/>
		);
	}
	if (verb !== 'fits' && !isSign(verb)) return null;
	const sources = (['leader', 'any'] as const).flatMap((of) =>
		heldChoices(of, settings, verb === 'fits' ? 'text' : 'number'),
	);
	const keyOf = (operand: Operand) => (isHeld(operand) ? JSON.stringify(operand) : '');
	const choices = new Map(
		[...(verb === 'fits' ? [] : [NaN]), ...sources, first].map((one) => [keyOf(one), one]),
	);
	return (
		<>
			{reach === 'condition' && (
				<Menu
					label={__('Compared with')}
					value={keyOf(first)}
					options={Array.from(choices, ([key, one]) => ({
						key,
						label: isHeld(one) ? showHeld(one, settings) : __('a number'),
					}))}
					onChange={(key) => set(choices.get(key)!)}
				/>
			)}
			{!isHeld(first) && amount(__('Number'), 0)}
		</>
	);
}
