import { useCallback, useLayoutEffect, useRef, useState } from '@wordpress/element';
import { useOutcome } from '../../../admin/shared/hooks.ts';
import { site } from '../../../admin/shared/site.ts';
import { request } from '../../../admin/shared/transport.ts';
import metadata from '../../../block.json' with { type: 'json' };
import type { Summary } from '../../../core/publish/index.ts';
import type { Attributes } from './attributes.ts';
import { Failed, Loading } from '../../shared/editor/placeholders.tsx';

/** The builder as players get it: the server's markup, run by the same script. */
export function Preview({ summary, attributes }: { summary: Summary; attributes: Attributes }) {
	const { database, revision } = summary;
	const [attempt, setAttempt] = useState(0);
	const { value, error, pending } = useOutcome(
		// eslint-disable-next-line react-hooks/exhaustive-deps -- A publish or a retry asks again.
		useCallback(() => renderOnServer(database), [database, revision, attempt]),
	);
	if (value) return <Builder markup={value} attributes={attributes} />;
	if (error && !pending) return <Failed error={error} onRetry={() => setAttempt(attempt + 1)} />;
	return <Loading />;
}

async function renderOnServer(database: string): Promise<string> {
	const path = `/wp/v2/block-renderer/${metadata.name}?context=edit`;
	const answer = await request('POST', path, { attributes: { database } });
	return (answer as { rendered: string }).rendered;
}

function Builder({ markup, attributes }: { markup: string; attributes: Attributes }) {
	const host = useRef<HTMLDivElement>(null);
	const budget = attributes.budget?.toString();
	const filters = attributes.filters?.join();

	useLayoutEffect(() => {
		if (!host.current) return;
		// A template's elements stay dormant, so the builder wakes up knowing that it is a preview.
		const template = host.current.ownerDocument.createElement('template');
		template.innerHTML = markup;
		const builder = template.content.querySelector('kb-builder');
		builder?.setAttribute('preview', '');
		builder?.setAttribute('inert', '');
		host.current.replaceChildren(builder ?? '');
		loadView(host.current.ownerDocument);
	}, [markup]);

	useLayoutEffect(() => {
		const builder = host.current?.firstElementChild;
		for (const [name, value] of Object.entries({ budget, filters })) {
			if (value === undefined) builder?.removeAttribute(name);
			else builder?.setAttribute(name, value);
		}
	}, [markup, budget, filters]);

	return <div ref={host} />;
}

/** The canvas may be an iframe, which has its own registry of custom elements. */
function loadView(canvas: Document): void {
	if ([...canvas.scripts].some(({ src }) => src === site.viewUrl)) return;
	const script = canvas.createElement('script');
	script.type = 'module';
	script.src = site.viewUrl;
	canvas.head.append(script);
}
