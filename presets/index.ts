import type { Settings } from '../core/cards/types.ts';
import commander from './examples/commander.json' with { type: 'json' };
import fleshAndBlood from './examples/flesh-and-blood.json' with { type: 'json' };
import netrunner from './examples/netrunner.json' with { type: 'json' };
import vtes from './examples/vtes.json' with { type: 'json' };
import legacysAllure from './legacys-allure.json' with { type: 'json' };

export const PRESETS: Record<string, Settings> = {
	'legacys-allure': legacysAllure as Settings,
	commander: commander as Settings,
	'flesh-and-blood': fleshAndBlood as Settings,
	netrunner: netrunner as Settings,
	vtes: vtes as Settings,
};
