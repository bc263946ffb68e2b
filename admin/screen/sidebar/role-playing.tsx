import type { Settings } from '../../../core/cards/types.ts';
import { __ } from '../../../core/shared/i18n.ts';
import { Button } from '../../shared/controls.tsx';
import { Section } from '../../shared/section.tsx';
import { site } from '../../shared/site.ts';

/** The way from a spell list or a roll table to the page where it is put on the site. */
export function RolePlayingLink({ purpose }: Pick<Settings, 'purpose'>) {
	return (
		<Section
			title={purpose === 'table' ? __('Show it on your site') : __('Role-playing')}
			description={
				purpose === 'table'
					? __('The game master’s sheet shows your roll tables.')
					: __('The game master’s sheet and the spellbook can show these spells.')
			}
		>
			<div className="kb-actions">
				<Button href={site.rolePlayingUrl}>{__('Open the Role-playing page')}</Button>
			</div>
		</Section>
	);
}
