import { Modal } from '@wordpress/components';
import type { ReactNode } from 'react';
import { __ } from '../../core/shared/i18n.ts';
import { Button } from './controls.tsx';
import { useAction } from './hooks.ts';
import { Message } from './message.tsx';

interface Props {
	title: string;
	/** What will be lost. */
	text: string;
	/** If it fails, the dialog stays and says why. */
	onDelete: () => Promise<void>;
	onClose: () => void;
	/** What else it will change. */
	children?: ReactNode;
}

/** Asks before a deletion that cannot be undone. */
export function ConfirmDelete({ title, text, onDelete, onClose, children }: Props) {
	const { run, busy, error } = useAction();
	return (
		<Modal title={title} size="medium" onRequestClose={onClose}>
			<div className="kb-admin">
				<p>{text}</p>
				{children}
				{error && <Message status="error" text={error.message} />}
				<div className="kb-actions">
					<Button onClick={onClose}>{__('Keep it')}</Button>
					<Button variant="primary" isDestructive isBusy={busy} onClick={() => run(onDelete)}>
						{__('Delete for good')}
					</Button>
				</div>
			</div>
		</Modal>
	);
}
