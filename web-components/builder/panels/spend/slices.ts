import type { Work } from '../../../../core/builder/rules/spend-problem.ts';

const SLICE_MS = 8;

/** Does work a little at a time, between the page's other tasks. Returns a way to stop it. */
export function inSlices<Result>(work: Work<Result>, done: (result: Result) => void): () => void {
	let timer = setTimeout(function slice() {
		const end = performance.now() + SLICE_MS;
		let step = work.next();
		while (!step.done && performance.now() < end) step = work.next();
		if (step.done) done(step.value);
		else timer = setTimeout(slice);
	});
	return () => clearTimeout(timer);
}
