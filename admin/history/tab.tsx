import { Spinner } from '@wordpress/components';
import { useEffect, useRef, useState } from '@wordpress/element';
import type { ReactNode } from 'react';
import { __, _n } from '../../core/shared/i18n.ts';
import { type HistoryEntry, rollBack } from '../../core/publish/history.ts';
import { getDatabase, loadCards } from '../../core/publish/index.ts';
import { marksOf, needsMarks } from '../../core/publish/marks.ts';
import { Button } from '../shared/controls.tsx';
import { useAction } from '../shared/hooks.ts';
import { LoadFailure } from '../shared/load-failure.tsx';
import { Message } from '../shared/message.tsx';
import { isConflict } from '../shared/refusals.ts';
import { Section } from '../shared/section.tsx';
import type { TabProps } from '../shared/tab.ts';
import { transport } from '../shared/transport.ts';
import { Comparison } from './comparison.tsx';
import { DeleteDialog } from './delete-dialog.tsx';
import { KeepForm } from './keep-form.tsx';
import { loadPair, openPatchNotes, type Pair } from './patch.ts';
import { RevisionRow } from './revision-row.tsx';
import { useHistory } from './use-history.ts';
import { when } from './when.ts';
import './history.css';

interface Notice {
	status: 'success' | 'warning' | 'error';
	text: string;
	/** The revision that a rollback made, and the one that it replaced. */
	undo?: { made: string; replaced: HistoryEntry };
}

export function HistoryTab({ summary, onPublished }: TabProps) {
	const slug = summary.database;
	const { history, pending, error, reload, showOlder } = useHistory(summary);
	const [pair, setPair] = useState<Pair>();
	const [doomed, setDoomed] = useState<HistoryEntry>();
	const [target, setTarget] = useState<{ entry: HistoryEntry; task: 'rollback' | 'notes' }>();
	const [notice, setNotice] = useState<Notice>();
	const { run, busy } = useAction();
	const revisions = history?.revisions ?? [];
	const [live, previous] = revisions;

	const restore = (entry: HistoryEntry, base: string) =>
		run(async () => {
			setTarget({ entry, task: 'rollback' });
			try {
				const note = __('Rolled back to the revision of %s', when(entry));
				const { revision, settings } = entry;
				const marks = needsMarks(settings) ? marksOf(await loadCards(entry), settings) : undefined;
				const made = await rollBack(transport, { slug, base, revision, marks, note });
				const replaced = revisions.find(({ revision }) => revision === base);
				setNotice({
					status: 'success',
					text: __('The cards and settings of %s are live again.', when(entry)),
					undo: replaced && { made: made.revision, replaced },
				});
				onPublished(made);
			} catch (thrown) {
				setNotice(failureNotice(thrown as Error));
				reload();
				if (isConflict(thrown)) onPublished(await getDatabase(transport, slug));
			}
		});
	const writeNotes = (chosen: Pair) =>
		run(async () => {
			setTarget({ entry: chosen.to, task: 'notes' });
			try {
				await openPatchNotes(chosen, (await loadPair(chosen)).patch.notes);
			} catch (thrown) {
				setNotice({ status: 'error', text: (thrown as Error).message });
			}
		});
	const undo = notice?.undo;

	return (
		<>
			<Section
				title={__('History')}
				description={__(
					'Every change makes a revision. Rolling back publishes its cards and settings again as a new one, so nothing is lost.',
				)}
			>
				{notice && (
					<Announcement notice={notice} onDismiss={() => setNotice(undefined)}>
						{undo?.made === summary.revision && (
							<Button isBusy={busy} onClick={() => restore(undo.replaced, undo.made)}>
								{__('Undo')}
							</Button>
						)}
					</Announcement>
				)}
				<LoadFailure
					title={__('The history could not be loaded.')}
					error={error}
					onRetry={reload}
				/>
				{!history && !error && <Spinner />}
				{history && (
					<>
						<ol className="kb-revisions" aria-label={__('Revisions')} aria-busy={pending}>
							{revisions.map((entry, place) => (
								<RevisionRow
									key={entry.revision}
									entry={entry}
									busy={busy && entry === target?.entry ? target.task : undefined}
									onCompare={
										previous &&
										(() => setPair({ from: entry === live ? previous : entry, to: live }))
									}
									onPatchNotes={
										revisions[place + 1] &&
										(() => writeNotes({ from: revisions[place + 1], to: entry }))
									}
									onRollBack={() => restore(entry, live.revision)}
									onDelete={() => setDoomed(entry)}
								/>
							))}
						</ol>
						{history.pages > 1 && (
							<div className="kb-actions">
								<Button
									aria-disabled={history.page === history.pages}
									onClick={() => history.page < history.pages && showOlder()}
								>
									{__('Show older')}
								</Button>
								<span className="kb-muted" role="status">
									{_n(
										'%2$s of %1$s revision',
										'%2$s of %1$s revisions',
										history.total,
										revisions.length,
									)}
								</span>
							</div>
						)}
					</>
				)}
			</Section>
			{history && <KeepForm slug={slug} history={history} />}
			{pair && (
				<Comparison revisions={revisions} initial={pair} onClose={() => setPair(undefined)} />
			)}
			{doomed && (
				<DeleteDialog
					entry={doomed}
					onClose={() => setDoomed(undefined)}
					onDeleted={() => {
						setDoomed(undefined);
						setNotice({
							status: 'success',
							text: __('The revision of %s was deleted.', when(doomed)),
						});
						reload();
					}}
				/>
			)}
		</>
	);
}

function failureNotice(error: Error): Notice {
	if (!isConflict(error)) return { status: 'error', text: error.message };
	return {
		status: 'warning',
		text: __(
			'Someone else published in the meantime, so nothing was rolled back. Look at their revision, then try again.',
		),
	};
}

/** Takes the focus, since the row that was acted on may be far down the list, or gone. */
function Announcement(props: { notice: Notice; onDismiss: () => void; children: ReactNode }) {
	const { notice, ...rest } = props;
	const box = useRef<HTMLDivElement>(null);
	useEffect(() => {
		// After a closing dialog has returned the focus.
		const timer = setTimeout(() => box.current?.focus());
		return () => clearTimeout(timer);
	}, [notice]);
	return (
		<div ref={box} tabIndex={-1}>
			<Message status={notice.status} text={notice.text} {...rest} />
		</div>
	);
}
