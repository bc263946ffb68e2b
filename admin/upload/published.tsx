import { Button } from '@wordpress/components';
import { __, _n } from '../../core/i18n.ts';
import type { Summary } from '../../core/publish/index.ts';
import { TALL } from '../shared/controls.ts';
import { startHere } from '../shared/focus.ts';
import { Message } from '../shared/message.tsx';
import { site } from '../shared/site.ts';

export function Published({ summary, onDismiss }: { summary: Summary; onDismiss: () => void }) {
	return (
		<div ref={startHere} tabIndex={-1}>
			<Message
				status="success"
				title={_n('%s card is live.', '%s cards are live.', summary.count)}
				text={__(
					'Pages with the Kingdom Builder block show them now. If you have no such page yet, make one and add the block with the + button.',
				)}
				onDismiss={onDismiss}
			>
				<Button {...TALL} variant="primary" href={site.newPageUrl}>
					{__('Add a new page')}
				</Button>
			</Message>
		</div>
	);
}
