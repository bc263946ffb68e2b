import { useCallback, useEffect, useRef } from '@wordpress/element';
import type { Steps } from '../../core/shared/steps.ts';
import { type Settled, useOutcome } from '../shared/hooks.ts';

const SLICE_MS = 25;

/** Runs steps a slice at a time, so that the tab keeps answering. */
export type Run = <Result>(steps: Steps<Result>) => Promise<Result>;

/** Like `useOutcome`, for long work. Work that nobody waits for any more is dropped. */
export function useSteps<T>(task: (run: Run, signal: AbortSignal) => Promise<T>): Settled<T> {
	const current = useRef<AbortController>(undefined);
	useEffect(() => () => current.current?.abort(), [task]);
	return useOutcome(
		useCallback(() => {
			const { signal } = (current.current = new AbortController());
			return task((steps) => inSlices(steps, signal), signal);
		}, [task]),
	);
}

async function inSlices<Result>(steps: Steps<Result>, signal: AbortSignal): Promise<Result> {
	for (;;) {
		await new Promise((resolve) => setTimeout(resolve));
		signal.throwIfAborted();
		for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
			const step = steps.next();
			if (step.done) return step.value;
		}
	}
}
