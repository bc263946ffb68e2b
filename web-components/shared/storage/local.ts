/** Web Storage that never throws: browsers refuse it when full, and some on mere access. */
type Area = 'localStorage' | 'sessionStorage';

const PREFIX = 'kingdom-builder:';

function attempt<T>(work: () => T): T | undefined {
	try {
		return work();
	} catch {
		return undefined;
	}
}

export function recall(key: string, area: Area = 'localStorage'): unknown {
	return attempt(() => JSON.parse(window[area].getItem(PREFIX + key) ?? '') as unknown);
}

/** @returns Whether the browser took it. */
export function remember(key: string, value: unknown, area: Area = 'localStorage'): boolean {
	return !!attempt(() => {
		window[area].setItem(PREFIX + key, JSON.stringify(value));
		return true;
	});
}

export function forget(key: string): void {
	attempt(() => localStorage.removeItem(PREFIX + key));
}

export function keysStartingWith(start: string): string[] {
	return (attempt(() => Object.keys(localStorage)) ?? [])
		.filter((key) => key.startsWith(PREFIX + start))
		.map((key) => key.slice(PREFIX.length));
}

/** `crypto.randomUUID` is absent on plain HTTP. */
export function randomId(): string {
	const bytes = crypto.getRandomValues(new Uint8Array(10));
	return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
