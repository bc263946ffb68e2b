import { useMemo } from '@wordpress/element';
import { cardName, type CardUse, sortUses } from '../../core/builder/tournament/played.ts';
import type { Catalog } from '../../core/cards/catalog.ts';
import { __, locale } from '../../core/shared/i18n.ts';

const BARS = 12;

export const percent = (share: number): string =>
	share.toLocaleString(locale(), { style: 'percent', maximumFractionDigits: share < 0.01 ? 2 : 0 });

export const figure = (value: number | null): string =>
	value?.toLocaleString(locale(), { maximumFractionDigits: 1 }) ?? '–';

export const Bar = ({ share }: { share: number }) => (
	<span className="kb-bar" aria-hidden="true">
		<span style={{ inlineSize: `${share * 100}%` }} />
	</span>
);

interface Props {
	catalog: Catalog;
	uses: CardUse[];
	leaders: [name: string, lists: number][];
}

export function CardCharts({ catalog, uses, leaders }: Props) {
	const top = useMemo(
		() =>
			sortUses(
				uses.filter(({ lists, leads }) => lists && !leads),
				'share',
				false,
			).slice(0, BARS),
		[uses],
	);
	const all = leaders.reduce((sum, [, lists]) => sum + lists, 0);
	return (
		<div className="kb-charts">
			<Chart
				title={__('Most played cards')}
				bars={top.map(({ card, lists, could, meanCopies }) => ({
					name: cardName(card, catalog),
					part: lists,
					whole: could,
					/* translators: %s is a mean number of copies, such as 2.5. */
					more: __('mean copies: %s', figure(meanCopies)),
				}))}
			/>
			<Chart
				title={__('Most played leaders')}
				bars={leaders.slice(0, BARS).map(([name, part]) => ({ name, part, whole: all }))}
			/>
		</div>
	);
}

interface ChartProps {
	title: string;
	bars: { name: string; part: number; whole: number; more?: string }[];
}

function Chart({ title, bars }: ChartProps) {
	if (!bars.length) return null;
	return (
		<div>
			<h3>{title}</h3>
			<ol className="kb-chart" aria-label={title}>
				{bars.map(({ name, part, whole, more }, place) => (
					<li key={place}>
						<span>{name}</span> <Bar share={part / whole} />{' '}
						<strong>{percent(part / whole)}</strong>{' '}
						<span className="kb-muted">
							{/* translators: 1: how many lists hold a card; 2: how many could. */}
							{__('%1$s of %2$s', figure(part), figure(whole))} {more && `· ${more}`}
						</span>
					</li>
				))}
			</ol>
		</div>
	);
}
