import { useState } from '@wordpress/element';
import { __ } from '../../core/shared/i18n.ts';
import { ToggleControl } from '../shared/controls.tsx';
import { useAction } from '../shared/hooks.ts';
import { Message } from '../shared/message.tsx';
import { Section } from '../shared/section.tsx';
import { site } from '../shared/site.ts';
import { request } from '../shared/transport.ts';

const OPTION = 'kingdom_builder_spellbook';

export function Spellbook() {
	const [enabled, setEnabled] = useState(site.spellbook);
	const { run, busy, error } = useAction();
	const save = (on: boolean) =>
		run(async () => {
			await request('POST', `/wp/v2/settings?_fields=${OPTION}`, { [OPTION]: on });
			setEnabled(on);
		});
	return (
		<Section
			title={__('Spellbook')}
			description={__('For d20 games: players track known spells, prepared spells and books.')}
		>
			<ToggleControl
				label={__('Offer the Spellbook block')}
				help={enabled && __('Add the block to a page, and choose one of your spell lists in it.')}
				checked={busy ? !enabled : enabled}
				onChange={save}
			/>
			{error && <Message status="error" text={error.message} />}
		</Section>
	);
}
