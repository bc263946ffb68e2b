import { useCallback, useEffect, useRef, useState } from '@wordpress/element';
import { listDatabases, type Summary } from '../../core/publish/index.ts';
import { transport } from './transport.ts';

const toError = (thrown: unknown) => (thrown instanceof Error ? thrown : new Error(String(thrown)));

export interface Settled<T> {
	value?: T;
	error?: Error;
	/** While true, the value and the error are those of an earlier task. */
	pending: boolean;
}

/** Runs a memoized task whenever it changes, and ignores the results of those that it replaced. */
export function useOutcome<T>(task: () => Promise<T>): Settled<T> {
	const [settled, setSettled] = useState<{ task?: unknown; value?: T; error?: Error }>({});
	useEffect(() => {
		let wanted = true;
		task().then(
			(value) => wanted && setSettled({ task, value }),
			(thrown) => wanted && setSettled({ task, error: toError(thrown) }),
		);
		return () => {
			wanted = false;
		};
	}, [task]);
	return { value: settled.value, error: settled.error, pending: settled.task !== task };
}

/** For a button's work: it runs once at a time, and its failure is kept to be shown. */
export function useAction() {
	const [state, setState] = useState<{ busy: boolean; error?: Error }>({ busy: false });
	const running = useRef(false);
	const run = useCallback(async (work: () => Promise<unknown>) => {
		if (running.current) return;
		running.current = true;
		setState({ busy: true });
		try {
			await work();
			setState({ busy: false });
		} catch (thrown) {
			setState({ busy: false, error: toError(thrown) });
		}
		running.current = false;
	}, []);
	return { ...state, run };
}

/** The site's databases. `refresh` never rejects, and a failed one keeps the last list. */
export function useDatabases() {
	const [state, setState] = useState<{ databases?: Summary[]; error?: Error }>({});
	const asked = useRef(0);
	const refresh = useCallback(async () => {
		const turn = ++asked.current;
		const answer = await listDatabases(transport).then(
			(databases) => ({ databases, error: undefined }),
			(thrown) => ({ error: toError(thrown) }),
		);
		if (turn === asked.current) setState((earlier) => ({ ...earlier, ...answer }));
	}, []);
	useEffect(() => void refresh(), [refresh]);

	const edit = useCallback((change: (databases: Summary[]) => Summary[]) => {
		// A list that is still on its way is older than this change.
		asked.current++;
		setState(({ databases = [] }) => ({ databases: change(databases) }));
	}, []);
	const update = useCallback(
		(summary: Summary) =>
			edit((all) => {
				const place = all.findIndex(({ database }) => database === summary.database);
				return place < 0 ? [...all, summary] : all.with(place, summary);
			}),
		[edit],
	);
	const forget = (slug: string) => edit((all) => all.filter(({ database }) => database !== slug));
	return { ...state, refresh, update, forget };
}
