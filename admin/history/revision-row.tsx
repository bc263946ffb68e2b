import { useId } from '@wordpress/element';
import { __, _n } from '../../core/shared/i18n.ts';
import type { HistoryEntry } from '../../core/publish/history.ts';
import { Button } from '../shared/controls.tsx';
import { when } from './when.ts';

interface Props {
	entry: HistoryEntry;
	/** What is being done with it. */
	busy?: 'rollback' | 'notes';
	onCompare?: () => void;
	onPatchNotes?: () => void;
	onRollBack: () => void;
	onDelete: () => void;
}

export function RevisionRow({ entry, busy, onCompare, onPatchNotes, onRollBack, onDelete }: Props) {
	const id = useId();
	const button = { 'aria-describedby': id };
	return (
		<li className={entry.isCurrent ? 'is-live' : undefined}>
			<div className="kb-revision">
				<p>
					<time id={id} dateTime={entry.published}>
						{when(entry)}
					</time>{' '}
					{entry.isCurrent && <span className="kb-badge">{__('Live')}</span>}
				</p>
				{entry.note && <p dir="auto">{entry.note}</p>}
				<p className="kb-muted">
					{entry.author === null
						? _n('%s card, by a deleted user', '%s cards, by a deleted user', entry.count)
						: _n('%1$s card, by %2$s', '%1$s cards, by %2$s', entry.count, entry.author)}
				</p>
			</div>
			<div className="kb-revision-actions">
				{onCompare && (
					<Button {...button} onClick={onCompare}>
						{__('Compare')}
					</Button>
				)}
				{onPatchNotes && (
					<Button {...button} isBusy={busy === 'notes'} onClick={onPatchNotes}>
						{__('Patch notes')}
					</Button>
				)}
				{!entry.isCurrent && (
					<>
						<Button {...button} isBusy={busy === 'rollback'} onClick={onRollBack}>
							{__('Roll back')}
						</Button>
						<Button {...button} variant="tertiary" isDestructive onClick={onDelete}>
							{__('Delete')}
						</Button>
					</>
				)}
			</div>
		</li>
	);
}
