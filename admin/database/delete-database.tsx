import { Button, Modal } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __, _n } from '../../core/i18n.ts';
import { deleteDatabase, type Summary } from '../../core/publish/index.ts';
import { TALL } from '../shared/controls.ts';
import { useAction } from '../shared/hooks.ts';
import { Message } from '../shared/message.tsx';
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
	const { run, busy, error } = useAction();
	const remove = () => run(() => deleteDatabase(transport, summary.database).then(onDeleted));
	return (
		<Section
			title={__('Delete this database')}
			description={__('Its cards, settings and history are deleted for good.')}
		>
			<div className="kb-actions">
				<Button {...TALL} variant="secondary" isDestructive onClick={() => setAsking(true)}>
					{__('Delete database…')}
				</Button>
			</div>
			{asking && (
				<Modal
					title={__('Delete “%s”?', summary.settings.title)}
					size="medium"
					onRequestClose={() => setAsking(false)}
				>
					<div className="kb-admin">
						<p>
							{_n(
								'Its %s card, its settings and its history will be deleted, and pages will no longer show it. This cannot be undone.',
								'Its %s cards, its settings and its history will be deleted, and pages will no longer show it. This cannot be undone.',
								summary.count,
							)}
						</p>
						{error && <Message status="error" text={error.message} />}
						<div className="kb-actions">
							<Button {...TALL} variant="secondary" onClick={() => setAsking(false)}>
								{__('Keep it')}
							</Button>
							<Button {...TALL} variant="primary" isDestructive isBusy={busy} onClick={remove}>
								{__('Delete for good')}
							</Button>
						</div>
					</div>
				</Modal>
			)}
		</Section>
	);
}
