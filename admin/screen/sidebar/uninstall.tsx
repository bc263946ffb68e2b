import { useState } from '@wordpress/element';
import { __ } from '../../../core/shared/i18n.ts';
import { CheckboxControl } from '../../shared/controls.tsx';
import { useAction, useOutcome } from '../../shared/hooks.ts';
import { Message } from '../../shared/message.tsx';
import { hasCode } from '../../shared/refusals.ts';
import { Section } from '../../shared/section.tsx';
import { request } from '../../shared/transport.ts';

const OPTION = 'kingdom_builder_delete_on_uninstall';
const PATH = `/wp/v2/settings?_fields=${OPTION}`;

const optionIn = (answer: unknown) => Boolean((answer as Record<string, unknown>)[OPTION]);
const load = () => request('GET', PATH).then(optionIn);

export function Uninstall() {
	const stored = useOutcome(load);
	const [saved, setSaved] = useState<boolean>();
	const { run, busy, error = stored.error } = useAction();
	// A site can let users publish cards who may not change its options.
	if (hasCode(stored.error, 'rest_forbidden')) return null;

	const deletes = saved ?? stored.value;
	const save = (value: boolean) =>
		run(async () => setSaved(optionIn(await request('POST', PATH, { [OPTION]: value }))));
	return (
		<Section
			title={__('If you delete the plugin')}
			description={__('Your cards are kept for a later install, unless you tick this.')}
		>
			{deletes !== undefined && (
				<CheckboxControl
					label={__('Delete all cards and settings with the plugin')}
					checked={busy ? !deletes : deletes}
					onChange={save}
				/>
			)}
			{error && <Message status="error" text={error.message} />}
			<div className="kb-status kb-done" role="status">
				{saved !== undefined && !busy && !error && __('Your choice is saved.')}
			</div>
		</Section>
	);
}
