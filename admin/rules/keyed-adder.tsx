import { useRef, useState } from '@wordpress/element';
import type { KeyboardEvent, RefObject } from 'react';
import { freeKey } from '../../core/settings/new-rules.ts';
import settingsSchema from '../../core/settings/settings.schema.json' with { type: 'json' };
import { __ } from '../../core/shared/i18n.ts';
import { Button } from '../shared/controls.tsx';
import { TextInput } from '../shared/inputs.tsx';

const KEY = new RegExp(settingsSchema.$defs.Key.pattern);

interface Props {
	label: string;
	/** The key of one whose label has no Latin letters. */
	fallback: string;
	taken: { key: string }[];
	button: RefObject<HTMLButtonElement>;
	onAdd: (item: { key: string; label: string }) => void;
}

/** Asks for a label before it adds, since the key is made from it and never changes. */
export function KeyedAdder({ label: title, fallback, taken, button, onAdd }: Props) {
	const [item, setItem] = useState<{ label: string; key: string }>();
	const form = useRef<HTMLDivElement>(null);
	const later = (find: () => HTMLElement | null | undefined) =>
		requestAnimationFrame(() => find()?.focus());

	if (!item) {
		const start = () => {
			setItem({ label: '', key: '' });
			later(() => form.current?.querySelector('input'));
		};
		return (
			<div className="kb-actions">
				<Button ref={button} onClick={start}>
					{title}
				</Button>
			</div>
		);
	}

	const key = item.key || freeKey(item.label, fallback, taken);
	const problem = !KEY.test(key)
		? __('Start with a small letter, then use only small letters, digits or underscores.')
		: taken.some((one) => one.key === key)
			? __('This key is taken. Choose another.')
			: undefined;
	const isReady = Boolean(item.label) && !problem;

	function add() {
		if (!isReady) return;
		setItem(undefined);
		onAdd({ key, label: item!.label });
	}

	function cancel() {
		setItem(undefined);
		later(() => button.current);
	}

	// Enter would otherwise save the whole tab.
	function onKeyDown(event: KeyboardEvent) {
		if (event.key === 'Escape') cancel();
		if (event.key !== 'Enter') return;
		event.preventDefault();
		add();
	}

	return (
		<div className="kb-keyed-adder" role="group" aria-label={title} ref={form}>
			<div className="kb-pair" role="presentation" onKeyDown={onKeyDown}>
				<TextInput
					label={__('Label')}
					value={item.label}
					onChange={(label) => setItem({ ...item, label })}
				/>
				<TextInput
					label={__('Key')}
					help={__('Optional. Typed rules and scripts use it, and it never changes.')}
					placeholder={item.label && key}
					problem={problem}
					value={item.key}
					onChange={(typed) => setItem({ ...item, key: typed })}
				/>
			</div>
			<div className="kb-actions">
				<Button variant="primary" aria-disabled={!isReady} onClick={add}>
					{__('Add')}
				</Button>
				<Button variant="tertiary" onClick={cancel}>
					{__('Cancel')}
				</Button>
			</div>
		</div>
	);
}

/** Moves the focus into the editor of what was just added. */
export const focusEditorIn = (list: RefObject<HTMLElement>) =>
	requestAnimationFrame(() =>
		list.current?.querySelector<HTMLElement>('.kb-editor input')?.focus(),
	);
