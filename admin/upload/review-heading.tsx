import { __, _n } from '../../core/shared/i18n.ts';
import { Button } from '../shared/controls.tsx';
import { FileButton } from '../shared/file-button.tsx';
import { startHere } from '../shared/focus.ts';
import { useAction } from '../shared/hooks.ts';
import { Message } from '../shared/message.tsx';
import { fromAddress, fromFiles, type IncomingFile } from './incoming.ts';
import { SPREADSHEETS } from './upload-zone.tsx';
import type { ReviewState } from './use-review.ts';

interface Props {
	source: IncomingFile;
	reading: ReviewState['reading'];
	onReplace: (source: IncomingFile) => void;
}

export function ReviewHeading({ source: { name, url, files }, reading, onReplace }: Props) {
	const { run, busy, error } = useAction();
	const found = reading && [
		_n('%s card found.', '%s cards found.', reading.cards.length),
		reading.skipped ? _n('%s row is left out.', '%s rows are left out.', reading.skipped) : '',
		__('Nothing goes live until you publish.'),
	];
	return (
		<>
			<div className="kb-review-heading">
				<div className="kb-heading">
					<h2 ref={startHere} tabIndex={-1}>
						{__('Review “%s”', name)}
					</h2>
					<p className="kb-muted" role="status">
						{found?.join(' ')}
					</p>
				</div>
				{url ? (
					<Button isBusy={busy} onClick={() => run(() => fromAddress(url).then(onReplace))}>
						{__('Fetch again')}
					</Button>
				) : (
					<FileButton
						label={files.length > 1 ? __('Use corrected files') : __('Use a corrected file')}
						accept={SPREADSHEETS}
						variant="secondary"
						multiple
						onFile={(_, all) => onReplace(fromFiles(all))}
					/>
				)}
			</div>
			{error && (
				<Message status="error" title={__('It could not be fetched again.')} text={error.message} />
			)}
		</>
	);
}
