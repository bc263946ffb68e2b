import { useState } from '@wordpress/element';
import { __, _n } from '../../core/shared/i18n.ts';
import { deleteDatabase, type Summary } from '../../core/publish/index.ts';
import { ConfirmDelete } from '../shared/confirm-delete.tsx';
import { Button } from '../shared/controls.tsx';
import { Section } from '../shared/section.tsx';
import { transport } from '../shared/transport.ts';

export function DeleteDatabase({
	summary,
	onDeleted,
}: {
	summary: Summary;
	onDeleted: () => void;
}) {
	const [asking, setAsking] = useState(false);
	return (
		<Section
			title={__('Delete this database')}
			description={__('Its cards, settings and history are deleted for good.')}
		>
			<div className="kb-actions">
				<Button isDestructive onClick={() => setAsking(true)}>
					{__('Delete database…')}
				</Button>
			</div>
			{asking && (
				<ConfirmDelete
					title={__('Delete “%s”?', summary.settings.title)}
					text={_n(
						'Its %s card, its settings and its history will be deleted, and pages will no longer show it. This cannot be undone.',
						'Its %s cards, its settings and its history will be deleted, and pages will no longer show it. This cannot be undone.',
						summary.count,
					)}
					onDelete={() => deleteDatabase(transport, summary.database).then(onDeleted)}
					onClose={() => setAsking(false)}
				/>
			)}
		</Section>
	);
}
