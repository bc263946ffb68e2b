import { useCallback, useState } from '@wordpress/element';
import { type HistoryPage, listRevisions } from '../../core/publish/history.ts';
import type { Summary } from '../../core/publish/index.ts';
import { useOutcome } from '../shared/hooks.ts';
import { transport } from '../shared/transport.ts';

/** The newest pages of a database's history as one. It stays while a later one loads or fails. */
export function useHistory({ database, revision }: Summary) {
	const [request, setRequest] = useState({ revision, pages: 1 });
	if (request.revision !== revision) setRequest({ ...request, revision });
	const { value, error, pending } = useOutcome(
		useCallback(() => loadPages(database, request.pages), [database, request]),
	);
	const [history, setHistory] = useState(value);
	if (value && value !== history) setHistory(value);
	return {
		history,
		pending,
		error: pending ? undefined : error,
		reload: () => setRequest((earlier) => ({ ...earlier })),
		showOlder: () => setRequest({ revision, pages: (history?.page ?? 0) + 1 }),
	};
}

async function loadPages(slug: string, pages: number): Promise<HistoryPage> {
	let last = await listRevisions(transport, slug);
	const all = [...last.revisions];
	while (last.page < Math.min(pages, last.pages)) {
		last = await listRevisions(transport, slug, last.page + 1);
		// A publish between two requests pushes a revision onto the next page.
		all.push(...last.revisions.filter((one) => !all.some((had) => had.revision === one.revision)));
	}
	return { ...last, revisions: all };
}
