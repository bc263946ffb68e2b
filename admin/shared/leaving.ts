import { useEffect } from '@wordpress/element';

/** Has the browser ask before the page is left. */
export function useWarningOnLeaving(active: boolean) {
	useEffect(() => {
		if (!active) return undefined;
		const warn = (event: Event) => event.preventDefault();
		window.addEventListener('beforeunload', warn);
		return () => window.removeEventListener('beforeunload', warn);
	}, [active]);
}
