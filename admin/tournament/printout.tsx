import { createPortal, flushSync, useEffect, useRef, useState } from '@wordpress/element';
import type { ReactNode } from 'react';

/** While this is on screen, printing the page prints only what `children` gives. */
export function Printout({ children }: { children: () => ReactNode }) {
	const mark = useRef<HTMLSpanElement>(null);
	const [isPrinting, setPrinting] = useState(false);
	useEffect(() => {
		const listening = new AbortController();
		const start = () => flushSync(() => setPrinting(!mark.current?.closest('[hidden]')));
		window.addEventListener('beforeprint', start, listening);
		window.addEventListener('afterprint', () => setPrinting(false), listening);
		return () => listening.abort();
	}, []);
	return (
		<span ref={mark}>
			{isPrinting && createPortal(<div className="kb-printout">{children()}</div>, document.body)}
		</span>
	);
}
