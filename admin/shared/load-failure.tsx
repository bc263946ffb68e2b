import { __ } from '../../core/shared/i18n.ts';
import { Button } from './controls.tsx';
import { Message } from './message.tsx';

export function LoadFailure(props: { title: string; error?: Error; onRetry: () => void }) {
	if (!props.error) return null;
	return (
		<Message status="error" title={props.title} text={props.error.message}>
			<Button onClick={props.onRetry}>{__('Try again')}</Button>
		</Message>
	);
}
