import { useState } from '@wordpress/element';
import type { Settings } from '../../core/cards/types.ts';
import { describeFormula } from '../../core/rules/describe.ts';
import { ruleFields } from '../../core/rules/fields.ts';
import type { Formula } from '../../core/rules/tree.ts';
import { writeFormula } from '../../core/rules/write.ts';
import { describePhrase } from '../../core/settings/phrases.ts';
import { __ } from '../../core/shared/i18n.ts';
import { type PhraseProps, rowsFor, usePhraseBox } from './phrase-box.ts';
import { Menu } from './sentence.tsx';
import { heldChoices } from './value-picker.tsx';

/** Keys of the menu that no formula has. */
const [NUMBER, TYPED] = ['#', '='];

const numberFields = ({ fields }: Settings) => fields.filter(({ type }) => type === 'number');

/** What a rule measures: the number of cards when it has no value. */
export function MeasureInput(props: PhraseProps) {
	const { settings, onChange } = props;
	const groupable = ruleFields(settings).filter(({ key }) => key !== 'id');
	const choices: Formula[] = [
		{ type: 'copies' },
		{ type: 'cards' },
		...(['sum', 'once', 'span'] as const).flatMap((type) =>
			numberFields(settings).map(({ key }) => ({ type, field: key })),
		),
		...groupable.map(({ key }): Formula => ({ type: 'values', field: key })),
	];
	return (
		<FormulaInput
			{...props}
			label={__('Measure')}
			language="measure"
			choices={choices}
			onChange={(text) => onChange(text === 'copies' ? undefined : text)}
		/>
	);
}

/** A least or a most. @param isPerCard Whether it can be each card's own number. */
export function BoundInput({
	isPerCard,
	...props
}: PhraseProps & { label: string; isPerCard?: boolean }) {
	const own = isPerCard ? numberFields(props.settings) : [];
	const choices: Formula[] = [
		...own.map(({ key }): Formula => ({ type: 'own', field: key })),
		...heldChoices('leader', props.settings, 'number'),
	];
	return <FormulaInput {...props} language="bound" choices={choices} />;
}

interface Props extends PhraseProps {
	label: string;
	language: 'measure' | 'bound';
	choices: Formula[];
}

function FormulaInput({ label, language, choices, ...props }: Props) {
	const { settings, problem, onChange } = props;
	const isBound = language === 'bound';
	const value = props.value ?? (isBound ? '' : 'copies');
	const options = choices.map((one) => ({
		key: writeFormula(one),
		label: describeFormula(one, settings),
	}));
	// A box stays while it is typed in, whatever its text comes to mean.
	const [held, hold] = useState<string>();
	const listed = options.some(({ key }) => key === value) ? value : TYPED;
	const kind = held ?? (isBound && !Number.isNaN(Number(value)) ? NUMBER : listed);
	const box = usePhraseBox(props, language);

	function choose(key: string) {
		const isBox = key === NUMBER || key === TYPED;
		hold(isBox ? key : undefined);
		if (key !== TYPED) onChange(isBox ? undefined : key);
	}

	return (
		<>
			<div className="kb-sentence">
				<Menu
					/* translators: %s: "At least" or "At most". */
					label={isBound ? __('%s: where the limit comes from', label) : label}
					value={kind}
					options={[
						...(isBound ? [{ key: NUMBER, label: __('a number') }] : []),
						...options,
						{ key: TYPED, label: __('a formula') },
					]}
					onChange={choose}
				/>
				{kind === NUMBER && (
					<input
						{...box}
						type="text"
						className="kb-amount"
						inputMode="decimal"
						aria-label={label}
						placeholder={__('No limit')}
						onFocus={() => hold(NUMBER)}
					/>
				)}
			</div>
			{kind === TYPED && (
				<textarea
					{...box}
					className="kb-phrase"
					aria-label={__('Formula')}
					rows={rowsFor(box.value)}
					onFocus={() => hold(TYPED)}
				/>
			)}
			{kind === TYPED && !problem && (
				<p className="kb-muted">
					{describePhrase(props.value, language, settings) ||
						/* translators: %s: an example of a formula. */
						__('Use numbers, + − * / and measures, such as: %s', '2 * floor(copies / 5)')}
				</p>
			)}
		</>
	);
}
