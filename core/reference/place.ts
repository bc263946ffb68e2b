const VIEWS = [
	'home',
	'browse',
	'group',
	'entry',
	'dice',
	'table',
	'lists',
	'list',
	'shared',
	'keep',
] as const;

/** Where on the sheet a reader is. Each place has an address. */
export interface Place {
	view: (typeof VIEWS)[number];
	/** Which group, entry, table or list; for a shared list, the list itself. */
	id?: string;
	query?: string;
	/** The chosen value for each filter's field. */
	filters?: Record<string, string>;
}

const FILTER = 'f.';

/** A fragment such as `#sheet=entry/acid-splash`. */
export function addressOf({ view, id, query, filters = {} }: Place): string {
	const parts = new URLSearchParams({ sheet: id === undefined ? view : `${view}/${id}` });
	if (query) parts.set('q', query);
	for (const [key, value] of Object.entries(filters)) if (value) parts.set(FILTER + key, value);
	return `#${parts.toString().replaceAll('%2F', '/')}`;
}

/** Null for a fragment that is about something else on the page, such as a skip link's. */
export function placeAt(fragment: string): Place | null {
	const parts = new URLSearchParams(fragment.replace(/^#/, ''));
	const path = parts.get('sheet');
	if (path === null) return [...parts].length ? null : { view: 'home' };
	const [first, ...rest] = path.split('/');
	const filters = [...parts].filter(([key]) => key.startsWith(FILTER));
	return {
		view: VIEWS.find((view) => view === first) ?? 'home',
		id: rest.length ? rest.join('/') : undefined,
		query: parts.get('q') ?? '',
		filters: Object.fromEntries(filters.map(([key, value]) => [key.slice(FILTER.length), value])),
	};
}
