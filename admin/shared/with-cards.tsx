import { Spinner } from '@wordpress/components';
import { useCallback } from '@wordpress/element';
import type { ReactNode } from 'react';
import { Catalog } from '../../core/cards/catalog.ts';
import { __ } from '../../core/shared/i18n.ts';
import { loadCards, type Summary } from '../../core/publish/index.ts';
import { useOutcome, useRevision } from './hooks.ts';
import { LoadFailure } from './load-failure.tsx';

interface Props {
	summary: Summary;
	children: (catalog: Catalog) => ReactNode;
}

/** Shows its children once a revision's cards have loaded, and keeps them while later ones do. */
export function WithCards({ summary, children }: Props) {
	const manifest = useRevision(summary);
	const { last, failure, retry } = useOutcome(
		useCallback(
			async () => new Catalog({ manifest, cards: await loadCards(manifest) }),
			[manifest],
		),
	);
	return (
		<>
			<LoadFailure title={__('The cards could not be loaded.')} error={failure} onRetry={retry} />
			{last ? children(last) : !failure && <Spinner />}
		</>
	);
}
