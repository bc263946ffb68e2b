import type { Settings } from '../core/cards/types.ts';
import legacysAllure from './legacys-allure.json' with { type: 'json' };

export const PRESETS: Record<string, Settings> = {
	'legacys-allure': legacysAllure as Settings,
};

/** What a first upload uses unless the owner picks another. */
export const DEFAULT_PRESET = 'legacys-allure';
