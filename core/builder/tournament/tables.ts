import type { Catalog } from '../../cards/catalog.ts';
import type { Settings } from '../../cards/types.ts';
import { __ } from '../../shared/i18n.ts';
import { writeCsv } from '../export/csv.ts';
import { type Checked, statusLabel } from './check.ts';
import { cardName, type CardUse } from './played.ts';

export function resultsCsv(results: Checked[], { costField }: Settings): string {
	const ifCosts = <Cell>(cell: Cell) => (costField ? [cell] : []);
	return writeCsv([
		[
			__('Player'),
			__('Verdict'),
			__('Leader'),
			__('Cards'),
			...ifCosts(__('Cost')),
			__('Why'),
			__('Notes'),
			__('Source'),
		],
		...results.map(({ player, status, leaders, size, total, reasons, notes, source }) => [
			...[player, statusLabel(status), leaders, size ?? '', ...ifCosts(total ?? '')],
			...[reasons.join('\n'), notes.join('\n'), source],
		]),
	]);
}

export function usesCsv(uses: CardUse[], leader: string, catalog: Catalog): string {
	const rounded = (value: number | null, times = 1) =>
		value === null ? '' : Math.round(value * times * 100) / 100;
	return writeCsv([
		[
			__('Card'),
			__('Leader'),
			__('Share (%)'),
			__('In lists'),
			__('Could take it'),
			__('Mean copies'),
		],
		...uses.map(({ card, share, lists, could, meanCopies }) => [
			...[cardName(card, catalog), leader],
			...[rounded(share, 100), lists, could, rounded(meanCopies)],
		]),
	]);
}
