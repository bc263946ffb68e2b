import { useState } from '@wordpress/element';
import type { HTMLAttributes } from 'react';

/** Mounts its children when first shown and only hides them afterwards, so unsaved edits survive. */
export function Kept({
	shown,
	children,
	...rest
}: { shown: boolean } & HTMLAttributes<HTMLElement>) {
	const [visited, setVisited] = useState(shown);
	if (shown && !visited) setVisited(true);
	return (
		<div className="kb-stack" hidden={!shown} {...rest}>
			{visited && children}
		</div>
	);
}
