import { Button } from '@wordpress/components';
import { __ } from '../../core/shared/i18n.ts';
import { TALL } from './controls.ts';
import { Message } from './message.tsx';

export function LoadFailure(props: { title: string; error?: Error; onRetry: () => void }) {
	if (!props.error) return null;
	return (
		<Message status="error" title={props.title} text={props.error.message}>
			<Button {...TALL} variant="secondary" onClick={props.onRetry}>
				{__('Try again')}
			</Button>
		</Message>
	);
}
