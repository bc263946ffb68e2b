/** The code for near spellings, once it is here. */
export let spellings: typeof import('./spellings.ts') | undefined;

export const loadSpellings = async () => (spellings ??= await import('./spellings.ts'));
