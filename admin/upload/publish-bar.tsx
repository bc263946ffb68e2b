import { Button } from '@wordpress/components';
import { useEffect } from '@wordpress/element';
import { __, _n } from '../../core/i18n.ts';
import type { Reading } from '../../core/intake/types.ts';
import type { Progress, Summary } from '../../core/publish/index.ts';
import { isConflict } from '../shared/refusals.ts';
import { TALL } from '../shared/controls.ts';
import { Message } from '../shared/message.tsx';

const NAMED_COLUMNS = 4;

interface Props {
	/** Absent until there are cards to publish. */
	reading?: Reading;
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
	const { reading, ready, live, busy, progress, error, onPublish, onCancel } = props;
	useWarningOnLeaving(busy);
	const count = reading?.cards.length;
	return (
		<div className="kb-publish-bar">
			{error && <Failure error={error} />}
			<div className="kb-actions">
				<div className="kb-publish-status" role="status">
					{busy ? __('Publishing…') : reading && consequences(reading, live)}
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

/** The bar lets an owner publish without scrolling, so it names what they might regret. */
function consequences({ columns }: Reading, live?: Summary): string {
	const sentences = [];
	if (live) {
		sentences.push(
			_n(
				'This replaces the %s published card.',
				'This replaces the %s published cards.',
				live.count,
			),
		);
	}
	const fresh = columns.filter(({ key, known }) => key && !known).map(({ header }) => header);
	if (fresh.length) {
		const shown = fresh.length > NAMED_COLUMNS ? [...fresh.slice(0, NAMED_COLUMNS), '…'] : fresh;
		sentences.push(
			_n(
				'%1$s new column becomes public: %2$s',
				'%1$s new columns become public: %2$s',
				fresh.length,
				shown.join(', '),
			),
		);
	}
	return sentences.join(' ');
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
