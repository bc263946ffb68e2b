import { useCallback, useEffect, useReducer, useRef, useState } from '@wordpress/element';
import { listDatabases, type Summary } from '../../core/publish/index.ts';
import { transport } from './transport.ts';

const toError = (thrown: unknown) => (thrown instanceof Error ? thrown : new Error(String(thrown)));

export interface Settled<T> {
	value?: T;
	error?: Error;
	/** While true, the value and the error are those of an earlier task. */
	pending: boolean;
	/** The latest value that any task gave. */
	last?: T;
	/** The error, unless it is that of an earlier task. */
	failure?: Error;
	retry: () => void;
}

/** Runs a memoized task whenever it changes, and ignores the results of those that it replaced. */
export function useOutcome<T>(task: () => Promise<T>): Settled<T> {
	const [attempt, retry] = useReducer((count: number) => count + 1, 0);
	const [done, setDone] = useState<Partial<Settled<T>> & { task?: unknown; attempt?: number }>({});
	useEffect(() => {
		let wanted = true;
		const settle = (value?: T, error?: Error) =>
			wanted && setDone(({ last }) => ({ task, attempt, value, error, last: value ?? last }));
		task().then(settle, (thrown) => settle(undefined, toError(thrown)));
		return () => {
			wanted = false;
		};
	}, [task, attempt]);
	const { value, error, last } = done;
	const pending = done.task !== task || done.attempt !== attempt;
	return { value, error, pending, last, failure: pending ? undefined : error, retry };
}

/** The same object for as long as the revision is, however often the list is fetched. */
export function useRevision<S extends Summary | undefined>(summary: S): S {
	const [kept, setKept] = useState(summary);
	if (kept?.revision === summary?.revision) return kept;
	setKept(summary);
	return summary;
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

const PAUSE_MS = 200;

/** The value as it was at the last pause in typing, for work that goes through every card. */
export function useAtPause<T>(value: T): T {
	const [settled, settle] = useState(value);
	useEffect(() => {
		const timer = setTimeout(settle, PAUSE_MS, value);
		return () => clearTimeout(timer);
	}, [value]);
	return settled;
}
