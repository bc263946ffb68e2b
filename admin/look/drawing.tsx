import { useLayoutEffect, useRef } from '@wordpress/element';
import { adoptStyles, render } from 'lit';
import { cardFaceStyles } from '../../web-components/browse/card-face/card-face.styles.ts';

/** Shows what the builder's own code draws, so that a sample cannot differ from the real thing. */
export function Drawing({ of, className }: { of: unknown; className?: string }) {
	const host = useRef<HTMLDivElement>(null);
	useLayoutEffect(() => {
		const element = host.current!;
		if (!element.shadowRoot) adoptStyles(element.attachShadow({ mode: 'open' }), [cardFaceStyles]);
		render(of, element.shadowRoot!);
	}, [of]);
	return <div ref={host} className={className} />;
}
