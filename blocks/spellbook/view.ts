import { RULE_SETS } from '../../presets/spellbook/index.ts';
import type { KbSpellbook } from '../../web-components/spellbook/spellbook.ts';
import { supplyOn } from '../shared/view/start.ts';
import { supplyCards } from '../shared/view/supply.ts';

void supplyOn(
	'kb-spellbook-connect',
	(host: KbSpellbook) => {
		if (host.ruleSets) return;
		host.ruleSets = RULE_SETS;
		void supplyCards(host);
	},
	() => import(/* webpackMode: "eager" */ '../../web-components/spellbook/spellbook.ts'),
);
