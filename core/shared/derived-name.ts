import { LIMITS } from './limits.ts';

/** Fits a name into a phrase, such as "%s (copy)", within the length allowed. */
export function derivedName(name: string, phrase: (name: string) => string): string {
	const kept = name.slice(0, Math.max(0, LIMITS.armyName - phrase('').length));
	// The cut may fall inside an emoji.
	return phrase(kept.replace(/\p{Surrogate}$/u, '')).trim();
}
