import { __, _n } from '../../core/shared/i18n.ts';
import type { Progress } from '../../core/publish/index.ts';
import { Button } from '../shared/controls.tsx';
import { useWarningOnLeaving } from '../shared/leaving.ts';
import { Message } from '../shared/message.tsx';
import { isConflict } from '../shared/refusals.ts';
import { Working } from '../shared/working.tsx';
import type { ReviewState } from './use-review.ts';

interface Props {
	count?: number;
	status?: string;
	work: ReviewState['work'];
	isNew: boolean;
	ready: boolean;
	busy: boolean;
	progress?: Progress;
	error?: Error;
	onPublish: () => void;
	/** Publish was pressed before it was ready. */
	onRefused: () => void;
	onCancel: () => void;
}

/** Stays at the foot of the window during a review. */
export function PublishBar(props: Props) {
	const { count, status, ready, busy, progress, error } = props;
	useWarningOnLeaving(busy);
	const share = progress && progress.done / progress.total;
	const work = busy ? { label: __('Publishing…'), share } : props.work;
	return (
		<div className="kb-publish-bar">
			{error && <Failure error={error} isNew={props.isNew} />}
			<div className="kb-actions">
				<div className="kb-publish-status">
					<p role="status">{work?.label ?? status}</p>
					{work && <Working {...work} />}
				</div>
				<div className="kb-actions">
					<Button variant="tertiary" disabled={busy} onClick={props.onCancel}>
						{__('Cancel')}
					</Button>
					<Button
						variant="primary"
						isBusy={busy}
						aria-disabled={busy || !ready}
						onClick={ready ? props.onPublish : props.onRefused}
					>
						{count ? _n('Publish %s card', 'Publish %s cards', count) : __('Publish')}
					</Button>
				</div>
			</div>
		</div>
	);
}

function Failure({ error, isNew }: { error: Error; isNew: boolean }) {
	if (!isConflict(error)) {
		return (
			<Message
				status="error"
				title={__('Publishing did not finish. Your file and choices are kept.')}
				text={error.message}
			/>
		);
	}
	return isNew ? (
		<Message
			status="warning"
			title={__('Another database was made while you were reviewing.')}
			text={__('Your file was not published. Publish again to add it as a further database.')}
		/>
	) : (
		<Message
			status="warning"
			title={__('Someone else changed these cards while you were reviewing.')}
			text={__(
				'Their version is live, and your file was not published. The review now compares with their version: check it and publish again, or cancel to keep theirs.',
			)}
		/>
	);
}
