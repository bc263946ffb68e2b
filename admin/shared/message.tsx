import { Notice } from '@wordpress/components';
import type { ReactNode } from 'react';

interface Props {
	status: 'error' | 'warning' | 'info' | 'success';
	title?: string;
	text: string;
	onDismiss?: () => void;
	/** Buttons and links that act on it. */
	children?: ReactNode;
}

/** A notice that is also read aloud. */
export function Message({ status, title, text, onDismiss, children }: Props) {
	return (
		<Notice
			className="kb-message"
			status={status}
			spokenMessage={title ? `${title} ${text}` : text}
			isDismissible={Boolean(onDismiss)}
			onRemove={onDismiss}
		>
			{title && <strong>{title}</strong>}
			<p>{text}</p>
			{children && <div className="kb-actions">{children}</div>}
		</Notice>
	);
}
