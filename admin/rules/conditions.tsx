import { Button } from '@wordpress/components';
import { useRef } from '@wordpress/element';
import type { Condition, Settings } from '../../core/cards/types.ts';
import { findField, showValue } from '../../core/cards/values.ts';
import { __, locale } from '../../core/shared/i18n.ts';
import { Facet } from '../../core/search/facet.ts';
import { Picker } from './picker.tsx';
import { Menu, PARTS, Sentence } from './sentence.tsx';

interface Props {
	settings: Settings;
	conditions: Condition[];
	addLabel: string;
	onChange: (conditions: Condition[]) => void;
}

/** "where Type is Hero", "and Faction is Gath or Sylvan". */
export function Conditions({ settings, conditions, addLabel, onChange }: Props) {
	const adder = useRef<HTMLButtonElement>(null);

	function add() {
		const unused = settings.fields.filter(
			({ key }) => !conditions.some(({ field }) => field === key),
		);
		const field = unused.find(({ type }) => type === 'choice' || type === 'list') ?? unused.at(0);
		onChange([...conditions, { field: field?.key ?? 'name', values: [] }]);
		requestAnimationFrame(() =>
			adder.current?.previousElementSibling?.querySelector('select')?.focus(),
		);
	}

	function remove(place: number) {
		onChange(conditions.toSpliced(place, 1));
		adder.current?.focus();
	}

	return (
		<div className="kb-conditions">
			{conditions.map((condition, place) => (
				<div
					key={place}
					className="kb-condition"
					role="group"
					aria-label={__('Condition %s', place + 1)}
				>
					<OneCondition
						{...{ settings, condition }}
						isFirst={place === 0}
						onChange={(next) => onChange(conditions.with(place, next))}
					/>
					<Button
						icon="no-alt"
						size="compact"
						label={__('Remove this condition')}
						onClick={() => remove(place)}
					/>
				</div>
			))}
			<Button variant="link" ref={adder} onClick={add}>
				{addLabel}
			</Button>
		</div>
	);
}

interface OneProps {
	settings: Settings;
	condition: Condition;
	isFirst: boolean;
	onChange: (condition: Condition) => void;
}

function OneCondition({ settings, condition, isFirst, onChange }: OneProps) {
	const field = findField(settings, condition.field);
	const show = (value: Condition['values'][number]) =>
		value === null ? __('%s (empty)', settings.nullLabel) : showValue(value, '');
	const either = new Intl.ListFormat(locale(), { type: 'disjunction' });
	return (
		<Sentence
			text={
				isFirst
					? /* translators: 1: a menu of fields, 2: a menu of values. It follows "cards". */
						__('where %1$s is %2$s', ...PARTS)
					: /* translators: 1: a menu of fields, 2: a menu of values. */
						__('and %1$s is %2$s', ...PARTS)
			}
			parts={[
				<Menu
					label={__('Field')}
					value={condition.field}
					options={settings.fields}
					onChange={(key) => onChange({ field: key, values: [] })}
				/>,
				<Picker
					label={__('Values')}
					text={either.format(condition.values.map(show)) || __('Choose…')}
					chosen={condition.values}
					choicesIn={(cards) => (field ? new Facet(field, cards).options : [])}
					show={show}
					onChange={(values) => onChange({ ...condition, values })}
				/>,
			]}
		/>
	);
}
