import { useCallback, useMemo, useState } from '@wordpress/element';
import {
	cardUses,
	intoCamps,
	leaderCounts,
	type PlayedList,
} from '../../core/builder/tournament/played.ts';
import type { Catalog } from '../../core/cards/catalog.ts';
import { hasFeature } from '../../core/cards/features.ts';
import { formatsOf } from '../../core/cards/formats.ts';
import { databaseRoute } from '../../core/publish/databases.ts';
import { __, __list, _n, locale } from '../../core/shared/i18n.ts';
import { SelectControl } from '../shared/controls.tsx';
import { LoadFailure } from '../shared/load-failure.tsx';
import { Section } from '../shared/section.tsx';
import { transport } from '../shared/transport.ts';
import { sentences } from '../shared/words.ts';
import { Working } from '../shared/working.tsx';
import { CardCharts } from './charts.tsx';
import { CardTable } from './card-table.tsx';
import { type Run, useSteps } from './use-steps.ts';

/** In the menu of leaders, where an empty name stands for the lists that have none. */
const ALL = '\n';

async function loadPublished(slug: string, signal: AbortSignal): Promise<PlayedList[]> {
	const lists: PlayedList[] = [];
	for (let page = 1; ; page++) {
		signal.throwIfAborted();
		const route = `${databaseRoute(slug)}/published?page=${page}`;
		const { armies, more } = (await transport('GET', route)) as {
			armies: PlayedList[];
			more: boolean;
		};
		lists.push(...armies);
		if (!more) return lists;
	}
}

interface Props {
	catalog: Catalog;
	/** The tournament's lists that were read whole, and how many were not. */
	checked: PlayedList[];
	leftOut: number;
}

export function Played({ catalog, checked, leftOut }: Props) {
	const { settings, manifest } = catalog;
	const [source, setSource] = useState<string>();
	const [wanted, setWanted] = useState({ format: '', leader: ALL });
	const canPublish = hasFeature(settings, 'publishing');
	const isPublished = canPublish && (source ? source === 'published' : !checked.length && !leftOut);
	const formatKey = isPublished ? wanted.format : '';
	const lists = isPublished ? undefined : checked;

	const counted = useSteps(
		useCallback(
			async (run: Run, signal: AbortSignal) =>
				run(intoCamps(lists ?? (await loadPublished(manifest.database, signal)), catalog)),
			[lists, catalog, manifest.database],
		),
	);
	const camps = useMemo(
		() => (counted.value ?? []).filter(({ format }) => !formatKey || format?.key === formatKey),
		[counted.value, formatKey],
	);
	const leaders = useMemo(() => leaderCounts(camps), [camps]);
	const leader = leaders.some(([name]) => name === wanted.leader) ? wanted.leader : ALL;
	const used = useSteps(
		useCallback(
			async (run: Run) => {
				const own = camps.filter((camp) => leader === ALL || camp.leader === leader);
				const count = own.reduce((sum, camp) => sum + camp.lists, 0);
				return count
					? { count, leader, uses: await run(cardUses(own, catalog, leader === ALL)) }
					: undefined;
			},
			[camps, leader, catalog],
		),
	);
	const isBusy = (isPublished || checked.length > 0) && (counted.pending || used.pending);
	const hasLeaders = leaders.some(([name]) => name);
	const nameOf = (name: string) => (name === ALL ? __('All leaders') : name || __('No leader'));
	const formats = formatsOf(settings);
	const { value } = used;
	return (
		<Section
			title={__('What is played')}
			description={__(
				'A card’s share is of the lists that could take it: those whose leader and format allow it. Its mean copies are in the lists that hold it.',
			)}
		>
			{(canPublish || hasLeaders) && (
				<div className="kb-choices">
					{canPublish && (
						<SelectControl
							label={__('Lists to count')}
							value={isPublished ? 'published' : 'checked'}
							options={[
								{ value: 'checked', label: __('The tournament above') },
								{ value: 'published', label: __list(settings, 'Published armies') },
							]}
							onChange={setSource}
						/>
					)}
					{isPublished && formats.length > 1 && (
						<SelectControl
							label={__('Published in the format')}
							value={formatKey}
							options={[
								{ value: '', label: __('All formats') },
								...formats.map(({ key, label }) => ({ value: key, label })),
							]}
							onChange={(format) => setWanted({ ...wanted, format })}
						/>
					)}
					{hasLeaders && (
						<SelectControl
							label={__('Leader')}
							value={leader}
							options={[
								{ value: ALL, label: nameOf(ALL) },
								...leaders.map(([name, count]) => ({
									value: name,
									label: `${nameOf(name)} (${count.toLocaleString(locale())})`,
								})),
							]}
							onChange={(name) => setWanted({ ...wanted, leader: name })}
						/>
					)}
				</div>
			)}
			<LoadFailure
				title={__('The lists could not be counted.')}
				error={counted.failure ?? used.failure}
				onRetry={counted.retry}
			/>
			{isBusy && <Working label={__('Counting the cards…')} />}
			<p className="kb-status kb-muted" role="status">
				{!isBusy &&
					!counted.failure &&
					sentences(
						value
							? _n('%s list was counted.', '%s lists were counted.', value.count)
							: isPublished
								? __('Nothing has been published here yet.')
								: __('Add some lists above to see which cards they play.'),
						!isPublished &&
							leftOut > 0 &&
							_n(
								'%s was left out, as it was not read whole.',
								'%s were left out, as they were not read whole.',
								leftOut,
							),
					)}
			</p>
			{value && (
				<div className="kb-results" aria-busy={isBusy}>
					<CardCharts
						catalog={catalog}
						uses={value.uses}
						leaders={
							hasLeaders && value.leader === ALL
								? leaders.map(([name, count]) => [nameOf(name), count])
								: []
						}
					/>
					<CardTable
						catalog={catalog}
						uses={value.uses}
						leader={hasLeaders ? nameOf(value.leader) : ''}
					/>
				</div>
			)}
		</Section>
	);
}
