import { Spinner } from '@wordpress/components';
import { __ } from '../../core/shared/i18n.ts';
import { useOutcome } from '../shared/hooks.ts';
import { LoadFailure } from '../shared/load-failure.tsx';
import type { TabProps } from '../shared/tab.ts';
import { WithCards } from '../shared/with-cards.tsx';
import './tournament.css';

const load = () => import('./tournament.tsx');

export function TournamentTab({ summary }: TabProps) {
	const { value: code, failure, retry } = useOutcome(load);
	return (
		<>
			<LoadFailure title={__('This tab could not be loaded.')} error={failure} onRetry={retry} />
			<WithCards summary={summary}>
				{(catalog) => (code ? <code.Tournament live={catalog} /> : !failure && <Spinner />)}
			</WithCards>
		</>
	);
}
