import { Button, Spinner } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '../core/i18n.ts';
import type { Summary } from '../core/publish/index.ts';
import { DatabaseView } from './database/database-view.tsx';
import { TALL } from './shared/controls.ts';
import { useDatabases } from './shared/hooks.ts';
import { Message } from './shared/message.tsx';
import { Demo } from './sidebar/demo.tsx';
import { Uninstall } from './sidebar/uninstall.tsx';
import { Published } from './upload/published.tsx';
import { Review } from './upload/review.tsx';
import { Welcome } from './welcome.tsx';

type View =
	{ name: 'home'; returning?: boolean; published?: Summary } | { name: 'review'; file: File };

export function App() {
	const { databases, error, refresh } = useDatabases();
	return (
		<div className="kb-admin">
			{error && (
				<Message status="error" title={__('Your cards could not be listed.')} text={error.message}>
					<Button {...TALL} variant="secondary" onClick={refresh}>
						{__('Try again')}
					</Button>
				</Message>
			)}
			{databases ? <Views databases={databases} refresh={refresh} /> : !error && <Spinner />}
		</div>
	);
}

function Views({ databases, refresh }: { databases: Summary[]; refresh: () => Promise<void> }) {
	const [view, setView] = useState<View>({ name: 'home' });
	const [slug, setSlug] = useState<string>();
	// Leaving the demo out here is what keeps real cards from going into it or inheriting from it.
	const own = databases.filter(({ settings }) => !settings.demo);
	const live = own.find(({ database }) => database === slug) ?? own.at(0);

	function review(file: File) {
		setView({ name: 'review', file });
		void refresh();
	}

	if (view.name === 'review') {
		return (
			<Review
				file={view.file}
				live={live}
				refresh={refresh}
				onCancel={() => setView({ name: 'home', returning: true })}
				onPublished={(published) => setView({ name: 'home', published })}
			/>
		);
	}
	const upload = { onFile: review, takeFocus: view.returning };
	return (
		<>
			{view.published && (
				<Published
					summary={view.published}
					onDismiss={() => setView({ name: 'home', returning: true })}
				/>
			)}
			<div className="kb-columns">
				<div className="kb-stack">
					{live ? (
						<DatabaseView {...{ live, own, upload, refresh }} onSwitch={setSlug} />
					) : (
						<Welcome upload={upload} />
					)}
				</div>
				<div className="kb-stack">
					<Demo demo={databases.find(({ settings }) => settings.demo)} refresh={refresh} />
					<Uninstall />
				</div>
			</div>
		</>
	);
}
