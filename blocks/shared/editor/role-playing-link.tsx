import { site } from '../../../admin/shared/site.ts';
import { __ } from '../../../core/shared/i18n.ts';

/** It opens beside the editor, which lists the databases again when the owner comes back. */
export function RolePlayingLink() {
	if (!site.canWrite) return null;
	return (
		<a href={site.rolePlayingUrl} target="_blank" rel="noreferrer">
			{__('Open the Role-playing page')}
		</a>
	);
}
