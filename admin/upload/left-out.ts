import { site } from '../shared/site.ts';

// Kept in this browser, because a database's settings are public and a heading can be a secret.
const storageKey = (slug: string) => `kingdom_builder_left_out:1:${site.homeUrl}:${slug}`;

/** The headings of the columns that the last upload left out. */
export function recallLeftOut(slug: string): string[] {
	try {
		return localStorage.getItem(storageKey(slug))?.split('\0') ?? [];
	} catch {
		return [];
	}
}

export function rememberLeftOut(slug: string, headings: string[]): void {
	try {
		if (headings.length) localStorage.setItem(storageKey(slug), headings.join('\0'));
		else localStorage.removeItem(storageKey(slug));
	} catch {
		// The next review still marks such a column as new.
	}
}
