import type { Summary } from '../../core/publish/index.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { NEW_DATABASE, ROLE_PLAYING, uploadUrl } from '../shared/address.ts';
import { Button } from '../shared/controls.tsx';
import { Section } from '../shared/section.tsx';

/** Leads to each spell list and roll table, which are edited where the cards are. */
export function Content({ databases }: { databases: Summary[] }) {
	const own = databases.filter(({ settings }) => settings.purpose);
	return (
		<Section
			title={__('Spell lists and roll tables')}
			description={__('Each is a database, which you upload and edit as you would a game’s cards.')}
		>
			{own.length > 0 && (
				<ul className="kb-rows">
					{own.map((summary) => (
						<li key={summary.database}>
							<a href={uploadUrl(summary.database)}>{summary.settings.title}</a>
							<span className="kb-muted">{describe(summary)}</span>
						</li>
					))}
				</ul>
			)}
			<div className="kb-actions">
				<Button href={uploadUrl(NEW_DATABASE, ROLE_PLAYING)}>
					{__('Upload a list or a table')}
				</Button>
			</div>
		</Section>
	);
}

function describe({ settings, count }: Summary): string {
	if (!count) return __('Empty until you upload your copy');
	return settings.purpose === 'table'
		? _n('Roll table, %s outcome', 'Roll table, %s outcomes', count)
		: _n('Spell list, %s spell', 'Spell list, %s spells', count);
}
