import { InspectorControls, useBlockProps } from '@wordpress/block-editor';
import { useCallback, useLayoutEffect, useRef, useState } from '@wordpress/element';
import { useDatabases, useOutcome } from '../../../admin/shared/hooks.ts';
import { site } from '../../../admin/shared/site.ts';
import { request } from '../../../admin/shared/transport.ts';
import { Failed, Loading } from '../../shared/editor/placeholders.tsx';
import { useOnReturn } from '../../shared/editor/use-on-return.ts';
import metadata from '../block.json' with { type: 'json' };
import type { AttributeProps, Attributes } from './attributes.ts';
import { Controls } from './controls.tsx';

export function Edit({ attributes, setAttributes }: AttributeProps) {
	const { databases, refresh } = useDatabases();
	useOnReturn(refresh);
	return (
		<div {...useBlockProps()}>
			{databases && (
				<InspectorControls>
					<Controls {...{ attributes, setAttributes, databases }} />
				</InspectorControls>
			)}
			<Preview {...attributes} />
		</div>
	);
}

/** The sheet's home as readers get it: the server's markup, run by the same script. */
function Preview({ database, tables, dice }: Attributes) {
	const host = useRef<HTMLDivElement>(null);
	const [attempt, setAttempt] = useState(0);
	const { value: markup, error } = useOutcome(
		useCallback(
			() => renderOnServer({ database, tables, dice }),
			// eslint-disable-next-line react-hooks/exhaustive-deps -- A retry asks again.
			[database, tables, dice, attempt],
		),
	);

	useLayoutEffect(() => {
		if (!host.current || !markup) return;
		const canvas = host.current.ownerDocument;
		// A template's elements stay dormant, so the sheet wakes up knowing that it is a preview.
		const template = canvas.createElement('template');
		template.innerHTML = markup;
		const sheet = template.content.querySelector('kb-reference');
		sheet?.setAttribute('preview', '');
		sheet?.setAttribute('inert', '');
		host.current.replaceChildren(sheet ?? '');
		// The canvas may be an iframe, which has its own registry of custom elements.
		const src = site.reference.viewUrl;
		if ([...canvas.scripts].some((script) => script.src === src)) return;
		canvas.head.append(Object.assign(canvas.createElement('script'), { type: 'module', src }));
	}, [markup]);

	if (error) return <Failed error={error} onRetry={() => setAttempt(attempt + 1)} />;
	return markup ? <div ref={host} /> : <Loading />;
}

async function renderOnServer(attributes: Partial<Attributes>): Promise<string> {
	const path = `/wp/v2/block-renderer/${metadata.name}?context=edit`;
	return ((await request('POST', path, { attributes })) as { rendered: string }).rendered;
}
