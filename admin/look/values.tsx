import { useMemo, useState } from '@wordpress/element';
import { fold } from '../../core/cards/fold.ts';
import { lookOf } from '../../core/cards/looks.ts';
import type { Card, Field } from '../../core/cards/types.ts';
import { printedFields } from '../../core/search/printed.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { SearchControl, SelectControl } from '../shared/controls.tsx';
import { Fault } from '../shared/inputs.tsx';
import { Paged } from '../shared/paged.tsx';
import { Section } from '../shared/section.tsx';
import type { Draft } from '../shared/use-draft.ts';
import { type FieldValue, ownLook, type Picture, valuesOf, withLook } from './edits.ts';
import { ClearButton, ColourInput, IconPicker, NO_PICTURE } from './picture-controls.tsx';

export interface PartProps {
	draft: Draft;
	cards: Card[];
	/** Puts a card in the sample. */
	onSample: (card: Card) => void;
}

const PAGE = 15;

/** The colours and icons of one field's values at a time. */
export function Values(props: PartProps) {
	const [key, setKey] = useState<string>();
	const fieldsOf = (settings: Draft['live']) =>
		printedFields(settings).filter(({ type }) => type !== 'text');
	const fields = fieldsOf(props.draft.settings);
	const saved = fieldsOf(props.draft.live);
	const [first] = useState(
		saved.findLast(({ looks }) => looks) ?? saved.find(({ type }) => type !== 'number'),
	);
	const field = fields.find((one) => one.key === (key ?? first?.key)) ?? fields.at(0);
	return (
		<Section
			title={__('Colours and icons')}
			description={__(
				'Rows, cards without art and charts show them beside the value’s name. A card takes its frame from the last field that gives it a colour.',
			)}
		>
			{field ? (
				<>
					<div className="kb-look-field">
						<SelectControl
							label={__('Field')}
							value={field.key}
							options={fields.map(({ key: value, label, looks }) => ({
								value,
								label: looks
									? _n('%2$s (%1$s set)', '%2$s (%1$s set)', looks.length, label)
									: label,
							}))}
							onChange={setKey}
						/>
					</div>
					<ValueList key={field.key} field={field} {...props} />
				</>
			) : (
				<p>
					{__('Text fields cannot have colours. Under Fields, make a field a choice or a list.')}
				</p>
			)}
		</Section>
	);
}

function ValueList({ field, draft, cards, onSample }: PartProps & { field: Field }) {
	const [query, setQuery] = useState('');
	// As saved, so that no row moves or leaves while it is edited.
	const saved = draft.live.fields.find(({ key }) => key === field.key)!;
	const values = useMemo(() => valuesOf(saved, cards), [saved, cards]);
	const shown = values.filter(({ value }) => fold(value).includes(fold(query)));
	const row = ({ value, cards: having }: FieldValue) => {
		const picture = ownLook(field, value);
		const sample = () => having.length && onSample(having[0]);
		const onChange = (changes: Picture) => {
			draft.change((now) => withLook(now, field.key, value, changes));
			sample();
		};
		const control = { name: value, picture, onChange };
		return (
			<li key={value} className="kb-look-row" onFocus={sample}>
				<p>
					<strong dir="auto">{value}</strong>{' '}
					<span className="kb-muted">{_n('%s card', '%s cards', having.length)}</span>
				</p>
				<ColourInput {...control} usual={lookOf(field, value)?.color} />
				<IconPicker {...control} />
				<ClearButton name={value} isSet={Boolean(picture)} onClear={() => onChange(NO_PICTURE)} />
			</li>
		);
	};
	return (
		<>
			{values.length > PAGE && (
				<div className="kb-look-field">
					<SearchControl label={__('Find a value')} value={query} onChange={setQuery} />
				</div>
			)}
			{shown.length ? (
				<Paged items={shown} size={PAGE}>
					{(page) => (
						<ul className="kb-look-rows" aria-label={field.label}>
							{page.map(row)}
						</ul>
					)}
				</Paged>
			) : (
				<p>{__('No card has such a value.')}</p>
			)}
			<Fault problem={draft.problemAt(`looks.${field.key}`)} />
		</>
	);
}
