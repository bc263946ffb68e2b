import { useEffect } from '@wordpress/element';

/** The owner uploads in another tab or window, and expects the cards here on coming back. */
export function useOnReturn(callback: () => void) {
	useEffect(() => {
		const onVisible = () => !document.hidden && callback();
		document.addEventListener('visibilitychange', onVisible);
		window.addEventListener('focus', callback);
		return () => {
			document.removeEventListener('visibilitychange', onVisible);
			window.removeEventListener('focus', callback);
		};
	}, [callback]);
}
