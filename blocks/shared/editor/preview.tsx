import { useCallback, useLayoutEffect, useRef, useState } from '@wordpress/element';
import type { ReactNode } from 'react';
import { useOutcome } from '../../../admin/shared/hooks.ts';
import { request } from '../../../admin/shared/transport.ts';
import { Failed, Loading } from './placeholders.tsx';

interface ServerProps {
	block: string;
	attributes: object;
	/** The markup is asked for again when this changes. */
	revision?: string;
	children: (markup: string) => ReactNode;
}

/** Hands on a block's markup as visitors get it. */
export function ServerMarkup({ block, attributes, revision, children }: ServerProps) {
	const json = JSON.stringify(attributes);
	const [attempt, setAttempt] = useState(0);
	const { value, error, pending } = useOutcome(
		// eslint-disable-next-line react-hooks/exhaustive-deps -- A publish or a retry asks again.
		useCallback(() => render(block, JSON.parse(json)), [block, json, revision, attempt]),
	);
	if (error && !pending) return <Failed error={error} onRetry={() => setAttempt(attempt + 1)} />;
	return value === undefined ? <Loading /> : children(value);
}

async function render(block: string, attributes: object): Promise<string> {
	const path = `/wp/v2/block-renderer/${block}?context=edit`;
	return ((await request('POST', path, { attributes })) as { rendered: string }).rendered;
}

interface ElementProps {
	markup: string;
	tag: string;
	/** The address of the script that defines it. */
	script: string;
	/** Those that change with no new markup. */
	attributes?: Record<string, string | undefined>;
}

/** The element in a block's markup, run by the visitors' script. */
export function LiveElement({ markup, tag, script, attributes = {} }: ElementProps) {
	const host = useRef<HTMLDivElement>(null);

	useLayoutEffect(() => {
		// The canvas may be an iframe, which has its own registry of custom elements.
		const canvas = host.current!.ownerDocument;
		// A template's elements stay dormant, so this one wakes up knowing that it is a preview.
		const template = canvas.createElement('template');
		template.innerHTML = markup;
		const element = template.content.querySelector(tag);
		element?.setAttribute('preview', '');
		element?.setAttribute('inert', '');
		host.current!.replaceChildren(element ?? '');
		if ([...canvas.scripts].some(({ src }) => src === script)) return;
		canvas.head.append(Object.assign(canvas.createElement('script'), { src: script }));
	}, [markup, tag, script]);

	useLayoutEffect(() => {
		const element = host.current!.firstElementChild;
		for (const [name, value] of Object.entries(attributes)) {
			if (value === undefined) element?.removeAttribute(name);
			else if (element?.getAttribute(name) !== value) element?.setAttribute(name, value);
		}
	});

	return <div ref={host} />;
}
