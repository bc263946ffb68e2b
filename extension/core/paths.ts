/** Paths into JSON: `data.scores.0`, with `*` for every item and `\.` for a dot in a key. */

const MOST_LEAVES = 300;
const DEEPEST = 8;

export const isObject = (value: unknown): value is Record<string, unknown> =>
	typeof value === 'object' && value !== null && !Array.isArray(value);

export function steps(path: string): string[] {
	const parts = path.replace(/\[(\d+|\*)\]/g, '.$1').match(/(?:\\.|[^.\\])+/g) ?? [];
	return parts.map((part) => part.replace(/\\(.)/g, '$1'));
}

export const pathFrom = (trail: string[]) =>
	trail.map((step) => step.replace(/[.\\]/g, '\\$&')).join('.');

/** What is at `path`. An item that lacks the value gives undefined, so parallel lists stay in step. */
export function valuesAt(root: unknown, path: string | string[]): unknown[] {
	return (Array.isArray(path) ? path : steps(path)).reduce<unknown[]>(
		(values, step) => values.flatMap((value) => children(value, step)),
		[root],
	);
}

function children(value: unknown, step: string): unknown[] {
	const parent = typeof value === 'object' && value ? (value as Record<string, unknown>) : {};
	if (step === '*') return Object.values(parent);
	return [Object.hasOwn(parent, step) ? parent[step] : undefined];
}

interface Leaf {
	path: string;
	values: unknown[];
}

/** The plain values in `root` by path, with the items of a list gathered under one `*`. */
export function leaves(root: unknown): Leaf[] {
	const found = new Map<string, unknown[]>();
	function visit(value: unknown, trail: string[]): void {
		if (trail.length > DEEPEST) return;
		if (Array.isArray(value)) {
			for (const item of value) visit(item, [...trail, '*']);
		} else if (isObject(value)) {
			for (const [key, item] of Object.entries(value)) visit(item, [...trail, key]);
		} else if (trail.length) {
			const path = pathFrom(trail);
			if (!found.has(path) && found.size < MOST_LEAVES) found.set(path, []);
			found.get(path)?.push(value);
		}
	}
	visit(root, []);
	return [...found].map(([path, values]) => ({ path, values }));
}

/** `stats.win_rate` and `stats.winRate` both give "Win rate". */
export function labelOf(path: string): string {
	const last = steps(path).findLast((step) => step !== '*') ?? path;
	const words = last
		.replace(/[_-]+/g, ' ')
		.replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (capital) => ` ${capital.toLowerCase()}`);
	return words.charAt(0).toUpperCase() + words.slice(1);
}
