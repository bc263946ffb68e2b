import { RULE_SETS } from '../../presets/spellbook/index.ts';
import type { KbSpellbook } from '../../web-components/spellbook/spellbook.ts';
import { keepFullWidth } from '../shared/view/full-width.ts';
import { supplyCards } from '../shared/view/supply.ts';

document.addEventListener('kb-spellbook-connect', ({ target }) => {
	const host = target as KbSpellbook;
	if (host.ruleSets) return;
	host.ruleSets = RULE_SETS;
	keepFullWidth(host.parentElement);
	void supplyCards(host);
});
