import { Spinner } from '@wordpress/components';
import { __ } from '../../core/shared/i18n.ts';
import { useDatabases } from '../shared/hooks.ts';
import { LoadFailure } from '../shared/load-failure.tsx';
import { Content } from './content.tsx';
import { ReferenceSheet } from './reference.tsx';
import { Spellbook } from './spellbook.tsx';
import './role-playing.css';

/** The game master's sheet and the spellbook, above the databases that they show. */
export function RolePlayingPage() {
	const { databases, error, refresh } = useDatabases();
	return (
		<div className="kb-admin">
			<LoadFailure title={__('Your cards could not be listed.')} error={error} onRetry={refresh} />
			{!databases && !error && <Spinner />}
			{databases && (
				<div className="kb-role-playing">
					<ReferenceSheet {...{ databases, refresh }} />
					<Spellbook />
					<Content databases={databases} />
				</div>
			)}
		</div>
	);
}
