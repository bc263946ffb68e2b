import { Fragment } from '@wordpress/element';
import type { ReactNode } from 'react';
import { __ } from '../../core/shared/i18n.ts';
import { readTypedNumber, showNumber, useTyped } from '../shared/inputs.tsx';

/** Values for `__` that mark where the parts go, so that a translation can order them freely. */
export const PARTS = Array.from({ length: 10 }, (_, part) => `<${part}>`);

/** A translated sentence with controls in its places. */
export function Sentence({ text, parts }: { text: string; parts: ReactNode[] }) {
	return (
		<div className="kb-sentence">
			{text.split(/<(\d)>/).map((piece, place) => (
				<Fragment key={place}>
					{place % 2 ? parts[Number(piece)] : piece.trim() && <span>{piece.trim()}</span>}
				</Fragment>
			))}
		</div>
	);
}

interface MenuProps<T> {
	label: string;
	value: T;
	options: { key: T; label: string }[];
	onChange: (key: T) => void;
}

export function Menu<T extends string>({ label, value, options, onChange }: MenuProps<T>) {
	const unknown = !options.some(({ key }) => key === value);
	return (
		<select
			aria-label={label}
			aria-invalid={unknown}
			value={value}
			onChange={({ target }) => onChange(target.value as T)}
		>
			{unknown && <option value={value}>{__('Choose…')}</option>}
			{options.map((option) => (
				<option key={option.key} value={option.key}>
					{option.label}
				</option>
			))}
		</select>
	);
}

interface AmountProps {
	label: string;
	/** NaN for what is not a number. */
	value?: number;
	placeholder?: string;
	onChange: (amount?: number) => void;
}

export function Amount({ label, value, placeholder, onChange }: AmountProps) {
	const typed = useTyped(
		{ value, onChange },
		(text: string) => readTypedNumber(text) ?? undefined,
		showNumber,
	);
	return (
		<input
			type="text"
			className="kb-amount"
			inputMode="decimal"
			aria-label={label}
			aria-invalid={Number.isNaN(value)}
			placeholder={placeholder}
			value={typed.value}
			onChange={({ target }) => typed.onChange(target.value)}
		/>
	);
}
