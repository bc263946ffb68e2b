import { useState } from '@wordpress/element';
import { __ } from '../../core/shared/i18n.ts';
import type { Summary } from '../../core/publish/index.ts';
import { Button } from '../shared/controls.tsx';
import { useAction } from '../shared/hooks.ts';
import { Section } from '../shared/section.tsx';
import { type Affected, ConfirmDeletion, findAffected } from './confirm-deletion.tsx';

export function DeleteDatabase({
	summary,
	onDeleted,
}: {
	summary: Summary;
	onDeleted: () => void;
}) {
	const [affected, setAffected] = useState<Affected>();
	const { run, busy } = useAction();
	return (
		<Section
			title={__('Delete this database')}
			description={__('Its cards, settings and history are deleted for good.')}
		>
			<div className="kb-actions">
				<Button
					isDestructive
					isBusy={busy}
					onClick={() => run(() => findAffected(summary).then(setAffected))}
				>
					{__('Delete database…')}
				</Button>
			</div>
			{affected && (
				<ConfirmDeletion
					{...{ summary, affected, onDeleted }}
					onClose={() => setAffected(undefined)}
				/>
			)}
		</Section>
	);
}
