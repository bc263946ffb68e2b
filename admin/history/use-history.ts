import { useCallback, useState } from '@wordpress/element';
import { type HistoryPage, listRevisions } from '../../core/publish/history.ts';
import type { Summary } from '../../core/publish/index.ts';
import { useOutcome, useRevision } from '../shared/hooks.ts';
import { transport } from '../shared/transport.ts';

/** The newest pages of a database's history as one. It stays while a later one loads or fails. */
export function useHistory(summary: Summary) {
	const live = useRevision(summary);
	const [pages, setPages] = useState(1);
	const { last, failure, pending, retry } = useOutcome(
		useCallback(() => loadPages(live.database, pages), [live, pages]),
	);
	function showOlder() {
		setPages((last?.page ?? 0) + 1);
		retry();
	}
	return { history: last, pending, error: failure, reload: retry, showOlder };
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
