import { useState } from '@wordpress/element';
import type { Settings } from '../../core/cards/types.ts';
import { roleChanges } from '../../core/settings/index.ts';
import { withoutPart } from '../../core/settings/references.ts';
import { __ } from '../../core/shared/i18n.ts';
import { Button } from '../shared/controls.tsx';
import { Lines } from '../shared/draft-form.tsx';
import type { Draft } from '../shared/use-draft.ts';

interface Props {
	draft: Draft;
	list: 'sections' | 'derived';
	itemKey: string;
	label: string;
	onRemoved: () => void;
}

/** Removes a section or a derived field. If anything names it, the owner is first shown what goes too. */
export function Remover({ draft: { settings, change }, list, itemKey, label, onRemoved }: Props) {
	const [isAsking, ask] = useState(false);
	const without = (now: Settings) => withoutPart(now, list, itemKey);
	const losses = () => roleChanges(settings, without(settings));

	function press({ detail }: { detail: number }) {
		// The second click of a double-click has read nothing.
		if (detail > 1) return;
		if (!isAsking && losses().length > 1) return ask(true);
		change(without);
		onRemoved();
	}

	return (
		<>
			<div className="kb-status" role="status">
				{isAsking && (
					<div className="kb-flags">
						<strong>{__('Whatever depends on it goes too')}</strong>
						<Lines lines={losses()} />
					</div>
				)}
			</div>
			<Button
				size="compact"
				variant={isAsking ? 'primary' : 'secondary'}
				isDestructive
				onClick={press}
			>
				{isAsking ? __('Remove all of these') : label}
			</Button>
		</>
	);
}
