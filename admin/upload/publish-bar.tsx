import { Button } from '@wordpress/components';
import { useEffect } from '@wordpress/element';
import { __, _n } from '../../core/i18n.ts';
import type { Progress, Summary } from '../../core/publish/index.ts';
import { isConflict } from '../shared/conflict.ts';
import { TALL } from '../shared/controls.ts';
import { Message } from '../shared/message.tsx';

interface Props {
	/** Absent until there are cards to publish. */
	count?: number;
	ready: boolean;
	live?: Summary;
	busy: boolean;
	progress?: Progress;
	error?: Error;
	onPublish: () => void;
	onCancel: () => void;
}

/** Stays at the foot of the window during a review. */
export function PublishBar(props: Props) {
	const { count, ready, live, busy, progress, error, onPublish, onCancel } = props;
	useWarningOnLeaving(busy);
	const replaces =
		live &&
		_n('This replaces the %s published card.', 'This replaces the %s published cards.', live.count);
	return (
		<div className="kb-publish-bar">
			{error && <Failure error={error} />}
			<div className="kb-actions">
				<div className="kb-publish-status" role="status">
					{busy ? __('Publishing…') : replaces}
					{busy && (
						<progress aria-label={__('Publishing…')} value={progress?.done} max={progress?.total} />
					)}
				</div>
				<Button {...TALL} variant="tertiary" disabled={busy} onClick={onCancel}>
					{__('Cancel')}
				</Button>
				<Button
					{...TALL}
					variant="primary"
					isBusy={busy}
					aria-disabled={busy || !ready || !count}
					onClick={ready && count ? onPublish : undefined}
				>
					{count ? _n('Publish %s card', 'Publish %s cards', count) : __('Publish')}
				</Button>
			</div>
		</div>
	);
}

function Failure({ error }: { error: Error }) {
	return isConflict(error) ? (
		<Message
			status="warning"
			title={__('Someone else changed these cards while you were reviewing.')}
			text={__(
				'Their version is live, and your file was not published. This review now starts from their version: publish again to replace it, or cancel to keep it.',
			)}
		/>
	) : (
		<Message status="error" title={__('Publishing did not finish.')} text={error.message} />
	);
}

function useWarningOnLeaving(active: boolean) {
	useEffect(() => {
		if (!active) return undefined;
		const warn = (event: Event) => event.preventDefault();
		window.addEventListener('beforeunload', warn);
		return () => window.removeEventListener('beforeunload', warn);
	}, [active]);
}
