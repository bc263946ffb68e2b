import type { Army } from '../../core/builder/army/army.ts';
import { formatsOf } from '../../core/cards/formats.ts';
import type { Format } from '../../core/cards/types.ts';
import { __list } from '../../core/shared/i18n.ts';
import type { BuildState } from './state.ts';

export type Surroundings = Pick<
	BuildState,
	'catalog' | 'armies' | 'defaultFormat' | 'defaultBudget'
>;

export const formatOf = (army: Army, { catalog, defaultFormat }: Surroundings): Format | null =>
	formatsOf(catalog.settings).find(({ key }) => key === army.formatKey) ?? defaultFormat;

export const titleOf = (army: Army, around: Surroundings): string =>
	army.name || formatOf(army, around)?.label || __list(around.catalog.settings, 'Army');
