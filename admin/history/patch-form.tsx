import { useState } from '@wordpress/element';
import type { Patch } from '../../core/revise/patch-notes.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { Button, CheckboxControl } from '../shared/controls.tsx';
import { useAction } from '../shared/hooks.ts';
import { Message } from '../shared/message.tsx';
import { openPatchNotes, type Pair } from './patch.ts';

/** Turns a comparison into a draft post. */
export function PatchForm({ pair, patch: { notes, doubtful } }: { pair: Pair; patch: Patch }) {
	const [namesDoubtful, setNamesDoubtful] = useState(false);
	const { run, busy, error } = useAction();
	if (!notes.length && !doubtful.length) return null;
	const chosen = namesDoubtful ? [...notes, ...doubtful] : notes;
	return (
		<div className="kb-patch-form">
			<Button
				isBusy={busy}
				aria-disabled={!chosen.length}
				onClick={() => chosen.length && run(() => openPatchNotes(pair, chosen))}
			>
				{__('Write patch notes')}
			</Button>
			{doubtful.length > 0 && (
				<CheckboxControl
					label={_n(
						'Name %s card that was deleted by hand or may have been left out',
						'Name %s cards that were deleted by hand or may have been left out',
						doubtful.length,
					)}
					checked={namesDoubtful}
					onChange={setNamesDoubtful}
				/>
			)}
			{error && <Message status="error" text={error.message} />}
		</div>
	);
}
