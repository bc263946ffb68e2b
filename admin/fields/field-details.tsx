import { Button } from '@wordpress/components';
import type { ReactNode } from 'react';
import type { Field } from '../../core/cards/types.ts';
import { fieldProperties, isFor } from '../../core/settings/field-properties.ts';
import { __ } from '../../core/shared/i18n.ts';
import { CONTROLS } from './property-controls.tsx';

export interface FieldActions {
	set: (field: Field) => void;
	move: (field: Field, place: number) => void;
	remove: (field: Field) => void;
}

/** Flat and stable, so that an edit draws one row again and not 200. */
export interface FieldProps {
	field: Field;
	published: Field;
	place: number;
	count: number;
	/** The name and the cost have places of their own in the card list. */
	alwaysListed: boolean;
	/** As many other fields are pinned as can be. */
	pinsTaken: boolean;
	actions: FieldActions;
	/** By the name of the property. Absent when there are none. */
	problems?: Record<string, string>;
}

export function FieldDetails({ field, published, place, count, actions, problems }: FieldProps) {
	const cells: Record<string, ReactNode[]> = {};
	let cell: ReactNode[] | undefined;
	for (const [name, property] of fieldProperties()) {
		const { label, usual, control } = property;
		// A name is shown as it is typed.
		const isMoot = field.key === 'name' && name === 'markup';
		if (!control || !isFor(field.type, property) || isMoot) continue;
		// A checkbox is too short for a cell of its own.
		if (!cell || control.kind !== 'checkbox') cell = cells[name] = [];
		const Control = CONTROLS[control.kind];
		cell.push(
			<Control
				key={name}
				{...{ label, usual, ...control }}
				value={(field[name] ?? usual) as never}
				problem={problems?.[name]}
				onChange={(value) => actions.set({ ...field, [name]: value })}
			/>,
		);
	}
	return (
		<div className="kb-row-details" role="group" aria-label={published.label}>
			<div className="kb-field-parts">
				{Object.entries(cells).map(([name, controls]) => (
					<div key={name} className="kb-stack">
						{controls}
					</div>
				))}
			</div>
			<div className="kb-actions">
				<label className="kb-field-position">
					{__('Position')}
					<select
						value={place}
						onChange={({ target }) => actions.move(field, Number(target.value))}
					>
						{Array.from({ length: count }, (_, index) => (
							<option key={index} value={index}>
								{index + 1}
							</option>
						))}
					</select>
				</label>
				{field.key !== 'name' && (
					<Button
						variant="secondary"
						size="compact"
						isDestructive
						onClick={() => actions.remove(field)}
					>
						{__('Remove this field')}
					</Button>
				)}
			</div>
		</div>
	);
}
