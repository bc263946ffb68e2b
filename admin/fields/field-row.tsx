import { Button } from '@wordpress/components';
import { memo, useState } from '@wordpress/element';
import type { FieldType } from '../../core/cards/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import { typeNames, withLabel, withType } from '../../core/settings/index.ts';
import { TextInput } from '../shared/inputs.tsx';
import { FieldDetails, type FieldProps } from './field-details.tsx';

export const FieldRow = memo(function FieldRow(props: FieldProps) {
	const { field, published, place, count, alwaysListed, actions, problems } = props;
	const [open, setOpen] = useState(false);
	if (!open && Object.keys(problems ?? {}).some((part) => part !== 'label')) setOpen(true);
	const name = published.label;

	/** Keeps the published form of a switch that was turned and turned back. */
	const toggle = (part: 'filter' | 'column', usual: boolean) => ({
		type: 'checkbox',
		checked: field[part] ?? usual,
		onChange() {
			const value = !(field[part] ?? usual);
			actions.set({
				...field,
				[part]: value === (published[part] ?? usual) ? published[part] : value,
			});
		},
	});

	return (
		<li>
			<div className="kb-field">
				<div className="kb-field-order">
					<Button
						icon="arrow-up-alt2"
						size="compact"
						aria-label={__('Move %s up', name)}
						aria-disabled={place === 0}
						onClick={() => actions.move(field, place - 1)}
					/>
					<Button
						icon="arrow-down-alt2"
						size="compact"
						aria-label={__('Move %s down', name)}
						aria-disabled={place === count - 1}
						onClick={() => actions.move(field, place + 1)}
					/>
				</div>
				<TextInput
					bare
					label={__('Label of %s', name)}
					value={field.label}
					problem={problems?.label}
					onChange={(label) => actions.set(withLabel(field, label, published))}
				/>
				<select
					aria-label={__('Type of %s', name)}
					value={field.type}
					disabled={field.key === 'name'}
					onChange={({ target }) =>
						actions.set(withType(field, target.value as FieldType, published))
					}
				>
					{Object.entries(typeNames()).map(([type, label]) => (
						<option key={type} value={type}>
							{label}
						</option>
					))}
				</select>
				<label className="kb-field-switch">
					<input {...toggle('filter', true)} aria-label={__('Filter by %s', name)} />
					<span>{__('Filter')}</span>
				</label>
				<label className="kb-field-switch">
					<input
						{...toggle('column', false)}
						{...(alwaysListed && { checked: true, disabled: true })}
						aria-label={__('Column for %s', name)}
					/>
					<span>{__('Column')}</span>
				</label>
				<Button
					variant="tertiary"
					size="compact"
					aria-label={__('Details of %s', name)}
					aria-expanded={open}
					onClick={() => setOpen(!open)}
				>
					{__('Details')}
				</Button>
			</div>
			{open && <FieldDetails {...props} />}
		</li>
	);
});
