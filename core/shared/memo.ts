interface Store<Key, Result> {
	get(key: Key): Result | undefined;
	has(key: Key): boolean;
	set(key: Key, result: Result): unknown;
}

/** Works each result out once. By default a result is kept for as long as its key lives. */
export function memo<Key, Result>(
	work: (key: Key) => Result,
	known: Store<Key, Result> = new WeakMap() as Store<Key, Result>,
): (key: Key) => Result {
	return (key) => {
		let result = known.get(key);
		if (result === undefined && !known.has(key)) known.set(key, (result = work(key)));
		return result as Result;
	};
}
