import { Spinner } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '../../core/shared/i18n.ts';
import type { Summary } from '../../core/publish/index.ts';
import { DatabaseView } from './database-view.tsx';
import { Switcher } from './switcher.tsx';
import { NEW_DATABASE, ROLE_PLAYING, usePlace } from '../shared/address.ts';
import { useDatabases } from '../shared/hooks.ts';
import { Kept } from '../shared/kept.tsx';
import { LoadFailure } from '../shared/load-failure.tsx';
import { Message } from '../shared/message.tsx';
import { Demo } from './sidebar/demo.tsx';
import { RolePlayingLink } from './sidebar/role-playing.tsx';
import { Uninstall } from './sidebar/uninstall.tsx';
import type { Uploaded } from '../upload/send.ts';
import { UploadTab } from '../upload/tab.tsx';

export function App() {
	const { databases, error, ...list } = useDatabases();
	return (
		<div className="kb-admin">
			<LoadFailure
				title={__('Your cards could not be listed.')}
				error={error}
				onRetry={list.refresh}
			/>
			{databases ? <Databases databases={databases} {...list} /> : !error && <Spinner />}
		</div>
	);
}

type Props = Omit<ReturnType<typeof useDatabases>, 'error'> & { databases: Summary[] };

function Databases({ databases, refresh, update, forget }: Props) {
	const [place, go] = usePlace();
	const [uploaded, setUploaded] = useState<Uploaded>();
	const [deleted, setDeleted] = useState<string>();
	const named = databases.find(({ database }) => database === place.database);
	const oldest = databases.find(({ settings }) => !settings.demo && !settings.purpose);
	const open = place.database === NEW_DATABASE ? undefined : (named ?? oldest);

	function switchTo(database: string) {
		setDeleted(undefined);
		go({ database, tab: database === NEW_DATABASE ? undefined : place.tab });
	}
	function announce(result: Uploaded) {
		update(result.summary);
		setUploaded(result);
		setDeleted(undefined);
		go({ database: result.summary.database, tab: 'upload' }, 'replaceState');
		// The demo may no longer be the default.
		void refresh();
	}
	function remove({ database, settings }: Summary) {
		forget(database);
		setDeleted(settings.title);
		go({}, 'replaceState');
		void refresh();
	}

	const isRolePlaying = !open && place.tab === ROLE_PLAYING;
	const purpose = open?.settings.purpose;
	const sidebar = purpose ? (
		<RolePlayingLink purpose={purpose} />
	) : (
		<>
			<Demo demo={databases.find(({ settings }) => settings.demo)} refresh={refresh} />
			<Uninstall />
		</>
	);
	const uploadTab = (live?: Summary) => (
		<UploadTab
			{...{ live, databases, refresh, isRolePlaying }}
			isFirst={!oldest}
			sidebar={live === open && !isRolePlaying && sidebar}
			uploaded={live?.revision === uploaded?.summary.revision ? uploaded : undefined}
			// A review must stay in view even if someone else makes the site's first database.
			onReview={() => go({ ...place, database: live?.database ?? NEW_DATABASE }, 'replaceState')}
			onPublished={announce}
			onDismiss={() => setUploaded(undefined)}
			onNewDatabase={() => switchTo(NEW_DATABASE)}
		/>
	);
	return (
		<>
			{deleted !== undefined && (
				<Message
					status="info"
					text={__('“%s” was deleted.', deleted)}
					onDismiss={() => setDeleted(undefined)}
				/>
			)}
			{databases.length > 0 && <Switcher {...{ databases, open }} onSwitch={switchTo} />}
			<Kept shown={!open}>{uploadTab()}</Kept>
			{databases.map((summary) => (
				<Kept key={summary.database} shown={summary === open}>
					<DatabaseView
						summary={summary}
						tab={summary === open ? place.tab : undefined}
						upload={uploadTab(summary)}
						onTab={(tab) => go({ database: summary.database, tab })}
						onPublished={update}
						onDeleted={() => remove(summary)}
					/>
				</Kept>
			))}
		</>
	);
}
