import type { RuleSet } from '../../core/spellbook/rule-set.ts';
import third from './3.5.json' with { type: 'json' };
import fifth from './5e.json' with { type: 'json' };

export const RULE_SETS = [third, fifth] as RuleSet[];
