import type { ReactNode } from 'react';
import { __ } from '../../core/shared/i18n.ts';
import { CardsTab } from '../cards/tab.tsx';
import { FieldsTab } from '../fields/tab.tsx';
import { HistoryTab } from '../history/tab.tsx';
import { ImagesTab } from '../images/tab.tsx';
import { LookTab } from '../look/tab.tsx';
import { RulesTab } from '../rules/tab.tsx';
import { ExportDatabase } from '../settings/export-database.tsx';
import { SettingsTab } from '../settings/tab.tsx';
import type { TabProps } from '../shared/tab.ts';
import { Tabs } from '../shared/tabs.tsx';
import { Starters } from '../starters/starters.tsx';
import { TournamentTab } from '../tournament/tab.tsx';
import { DeleteDatabase } from './delete-database.tsx';

interface Props extends TabProps {
	tab?: string;
	/** What the Upload tab holds. */
	upload: ReactNode;
	onTab: (tab: string) => void;
	onDeleted: () => void;
}

/** Everything about one database. */
export function DatabaseView({ tab, upload, onTab, onDeleted, ...props }: Props) {
	const settings = (
		<>
			<SettingsTab {...props} />
			{!props.summary.settings.demo && <ExportDatabase slug={props.summary.database} />}
			<DeleteDatabase summary={props.summary} onDeleted={onDeleted} />
		</>
	);
	return (
		<Tabs
			label={props.summary.settings.title}
			selected={tab}
			onSelect={onTab}
			tabs={[
				{ name: 'upload', title: __('Upload'), content: upload },
				{ name: 'cards', title: __('Cards'), content: <CardsTab {...props} /> },
				{ name: 'fields', title: __('Fields'), content: <FieldsTab {...props} /> },
				{ name: 'rules', title: __('Rules'), content: <RulesTab {...props} More={Starters} /> },
				{ name: 'images', title: __('Images'), content: <ImagesTab {...props} /> },
				{ name: 'look', title: __('Look'), content: <LookTab {...props} /> },
				...(props.summary.settings.purpose
					? []
					: [
							{
								name: 'tournaments',
								title: __('Tournaments'),
								content: <TournamentTab {...props} />,
							},
						]),
				{ name: 'history', title: __('History'), content: <HistoryTab {...props} /> },
				{ name: 'settings', title: __('Settings'), content: settings },
			]}
		/>
	);
}
