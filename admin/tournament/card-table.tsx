import { useMemo, useState } from '@wordpress/element';
import {
	cardName,
	type CardUse,
	sortUses,
	type UseOrder,
} from '../../core/builder/tournament/played.ts';
import { usesCsv } from '../../core/builder/tournament/tables.ts';
import type { Catalog } from '../../core/cards/catalog.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { download } from '../../web-components/shared/download.ts';
import { Button, CheckboxControl } from '../shared/controls.tsx';
import { Paged } from '../shared/paged.tsx';
import { Table } from '../shared/table.tsx';
import { Bar, figure, percent } from './charts.tsx';

interface Props {
	catalog: Catalog;
	uses: CardUse[];
	/** Whose lists they are. */
	leader: string;
}

export function CardTable({ catalog, uses, leader }: Props) {
	const [[order, isRising], sortBy] = useState<[UseOrder, boolean]>(['share', false]);
	const [onlyUnplayed, setOnlyUnplayed] = useState(false);
	const sorted = useMemo(
		() =>
			sortUses(
				uses.filter(({ could }) => could),
				order,
				isRising,
			),
		[uses, order, isRising],
	);
	const unplayed = useMemo(() => sorted.filter(({ lists }) => !lists), [sorted]);
	const columns: [UseOrder, string][] = [
		['name', __('Card')],
		['share', __('Share')],
		['lists', __('In lists')],
		['could', __('Could take it')],
		['meanCopies', __('Mean copies')],
	];
	const sorting = {
		column: columns.findIndex(([key]) => key === order),
		isRising,
		onSort(column: number) {
			const [key] = columns[column];
			sortBy([key, key === order ? !isRising : key === 'name']);
		},
	};
	const save = () =>
		download(
			`${catalog.manifest.database}-played.csv`,
			usesCsv(sorted, leader, catalog),
			'text/csv',
		);
	return (
		<>
			<div className="kb-actions">
				<p className="kb-tally">
					<span>
						{_n('%s card is played', '%s cards are played', sorted.length - unplayed.length)}
					</span>{' '}
					<span className="kb-changed">
						{_n('%s that nobody plays', '%s that nobody plays', unplayed.length)}
					</span>
				</p>
				<CheckboxControl
					label={__('Only cards that nobody plays')}
					checked={onlyUnplayed}
					onChange={setOnlyUnplayed}
				/>
				<Button onClick={save}>{__('Save as CSV')}</Button>
			</div>
			<Paged
				items={onlyUnplayed ? unplayed : sorted}
				restartOn={`${order} ${isRising} ${onlyUnplayed} ${leader}`}
			>
				{(page) => (
					<Table
						label={__('Cards played')}
						headings={columns.map(([, label]) => label)}
						sorting={sorting}
					>
						{page.map(({ card, share, lists, could, meanCopies }) => (
							<tr key={card.id} className={lists ? undefined : 'kb-unplayed'}>
								<th scope="row">{cardName(card, catalog)}</th>
								<td>
									{lists ? (
										<span className="kb-share">
											<Bar share={share!} />
											{percent(share!)}
										</span>
									) : (
										<strong>{__('Nobody plays it')}</strong>
									)}
								</td>
								<td>{figure(lists)}</td>
								<td>{figure(could)}</td>
								<td>{figure(meanCopies)}</td>
							</tr>
						))}
					</Table>
				)}
			</Paged>
			{sorted.length < uses.length && (
				<p className="kb-muted">
					{_n(
						'%s card is left out, since none of these lists could take it.',
						'%s cards are left out, since none of these lists could take them.',
						uses.length - sorted.length,
					)}
				</p>
			)}
		</>
	);
}
