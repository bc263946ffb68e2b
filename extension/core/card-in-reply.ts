import { handleKey } from './handles.ts';
import { isObject, leaves, pathFrom, steps, valuesAt } from './paths.ts';
import type { ApiSource, CardInReply } from './types.ts';

type Paths = ApiSource['paths'];

const HANDLE_NAME = /(handle|screen_?name)$/i;
const ANY_NAME = /(handle|name|slug)$/i;

const keyOf = (value: unknown) => (value == null ? '' : handleKey(String(value)));

/** The steps to the items of the innermost list that a path goes through. */
const listOf = (trail: string[]) => trail.slice(0, trail.lastIndexOf('*') + 1);

/** The steps that follow `list` in `path`, if it goes that way. */
function stepsAfter(list: string[], path = ''): string[] | undefined {
	const trail = steps(path);
	const follows = (step: string, place: number) =>
		trail[place] === step || (step === '*' && /^\d+$/.test(trail[place]));
	return list.every(follows) ? trail.slice(list.length) : undefined;
}

/** Whether the chosen paths take each item of `list` for a card, and not for a tournament. */
function holdsCards(list: string[], { name, totalPoints, scores }: Paths): boolean {
	return Boolean(
		stepsAfter(list, name) ??
		stepsAfter(list, totalPoints) ??
		stepsAfter(list, scores)?.includes('*'),
	);
}

/** Where a reply that lists cards, as a search does, has their handles. */
function findHandlePath(reply: unknown, paths: Paths, key: string): string | undefined {
	const all = leaves(reply).map(({ path, values }) => {
		const trail = steps(path);
		return { path, trail, list: listOf(trail), keys: values.map(keyOf) };
	});
	// A reply about one card may list others, such as its rivals.
	const isAboutIt = all.some(
		({ path, list, keys }) =>
			!list.length && (path === paths.name || (ANY_NAME.test(path) && keys.includes(key))),
	);
	const hasScores = all.some(({ path }) => path === paths.scores);
	const listed = all
		.filter(({ trail, list }) => list.length && trail.length > list.length)
		.filter(({ list }) => !isAboutIt || holdsCards(list, paths))
		.filter(({ list }) => !hasScores || stepsAfter(list, paths.scores));
	const depth = ({ list }: { list: string[] }) => list.filter((step) => step === '*').length;
	const signs: ((leaf: (typeof all)[number]) => boolean)[] = [
		({ path, trail, list, keys }) =>
			HANDLE_NAME.test(path) && (trail.length === list.length + 1 || keys.includes(key)),
		// A number is as likely a rank as the card's id.
		({ path, keys }) =>
			(/\D/.test(key) || /id$/i.test(path)) && keys.filter((own) => own === key).length === 1,
		// Only near misses, none of which must pass for the card.
		({ path, list, keys }) =>
			new Set(keys).size > 1 &&
			(path === paths.name ||
				((ANY_NAME.test(path) || holdsCards(list, paths)) &&
					/\D/.test(key) &&
					keys.some((own) => own.includes(key)))),
	];
	return signs.flatMap((sign) => listed.filter(sign)).sort((a, b) => depth(a) - depth(b))[0]?.path;
}

/** The same for cards under keys of their own, which only a typed `*` shows to be a list. */
function findKeyedHandlePath(reply: unknown, { scores = '' }: Paths): string | undefined {
	const trail = steps(scores);
	const list = trail.slice(0, trail.indexOf('*') + 1);
	if (!list.length || !isObject(valuesAt(reply, list.slice(0, -1))[0])) return undefined;
	const name = Object.keys(valuesAt(reply, list).find(isObject) ?? {}).find((own) =>
		HANDLE_NAME.test(own),
	);
	return name && pathFrom([...list, name]);
}

/** `value`, with only the `kept` items at the end of `trail`. Undefined if that leaves none. */
function narrowed(value: unknown, [step, ...rest]: string[], kept: Set<unknown>): unknown {
	if (step === undefined) return kept.has(value) ? value : undefined;
	const inner = valuesAt(value, [step])
		.map((item) => narrowed(item, rest, kept))
		.filter((item) => item !== undefined);
	if (!inner.length) return undefined;
	return step === '*' ? inner : { ...(value as object), [step]: inner[0] };
}

/** A reply without the other cards that it lists. Undefined if it lists only others. */
export function cardInReply(reply: unknown, paths: Paths, handle: string): CardInReply | undefined {
	const key = handleKey(handle);
	const handlePath =
		paths.handle ?? findHandlePath(reply, paths, key) ?? findKeyedHandlePath(reply, paths);
	if (!handlePath) return { reply };
	const trail = steps(handlePath);
	const list = listOf(trail);
	const own = valuesAt(reply, list).filter((item) =>
		valuesAt(item, trail.slice(list.length)).some((value) => keyOf(value) === key),
	);
	if (!own.length) return undefined;
	// Where each item holds one score, it is a tournament, and the card has many.
	const score = stepsAfter(list, paths.scores);
	const areTournaments =
		score && !score.includes('*') && !valuesAt(own[0], score).some(Array.isArray);
	return { reply: narrowed(reply, list, new Set(areTournaments ? own : [own[0]])), handlePath };
}

/** A path may start at the top of the reply or at the card's own item. This gives the former. */
export function wholePath({ reply, handlePath = '' }: CardInReply, path: string): string {
	const list = listOf(steps(handlePath));
	const trail = steps(path);
	const isInItem = trail[0] !== '*' && valuesAt(reply, [...list, trail[0]])[0] !== undefined;
	return pathFrom(isInItem ? [...list, ...trail] : trail);
}
