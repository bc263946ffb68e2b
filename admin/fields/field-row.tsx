import { Button } from '@wordpress/components';
import { memo, useState } from '@wordpress/element';
import type { FieldType } from '../../core/cards/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import { typeNames, withLabel, withType } from '../../core/settings/index.ts';
import { TextInput } from '../shared/inputs.tsx';
import { FieldDetails, type FieldProps } from './field-details.tsx';

export const FieldRow = memo(function FieldRow(props: FieldProps) {
	const { field, published, place, count, alwaysListed, pinsTaken, actions, problems } = props;
	const [open, setOpen] = useState(false);
	if (!open && Object.keys(problems ?? {}).some((part) => part !== 'label')) setOpen(true);
	const name = published.label;

	/** Keeps the published form of a switch that was turned and turned back. */
	const toggle = (part: 'filter' | 'column' | 'pinned', usual: boolean) => ({
		type: 'checkbox',
		checked: field[part] ?? usual,
		onChange() {
			const value = !(field[part] ?? usual);
			actions.set({
				...field,
				// A pin is a kind of filter.
				...(part === 'filter' && field.pinned && !value && { pinned: undefined }),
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
				<label className="kb-field-switch">
					<input
						{...toggle('pinned', false)}
						disabled={
							!field.pinned && (pinsTaken || field.type === 'text' || field.filter === false)
						}
						aria-label={__('Pin %s', name)}
						aria-describedby="kb-pin-help"
					/>
					<span>{__('Pin')}</span>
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
