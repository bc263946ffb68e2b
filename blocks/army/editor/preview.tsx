import { useCallback, useEffect, useState } from '@wordpress/element';
import { useOutcome } from '../../../admin/shared/hooks.ts';
import { request } from '../../../admin/shared/transport.ts';
import { Failed, Loading } from '../../shared/editor/placeholders.tsx';
import metadata from '../block.json' with { type: 'json' };
import type { Attributes } from './attributes.ts';

const TYPING_PAUSE = 400;

/** The server's markup, as readers get it. */
export function Preview({ attributes, revision }: { attributes: Attributes; revision: string }) {
	const { database, title, entries, format, groupBy, page, share } = attributes;
	const shown = useAfterPause(
		JSON.stringify({ database, title, entries, format, groupBy, page, share }),
	);
	const [attempt, setAttempt] = useState(0);
	const { value, error, pending } = useOutcome(
		// eslint-disable-next-line react-hooks/exhaustive-deps -- A publish or a retry asks again.
		useCallback(() => renderOnServer(JSON.parse(shown)), [shown, revision, attempt]),
	);
	if (error && !pending) return <Failed error={error} onRetry={() => setAttempt(attempt + 1)} />;
	if (value === undefined) return <Loading />;
	return (
		<div
			ref={(host) => host?.setAttribute('inert', '')}
			dangerouslySetInnerHTML={{ __html: value }}
		/>
	);
}

function useAfterPause(value: string): string {
	const [settled, setSettled] = useState(value);
	useEffect(() => {
		const timer = setTimeout(() => setSettled(value), TYPING_PAUSE);
		return () => clearTimeout(timer);
	}, [value]);
	return settled;
}

async function renderOnServer(attributes: Partial<Attributes>): Promise<string> {
	const path = `/wp/v2/block-renderer/${metadata.name}?context=edit`;
	return ((await request('POST', path, { attributes })) as { rendered: string }).rendered;
}
