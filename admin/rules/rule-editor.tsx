import { Button, CheckboxControl } from '@wordpress/components';
import { useContext, useMemo } from '@wordpress/element';
import { Catalog } from '../../core/cards/catalog.ts';
import type { Settings } from '../../core/cards/types.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import type { Rule } from '../../core/cards/rule-types.ts';
import { readTypedNumber, showNumber, TextInput, useTyped } from '../shared/inputs.tsx';
import { NO_MARGIN } from '../shared/controls.ts';
import { CardsContext } from './cards-context.ts';
import { Conditions } from './conditions.tsx';
import { Picker } from './picker.tsx';
import { Menu, PARTS, Sentence } from './sentence.tsx';

const MOST_NAMED = 3;

interface Props {
	rule: Rule;
	settings: Settings;
	onChange: (rule: Rule) => void;
}

export function RuleEditor({ onRemove, ...props }: Props & { onRemove: () => void }) {
	const { rule, settings, onChange } = props;
	return (
		<div className="kb-row-details">
			<div className="kb-conditions">
				<Demand {...props} />
				<Conditions
					settings={settings}
					conditions={rule.where}
					addLabel={__('Add a condition')}
					onChange={(where) => onChange({ ...rule, where })}
				/>
			</div>
			<Exempt {...props} />
			<Scope {...props} />
			<TextInput
				label={__('Wording for players')}
				help={__('Optional. Without it, players read a sentence made from the rule.')}
				value={rule.label ?? ''}
				onChange={(label) => onChange({ ...rule, label: label || undefined })}
			/>
			<div className="kb-actions">
				<Button variant="secondary" size="compact" isDestructive onClick={onRemove}>
					{__('Remove this rule')}
				</Button>
			</div>
		</div>
	);
}

function Demand({ rule, settings: { fields }, onChange }: Props) {
	if (rule.type === 'match') {
		const menu = (part: 'field' | 'leaderField', label: string) => (
			<Menu
				label={label}
				value={rule[part]}
				options={fields}
				onChange={(key) => onChange({ ...rule, [part]: key })}
			/>
		);
		return (
			<Sentence
				/* translators: 1 and 2: menus of fields. Conditions may follow: "where Type is Unit". */
				text={__('%1$s must match the leader’s %2$s on cards', ...PARTS)}
				parts={[
					menu('field', __('Field that must match')),
					menu('leaderField', __('The leader’s field')),
				]}
			/>
		);
	}
	const amount = (
		<Amount value={rule.amount} onChange={(next) => onChange({ ...rule, amount: next })} />
	);
	if (rule.type === 'copies') {
		/* translators: %s: a box for a number. Conditions may follow: "where Type is Unit". */
		const text = __('An army has at most %s copies of each card', ...PARTS);
		return <Sentence text={text} parts={[amount]} />;
	}
	if (rule.type === 'sum') {
		const field = (
			<Menu
				label={__('Field to add up')}
				value={rule.field}
				options={fields.filter(({ type }) => type === 'number')}
				onChange={(key) => onChange({ ...rule, field: key })}
			/>
		);
		/* translators: 1: a menu of fields, 2: a box for a number. Conditions may follow. */
		const text = __('The sum of %1$s is at most %2$s over the cards', ...PARTS);
		return <Sentence text={text} parts={[field, amount]} />;
	}
	const comparison = (
		<Menu
			label={__('Comparison')}
			value={rule.type}
			options={[
				{ key: 'exactly', label: __('exactly') },
				{ key: 'atMost', label: __('at most') },
				{ key: 'atLeast', label: __('at least') },
			]}
			onChange={(type) => onChange({ ...rule, type })}
		/>
	);
	/* translators: 1: "exactly", "at most" or "at least", 2: a box for a number. Conditions may follow. */
	const text = __('An army has %1$s %2$s of the cards', ...PARTS);
	return <Sentence text={text} parts={[comparison, amount]} />;
}

function Amount({ value, onChange }: { value: number; onChange: (amount: number) => void }) {
	const typed = useTyped(
		{ value, onChange },
		(text: string) => readTypedNumber(text) ?? NaN,
		showNumber,
	);
	return (
		<input
			type="text"
			inputMode="decimal"
			aria-label={__('Amount')}
			aria-invalid={!(value >= 0)}
			value={typed.value}
			onChange={({ target }) => typed.onChange(target.value)}
		/>
	);
}

function Exempt({ rule, onChange }: Props) {
	const { value: cards, manifest } = useContext(CardsContext);
	const catalog = useMemo(
		() => cards && manifest && new Catalog({ manifest, cards }),
		[cards, manifest],
	);
	const { exempt = [] } = rule;
	const show = (id: string) => {
		const card = catalog?.get(id);
		return card ? catalog!.label(card) : __('%s (no longer among the cards)', id);
	};
	const text =
		catalog && exempt.length <= MOST_NAMED
			? exempt.map(show).join(', ')
			: _n('%s card', '%s cards', exempt.length);
	return (
		<Sentence
			/* translators: %s: a menu of cards. */
			text={__('The rule ignores %s', ...PARTS)}
			parts={[
				<Picker
					label={__('Exempt cards')}
					text={exempt.length ? text : __('no card')}
					chosen={exempt}
					choicesIn={() => catalog?.cards.map(({ id }) => id) ?? []}
					show={show}
					onChange={(ids) => onChange({ ...rule, exempt: ids.length ? ids : undefined })}
				/>,
			]}
		/>
	);
}

/** With every format ticked the rule names none, so that it holds in later ones too. */
function Scope({ rule, settings: { formats = [] }, onChange }: Props) {
	const holds = (key: string) => rule.formats?.includes(key) ?? true;
	function toggle(toggled: string) {
		const keys = formats.map(({ key }) => key).filter((key) => holds(key) !== (key === toggled));
		onChange({ ...rule, formats: keys.length === formats.length ? undefined : keys });
	}
	if (!formats.length) return null;
	return (
		<div className="kb-actions" role="group" aria-label={__('It holds in')}>
			<span aria-hidden="true">{__('It holds in')}</span>
			{formats.map(({ key, label }) => (
				<CheckboxControl
					{...NO_MARGIN}
					key={key}
					label={label}
					checked={holds(key)}
					onChange={() => toggle(key)}
				/>
			))}
		</div>
	);
}
