import { Button, Spinner } from '@wordpress/components';
import { useCallback, useState } from '@wordpress/element';
import type { ReactNode } from 'react';
import { Catalog } from '../../core/cards/catalog.ts';
import { __ } from '../../core/shared/i18n.ts';
import { loadCards, type Summary } from '../../core/publish/index.ts';
import { TALL } from './controls.ts';
import { useOutcome } from './hooks.ts';
import { Message } from './message.tsx';

interface Props {
	summary: Summary;
	children: (catalog: Catalog) => ReactNode;
}

/** Shows its children once a revision's cards have loaded, and keeps them while later ones do. */
export function WithCards({ summary, children }: Props) {
	const { catalog, error, retry } = useCatalog(summary);
	return (
		<>
			{error && (
				<Message status="error" title={__('The cards could not be loaded.')} text={error.message}>
					<Button {...TALL} variant="secondary" onClick={retry}>
						{__('Try again')}
					</Button>
				</Message>
			)}
			{catalog ? children(catalog) : !error && <Spinner />}
		</>
	);
}

function useCatalog(summary: Summary) {
	const [request, setRequest] = useState({ summary });
	if (request.summary.revision !== summary.revision) setRequest({ summary });
	const { value, error, pending } = useOutcome(
		useCallback(
			async () =>
				new Catalog({ manifest: request.summary, cards: await loadCards(request.summary) }),
			[request],
		),
	);
	const [catalog, setCatalog] = useState(value);
	if (value && value !== catalog) setCatalog(value);
	return { catalog, error: pending ? undefined : error, retry: () => setRequest({ summary }) };
}
