import { RichTextToolbarButton } from '@wordpress/block-editor';
import { Popover } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { registerFormatType, removeFormat, useAnchor } from '@wordpress/rich-text';
import type { RichTextValue } from '@wordpress/rich-text';
import { __ } from '../../core/shared/i18n.ts';
import { FORMAT, type Link, linkRange, withLink } from './editor/format.ts';
import { Picker } from './editor/picker.tsx';
import './editor/editor.css';

interface Props {
	value: RichTextValue;
	isActive: boolean;
	activeAttributes: Partial<Link>;
	contentRef: { current: HTMLElement | null };
	onChange: (value: RichTextValue) => void;
	onFocus: () => void;
}

const icon = (
	<svg viewBox="0 0 24 24" width="24" height="24" aria-hidden="true" focusable="false">
		<path
			fillRule="evenodd"
			d="M7.5 3.5a2 2 0 0 0-2 2v13a2 2 0 0 0 2 2h9a2 2 0 0 0 2-2v-13a2 2 0 0 0-2-2ZM7 5h10v14H7Zm2 2v5h6V7Zm0 7.5V16h6v-1.5Z"
		/>
	</svg>
);

const settings = {
	name: FORMAT,
	// The translations are not set yet, so the button has a title of its own.
	title: 'Card link',
	tagName: 'span',
	className: 'kb-card-link',
	attributes: { database: 'data-database', card: 'data-card' },
	interactive: true,
	edit: Edit,
};

function Edit(props: Props) {
	const [isOpen, setOpen] = useState(false);
	return (
		<>
			<RichTextToolbarButton
				icon={icon}
				title={__('Card link')}
				isActive={props.isActive}
				onClick={() => setOpen(true)}
			/>
			{isOpen && <Chooser {...props} close={() => setOpen(false)} />}
		</>
	);
}

function Chooser({ close, ...props }: Props & { close: () => void }) {
	const { value, isActive, activeAttributes, contentRef, onChange, onFocus } = props;
	const anchor = useAnchor({ editableContentElement: contentRef.current, settings });
	const [start, end] = linkRange(value, isActive);

	function finish(changed?: RichTextValue) {
		if (changed) onChange(changed);
		close();
		onFocus();
	}
	return (
		<Popover
			anchor={anchor}
			placement="bottom-start"
			offset={8}
			shift
			role="dialog"
			aria-label={__('Card link')}
			onClose={() => finish()}
			onFocusOutside={close}
		>
			<Picker
				words={value.text.slice(start, end)}
				linked={isActive ? activeAttributes : undefined}
				onChoose={(link, name) => finish(withLink(value, [start, end], link, name))}
				onRemove={() => finish(removeFormat(value, FORMAT, start, end))}
			/>
		</Popover>
	);
}

registerFormatType(FORMAT, settings);
