import { __ } from '../../core/shared/i18n.ts';
import { deleteRevision, type HistoryEntry } from '../../core/publish/history.ts';
import { ConfirmDelete } from '../shared/confirm-delete.tsx';
import { hasCode } from '../shared/refusals.ts';
import { transport } from '../shared/transport.ts';
import { when } from './when.ts';

interface Props {
	entry: HistoryEntry;
	onDeleted: () => void;
	onClose: () => void;
}

export function DeleteDialog({ entry, onDeleted, onClose }: Props) {
	async function remove() {
		await deleteRevision(transport, entry.database, entry.revision).catch((thrown) => {
			// Someone else deleted it first, which comes to the same.
			if (!hasCode(thrown, 'kingdom_builder_not_found')) throw thrown;
		});
		onDeleted();
	}
	return (
		<ConfirmDelete
			title={__('Delete this revision?')}
			text={__(
				'The site will stop serving the revision of %s at once, and you will not be able to roll back to it. Patch notes and card pages will stop showing what it held. The live cards stay as they are.',
				when(entry),
			)}
			onDelete={remove}
			onClose={onClose}
		/>
	);
}
