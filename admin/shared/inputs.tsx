import { useState } from '@wordpress/element';
import { same } from '../../core/settings/index.ts';
import { TextareaControl, TextControl } from './controls.tsx';

interface Props<T> {
	label: string;
	/** Leaves the label to screen readers. */
	bare?: boolean;
	value: T;
	help?: string;
	/** Shown in place of the help. */
	problem?: string;
	placeholder?: string;
	onChange: (value: T) => void;
}

function explained<T>({ label, bare, help, problem, placeholder }: Props<T>) {
	return {
		label,
		placeholder,
		hideLabelFromVision: bare,
		'aria-invalid': Boolean(problem),
		help: problem ? <span className="kb-invalid">{problem}</span> : help,
	};
}

/** Keeps what was typed, such as `1.` or an empty last line, for as long as it means the value. */
export function useTyped<T, Typed>(
	{ value, onChange }: Pick<Props<T>, 'value' | 'onChange'>,
	read: (typed: Typed) => T,
	show: (value: T) => Typed,
) {
	const [typed, setTyped] = useState(() => show(value));
	return {
		value: same(read(typed), value) ? typed : show(value),
		onChange(next: Typed) {
			setTyped(next);
			onChange(read(next));
		},
	};
}

/** Spaces at the ends are no part of the value. */
export function TextInput(props: Props<string>) {
	const typed = useTyped(props, (text: string) => text.trim(), String);
	return <TextControl {...explained(props)} {...typed} autoComplete="off" />;
}

/** Null when empty and NaN when not a number. A browser's number input reports both as empty. */
export function readTypedNumber(typed: string): number | null {
	const text = typed.normalize('NFKC').trim();
	if (!text) return null;
	// `1,000` is a thousand to some and one to others.
	return /^-?(\d{1,15}(\.\d*|,\d{0,2})?|\.\d+)$/.test(text) ? Number(text.replace(',', '.')) : NaN;
}

export const showNumber = (value?: number | null) => (Number.isFinite(value) ? String(value) : '');

/** `usual` is what an empty input stands for. */
export function NumberInput({ usual, ...props }: Props<number | null> & { usual?: number }) {
	const typed = useTyped(
		{ ...props, value: props.value ?? usual ?? null },
		(text: string) => readTypedNumber(text) ?? usual ?? null,
		showNumber,
	);
	const words = explained({ placeholder: usual?.toString(), ...props });
	return <TextControl {...words} {...typed} inputMode="decimal" />;
}

/** A list, one item a line. */
export function LinesInput(props: Props<string[] | undefined>) {
	const typed = useTyped(props, readLines, (lines = []) => lines.join('\n'));
	return <TextareaControl {...explained(props)} {...typed} rows={4} />;
}

function readLines(text: string): string[] | undefined {
	const lines = text.split('\n').flatMap((line) => line.trim() || []);
	return lines.length ? [...new Set(lines)] : undefined;
}

/** A problem with a group of controls. Saving moves the focus here. */
export function Fault({ problem }: { problem?: string }) {
	if (!problem) return null;
	return (
		<p className="kb-fault kb-invalid" tabIndex={-1}>
			{problem}
		</p>
	);
}
