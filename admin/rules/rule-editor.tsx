import { Button } from '@wordpress/components';
import { useContext, useMemo } from '@wordpress/element';
import { Catalog } from '../../core/cards/catalog.ts';
import type { Rule, Settings } from '../../core/cards/types.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { kindOf } from '../../core/settings/rule-kinds.ts';
import { keysFor, ruleSchema } from '../../core/settings/schema.ts';
import { readTypedNumber, showNumber, TextInput, useTyped } from '../shared/inputs.tsx';
import { CheckboxControl } from '../shared/controls.tsx';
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
	if (rule.type === 'measure') return null;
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

function Demand({ rule, settings, onChange }: Props) {
	const form = kindOf(rule)?.form(PARTS);
	if (!form) return null;
	const parts = form.parts.map(({ name, label, options }) => {
		const { keyOf } = ruleSchema(rule).properties![name];
		const control = {
			label,
			value: Reflect.get(rule, name),
			onChange: (value: unknown) => onChange({ ...rule, [name]: value }),
		};
		if (!options && !keyOf) return <Amount {...control} />;
		const keys = keysFor(keyOf, settings);
		const fields = settings.fields.filter(({ key }) => keys.includes(key));
		return <Menu {...control} options={options ?? fields} />;
	});
	return <Sentence text={form.sentence} parts={parts} />;
}

interface AmountProps {
	label: string;
	value: number;
	onChange: (amount: number) => void;
}

function Amount({ label, value, onChange }: AmountProps) {
	const typed = useTyped(
		{ value, onChange },
		(text: string) => readTypedNumber(text) ?? NaN,
		showNumber,
	);
	return (
		<input
			type="text"
			inputMode="decimal"
			aria-label={label}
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
		<div className="kb-actions" role="group" aria-label={__('The rule applies in')}>
			<span aria-hidden="true">{__('The rule applies in')}</span>
			{formats.map(({ key, label }) => (
				<CheckboxControl
					key={key}
					label={label}
					checked={holds(key)}
					onChange={() => toggle(key)}
				/>
			))}
		</div>
	);
}
