import { __, _n, locale } from '../shared/i18n.ts';
import type { Cost } from './books.ts';
import type { PowerSource } from './character.ts';

/* translators: An amount of gold pieces. */
export const inGold = (gold: number): string => __('%s gp', gold.toLocaleString(locale()));

export const inPages = (pages: number): string => _n('%s page', '%s pages', pages);

/** Such as "3 pages, 300 gp, 24 hours". */
export function describeCost({ pages, gold, hours }: Cost): string {
	return [
		pages && inPages(pages),
		gold ? inGold(gold) : __('no gold'),
		hours && _n('%s hour', '%s hours', hours),
	]
		.filter(Boolean)
		.join(', ');
}

export const levelName = (level: number): string =>
	level ? __('Level %s', level) : __('Cantrips');

export const sourceKinds = (): Record<PowerSource['kind'], string> => ({
	race: __('Race'),
	class: __('Class'),
	feat: __('Feat'),
	domain: __('Domain'),
	template: __('Template'),
	item: __('Item'),
});
