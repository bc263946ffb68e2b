import type { Settings } from '../../core/cards/types.ts';

/** Verdicts, sections and unlisted cards, once they are here. */
export let rulesCode: typeof import('./rules-code.ts') | undefined;

export const loadRules = async () => (rulesCode ??= await import('./rules-code.ts'));

/**
 * Whether the rules' code cannot wait until the page is idle. Sections and unlisted cards shape the
 * first screen, while rules have nothing to say of an army that is still empty.
 */
export const wantsRules = (settings: Settings, isBuilding: boolean): boolean =>
	!!(settings.sections?.length || settings.unlisted) ||
	(isBuilding && !!(settings.rules?.length || settings.formats?.length));
