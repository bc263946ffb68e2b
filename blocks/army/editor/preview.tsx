import { useEffect, useLayoutEffect, useRef, useState } from '@wordpress/element';
import type { Settings } from '../../../core/cards/types.ts';
import type { Summary } from '../../../core/publish/index.ts';
import { ServerMarkup } from '../../shared/editor/preview.tsx';
import metadata from '../block.json' with { type: 'json' };
import type { Attributes } from './attributes.ts';

const TYPING_PAUSE = 400;

export function Preview({ attributes, summary }: { attributes: Attributes; summary: Summary }) {
	const { database, title, entries, format, groupBy, page, share } = attributes;
	const shown = useAfterPause(
		JSON.stringify({ database, title, entries, format, groupBy, page, share }),
	);
	return (
		<ServerMarkup block={metadata.name} attributes={JSON.parse(shown)} revision={summary.revision}>
			{(markup) => <Judged markup={markup} settings={summary.settings} />}
		</ServerMarkup>
	);
}

/** The markup with its verdict, which is the only part that can be pressed. */
function Judged({ markup, settings }: { markup: string; settings: Settings }) {
	const host = useRef<HTMLDivElement>(null);
	useLayoutEffect(() => {
		const root = host.current!;
		const rowOf = () => root.querySelector<HTMLDetailsElement>('.kb-army-verdict');
		// The warnings stay open while the author corrects the list.
		const wasOpen = !!rowOf()?.open;
		root.innerHTML = markup;
		const row = rowOf();
		for (const part of root.querySelectorAll(':scope > * > *')) {
			part.toggleAttribute('inert', part !== row);
		}
		if (!row) return;
		row.open = wasOpen;
		void import('../verdict/show.ts').then(({ showVerdict }) => showVerdict(row, () => settings));
	}, [markup, settings]);
	return <div ref={host} />;
}

function useAfterPause(value: string): string {
	const [settled, setSettled] = useState(value);
	useEffect(() => {
		const timer = setTimeout(() => setSettled(value), TYPING_PAUSE);
		return () => clearTimeout(timer);
	}, [value]);
	return settled;
}
