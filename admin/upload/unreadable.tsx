import { __ } from '../../core/shared/i18n.ts';
import { Button } from '../shared/controls.tsx';
import { Message } from '../shared/message.tsx';
import { hasCode } from '../shared/refusals.ts';
import { withoutKeys } from './choices.ts';
import type { ReviewState } from './use-review.ts';

interface Props {
	review: ReviewState;
	isNew: boolean;
	onCancel: () => void;
}

/** Why a review has no cards to publish, and the ways on. */
export function Unreadable({
	review: { error, retry, recipe, setRecipe },
	isNew,
	onCancel,
}: Props) {
	if (!error) return null;
	const button = (label: string, onClick: () => void) => <Button onClick={onClick}>{label}</Button>;
	if (retry) {
		return (
			<Message
				status="error"
				title={__('The file could not be compared with the published cards.')}
				text={error.message}
			>
				{button(__('Try again'), retry)}
				{button(__('Cancel'), onCancel)}
			</Message>
		);
	}
	const title = isNew
		? __('This file cannot be used. Nothing was published.')
		: __('This file cannot be used. Your published cards are unchanged.');
	return (
		<Message status="error" title={title} text={error.message}>
			{button(__('Choose another file'), onCancel)}
			{hasCode(error, 'unclosed-quote') &&
				button(__('Read quotes as ordinary characters'), () =>
					setRecipe({ ...recipe, sheetOptions: { ...recipe.sheetOptions, quotes: false } }),
				)}
			{hasCode(error, 'mapping') &&
				button(__('Match the columns afresh'), () => setRecipe(withoutKeys(recipe)))}
		</Message>
	);
}
