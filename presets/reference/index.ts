import type { Settings } from '../../core/cards/types.ts';
import spells from './spells.json' with { type: 'json' };
import table from './table.json' with { type: 'json' };

export const SPELLS = spells as Settings;
export const ROLL_TABLE = table as Settings;
