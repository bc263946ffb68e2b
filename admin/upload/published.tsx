import { useState } from '@wordpress/element';
import { __, _n } from '../../core/shared/i18n.ts';
import { saveRecipe } from '../../core/revise/index.ts';
import { Button } from '../shared/controls.tsx';
import { startHere } from '../shared/focus.ts';
import { useAction } from '../shared/hooks.ts';
import { Message } from '../shared/message.tsx';
import { transport } from '../shared/transport.ts';
import type { Uploaded } from './send.ts';

export function Published({ summary, unsaved, onDismiss }: Uploaded & { onDismiss: () => void }) {
	const [saved, setSaved] = useState(false);
	const { run, busy, error } = useAction();
	return (
		<div className="kb-stack" ref={startHere} tabIndex={-1}>
			<Message
				status="success"
				title={_n('%s card is live.', '%s cards are live.', summary.count)}
				text={
					summary.settings.purpose
						? __('Pages that use them show them now.')
						: __('Pages with this builder show them now.')
				}
				onDismiss={onDismiss}
			/>
			{unsaved && !saved && (
				<Message
					status="warning"
					title={__('Your choices were not saved for the next upload.')}
					text={
						error?.message ??
						__(
							'Unless you save them, the next upload will include the columns and rows that you left out this time.',
						)
					}
				>
					<Button
						isBusy={busy}
						onClick={() =>
							run(() => saveRecipe(transport, summary.database, unsaved).then(() => setSaved(true)))
						}
					>
						{__('Save them now')}
					</Button>
				</Message>
			)}
		</div>
	);
}
