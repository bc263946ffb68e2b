import { Button, Modal } from '@wordpress/components';
import { __ } from '../../core/i18n.ts';
import { deleteRevision, type HistoryEntry } from '../../core/publish/history.ts';
import { TALL } from '../shared/controls.ts';
import { useAction } from '../shared/hooks.ts';
import { Message } from '../shared/message.tsx';
import { hasCode } from '../shared/refusals.ts';
import { transport } from '../shared/transport.ts';
import { when } from './when.ts';

interface Props {
	entry: HistoryEntry;
	onDeleted: () => void;
	onClose: () => void;
}

export function DeleteDialog({ entry, onDeleted, onClose }: Props) {
	const { run, busy, error } = useAction();
	const remove = () =>
		run(async () => {
			await deleteRevision(transport, entry.database, entry.revision).catch((thrown) => {
				// Someone else deleted it first, which comes to the same.
				if (!hasCode(thrown, 'kingdom_builder_not_found')) throw thrown;
			});
			onDeleted();
		});
	return (
		<Modal title={__('Delete this revision?')} size="medium" onRequestClose={onClose}>
			<div className="kb-admin">
				<p>
					{__(
						'The site will stop serving the revision of %s at once, and you will not be able to roll back to it. The live cards stay as they are.',
						when(entry),
					)}
				</p>
				{error && <Message status="error" text={error.message} />}
				<div className="kb-actions">
					<Button {...TALL} variant="secondary" onClick={onClose}>
						{__('Keep it')}
					</Button>
					<Button {...TALL} variant="primary" isDestructive isBusy={busy} onClick={remove}>
						{__('Delete for good')}
					</Button>
				</div>
			</div>
		</Modal>
	);
}
