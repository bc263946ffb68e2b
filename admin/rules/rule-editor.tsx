import { Button } from '@wordpress/components';
import { useContext } from '@wordpress/element';
import type { Holding, MeasureRule, Rule, Settings } from '../../core/cards/types.ts';
import { ruleFields } from '../../core/rules/fields.ts';
import { asMeasureRule } from '../../core/settings/new-rules.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { orRefusal, Refusal } from '../../core/shared/refusal.ts';
import { CheckboxControl } from '../shared/controls.tsx';
import { TextInput } from '../shared/inputs.tsx';
import { CardsContext } from './cards-context.ts';
import { ConditionInput } from './condition-input.tsx';
import { FormatScope } from './format-scope.tsx';
import { BoundInput, MeasureInput } from './formula-input.tsx';
import { MoreOptions } from './more-options.tsx';
import { Part } from './part.tsx';
import { Picker } from './picker.tsx';
import { Amount, Menu, PARTS, Sentence } from './sentence.tsx';
import { showCard } from './value-picker.tsx';

const MOST_NAMED = 3;

/** The key in the menu of "for each card", which no field has. */
const EACH_CARD = '*';

interface Props {
	rule: Rule;
	settings: Settings;
	problemAt: (part: string) => string | undefined;
	onChange: (rule: Rule) => void;
	onRemove: () => void;
}

/** Edits every kind of rule. A released kind stays as it is stored until what it asks is changed. */
export function RuleEditor({ rule: stored, settings, problemAt, onChange, onRemove }: Props) {
	const rule = orRefusal(() => asMeasureRule(stored, settings));
	const remover = (
		<Button variant="secondary" size="compact" isDestructive onClick={onRemove}>
			{__('Remove this rule')}
		</Button>
	);
	if (rule instanceof Refusal) return <div className="kb-actions">{remover}</div>;

	const set = (parts: Partial<MeasureRule>) => onChange({ ...rule, ...parts });
	const phrase = (name: 'cards' | 'measure' | 'least' | 'most') => ({
		settings,
		value: rule[name],
		problem: problemAt(name),
		onChange: (text?: string) => set({ [name]: text }),
	});
	const bound = (name: 'least' | 'most', label: string) => (
		<Part label={label} problem={problemAt(name)}>
			<BoundInput {...phrase(name)} label={label} isPerCard={rule.each === true} />
		</Part>
	);
	const holding = (name: 'when' | 'unless', label: string, blank: string) => (
		<HoldingPart
			{...{ label, blank, settings }}
			value={rule[name]}
			problem={problemAt(name)}
			onChange={(value) => set({ [name]: value })}
		/>
	);

	const options = {
		each: (
			<Part label={__('For each')} problem={problemAt('each')}>
				<div className="kb-sentence">
					<Menu
						label={__('For each')}
						value={rule.each === true ? EACH_CARD : rule.each || ''}
						options={[
							{ key: '', label: __('list as a whole') },
							{ key: EACH_CARD, label: __('card') },
							/* translators: %s: a field. It follows "For each". */
							...ruleFields(settings).map(({ key, label }) => ({
								key,
								label: __('value of %s', label),
							})),
						]}
						onChange={(key) => set({ each: key === EACH_CARD || key || undefined })}
					/>
				</div>
			</Part>
		),
		when: holding('when', __('Only when'), __('Always')),
		unless: holding('unless', __('Unless'), __('No exception')),
		exempt: <Exempt ids={rule.exempt} onChange={(exempt) => onChange({ ...stored, exempt })} />,
		formats: !!settings.formats?.length && (
			<FormatScope
				formats={settings.formats}
				value={rule.formats}
				problem={problemAt('formats')}
				onChange={(formats) => onChange({ ...stored, formats })}
			/>
		),
		total: (
			<Part
				label={__('Show as a total')}
				help={__('Give it a name, such as Influence, and players see it beside the budget.')}
				problem={problemAt('total')}
			>
				<TextInput
					bare
					label={__('Show as a total')}
					value={rule.total ?? ''}
					onChange={(total) => set({ total: total || undefined })}
				/>
			</Part>
		),
		label: (
			<Part
				label={__('Own wording')}
				help={__('Players read this in place of the sentence made from the rule.')}
			>
				<TextInput
					bare
					label={__('Wording for players')}
					value={rule.label ?? ''}
					onChange={(label) => onChange({ ...stored, label: label || undefined })}
				/>
			</Part>
		),
		advice: (
			<Part label={__('Advice')}>
				<div className="kb-ticks">
					<CheckboxControl
						label={__('Guide suggestions without warning')}
						checked={Boolean(rule.advice)}
						onChange={(advice) => onChange({ ...stored, advice: advice || undefined })}
					/>
				</div>
			</Part>
		),
	};

	return (
		<>
			<Part label={__('Cards')} problem={problemAt('cards')}>
				<ConditionInput {...phrase('cards')} language="condition" blank={__('All cards')} />
			</Part>
			<Part label={__('Measure')} problem={problemAt('measure')}>
				<MeasureInput {...phrase('measure')} />
			</Part>
			{bound('least', __('At least'))}
			{bound('most', __('At most'))}
			<MoreOptions of={rule} options={options}>
				{remover}
			</MoreOptions>
		</>
	);
}

interface HoldingProps {
	label: string;
	blank: string;
	value?: Holding;
	settings: Settings;
	problem?: string;
	onChange: (value?: Holding) => void;
}

function HoldingPart({ label, blank, value, settings, problem, onChange }: HoldingProps) {
	const set = (cards = '', copies?: number) =>
		onChange(cards || copies !== undefined ? { cards, copies } : undefined);
	return (
		<Part {...{ label, problem }}>
			{value && (
				<Sentence
					/* translators: %s: a box for a number. It follows "Only when" or "Unless", and conditions follow it. */
					text={__('the list holds %s or more cards', ...PARTS)}
					parts={[
						<Amount
							label={__('Number of cards')}
							placeholder="1"
							value={value.copies}
							onChange={(copies) => set(value.cards, copies)}
						/>,
					]}
				/>
			)}
			<ConditionInput
				{...{ settings, problem }}
				language="condition"
				blank={value ? __('All cards') : blank}
				value={value?.cards}
				onChange={(cards) => set(cards, value?.copies)}
			/>
		</Part>
	);
}

function Exempt({ ids = [], onChange }: { ids?: string[]; onChange: (ids?: string[]) => void }) {
	const { catalog } = useContext(CardsContext);
	const show = (id: string) => showCard(id, catalog);
	const text =
		ids.length <= MOST_NAMED ? ids.map(show).join(', ') : _n('%s card', '%s cards', ids.length);
	return (
		<Part label={__('Ignores')}>
			<div className="kb-sentence">
				<Picker
					label={__('Exempt cards')}
					text={text || __('no card')}
					chosen={ids}
					sources={[{ choicesIn: (cards) => cards.map(({ id }) => id) }]}
					show={show}
					onChange={(next) => onChange(next.length ? next : undefined)}
				/>
			</div>
		</Part>
	);
}
