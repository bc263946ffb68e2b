import { useCallback, useEffect, useState } from '@wordpress/element';
import { site } from './site.ts';

/** Stands for a database that is yet to be published. No slug has an underscore. */
export const NEW_DATABASE = '_new';

/** In place of a new database's tab, which it has none of: it is to be a spell list or a roll table. */
export const ROLE_PLAYING = 'role-playing';

/** A database's Upload tab, for links from other pages. */
export const uploadUrl = (slug: string, tab = 'upload') =>
	`${site.adminUrl}&database=${slug}&tab=${tab}`;

export interface ScreenPlace {
	database?: string;
	tab?: string;
}

function currentPlace(): ScreenPlace {
	const query = new URLSearchParams(location.search);
	return { database: query.get('database') ?? undefined, tab: query.get('tab') ?? undefined };
}

/** The open database and tab, kept in the address so that reloading and Back work. */
export function usePlace() {
	const [place, setPlace] = useState(currentPlace);
	useEffect(() => {
		const follow = () => setPlace(currentPlace());
		window.addEventListener('popstate', follow);
		return () => window.removeEventListener('popstate', follow);
	}, []);
	const go = useCallback((next: ScreenPlace, how: 'pushState' | 'replaceState' = 'pushState') => {
		const url = new URL(location.href);
		for (const key of ['database', 'tab'] as const) {
			if (next[key]) url.searchParams.set(key, next[key]);
			else url.searchParams.delete(key);
		}
		if (url.href !== location.href) history[how](null, '', url);
		setPlace(next);
	}, []);
	return [place, go] as const;
}
