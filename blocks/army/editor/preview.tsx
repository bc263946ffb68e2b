import { useEffect, useState } from '@wordpress/element';
import { ServerMarkup } from '../../shared/editor/preview.tsx';
import metadata from '../block.json' with { type: 'json' };
import type { Attributes } from './attributes.ts';

const TYPING_PAUSE = 400;

export function Preview({ attributes, revision }: { attributes: Attributes; revision: string }) {
	const { database, title, entries, format, groupBy, page, share } = attributes;
	const shown = useAfterPause(
		JSON.stringify({ database, title, entries, format, groupBy, page, share }),
	);
	return (
		<ServerMarkup block={metadata.name} attributes={JSON.parse(shown)} revision={revision}>
			{(markup) => (
				<div
					ref={(host) => host?.setAttribute('inert', '')}
					dangerouslySetInnerHTML={{ __html: markup }}
				/>
			)}
		</ServerMarkup>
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
