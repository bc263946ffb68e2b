/** How long anything fetched is used again. */
export const FRESH_FOR = 60_000;

const downloads = new Map<string, { until: number; value: Promise<unknown> }>();

/** Shares what serves every card, such as a whole sheet. A failure is not kept. */
export function cached<T>(name: string, load: () => Promise<T>): Promise<T> {
	const held = downloads.get(name);
	if (held && held.until > Date.now()) return held.value as Promise<T>;
	const value = load();
	downloads.set(name, { until: Date.now() + FRESH_FOR, value });
	value.catch(() => downloads.delete(name));
	return value;
}

export const clearCache = () => downloads.clear();
