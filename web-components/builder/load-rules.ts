import type { Settings } from '../../core/cards/types.ts';

/** Verdicts, sections and unlisted cards, once they are here. */
export let rulesCode: typeof import('./rules-code.ts') | undefined;

export const loadRules = async () => (rulesCode ??= await import('./rules-code.ts'));

/** Whether the rules' code is wanted at once. Other games can wait until the page is idle. */
export const usesRules = ({ rules, sections, formats, unlisted }: Settings): boolean =>
	!!(rules?.length || sections?.length || formats?.length || unlisted);
