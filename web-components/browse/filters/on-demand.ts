/** The code for near spellings, once it is here. */
export let spellings: typeof import('./spellings.ts') | undefined;

export const loadSpellings = async () => (spellings ??= await import('./spellings.ts'));

/** The code that counts each option's cards, once it is here. */
export let counts: typeof import('../../../core/search/counts.ts') | undefined;

export const loadCounts = async () => (counts ??= await import('../../../core/search/counts.ts'));
