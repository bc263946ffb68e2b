import { useMemo } from '@wordpress/element';
import type { Card, Settings } from '../../core/cards/types.ts';
import { writeFormula } from '../../core/reference/dice/formula.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { listDatabases, loadCards } from '../../core/publish/index.ts';
import { checkTable } from '../../core/reference/roll-tables/check.ts';
import { readTable, type RollTable } from '../../core/reference/roll-tables/table.ts';
import { useOutcome } from '../shared/hooks.ts';
import { Message } from '../shared/message.tsx';
import { Paged } from '../shared/paged.tsx';
import { Section } from '../shared/section.tsx';
import { transport } from '../shared/transport.ts';

interface Props {
	/** Absent for a new database. */
	slug?: string;
	title: string;
	/** The table as it would be published. */
	plan: { settings: Settings; cards: Card[] };
}

async function loadTables(): Promise<RollTable[]> {
	const tables = (await listDatabases(transport)).filter(
		({ settings }) => settings.purpose === 'table',
	);
	return Promise.all(
		tables.map(async (summary) =>
			readTable(summary.database, summary.settings, await loadCards(summary)),
		),
	);
}

function describe({ rows, dice, rangeField, weightField }: RollTable): string {
	const column = rangeField ?? weightField;
	return [
		_n(
			'%1$s row, rolled with %2$s.',
			'%1$s rows, rolled with %2$s.',
			rows.length,
			writeFormula(dice),
		),
		column
			? __('The column “%s” gives the odds.', column.label)
			: __('All are equally likely. To change that, add a column headed Roll or Weight.'),
	].join(' ');
}

/** How an upload would roll, and what is wrong with it. A cycle may run through the site's other tables. */
export function TableReport({ slug = '', title, plan }: Props) {
	const { value: published, error, pending } = useOutcome(loadTables);
	const table = useMemo(
		() => readTable(slug, { ...plan.settings, title }, plan.cards),
		[slug, title, plan],
	);
	const flaws = useMemo(
		() =>
			checkTable(table, published?.filter((other) => other.slug !== slug) ?? []).filter(
				({ kind }) => published || kind !== 'link',
			),
		[table, published, slug],
	);
	return (
		<Section
			level={3}
			title={__('Roll table')}
			description={table.rows.length ? describe(table) : undefined}
		>
			{error && (
				<Message
					status="warning"
					title={__('Links to other tables could not be checked.')}
					text={error.message}
				/>
			)}
			{!pending && !flaws.length && (
				<p className="kb-done">{__('Every roll has exactly one outcome.')}</p>
			)}
			{flaws.length > 0 && (
				<div className="kb-callout">
					<p role="alert">
						<strong>
							{_n(
								'%s thing to check in this table',
								'%s things to check in this table',
								flaws.length,
							)}
						</strong>
					</p>
					<Paged items={flaws} size={10}>
						{(page) => (
							<ul aria-label={__('Problems in the table')}>
								{page.map(({ message }, place) => (
									<li key={place}>{message}</li>
								))}
							</ul>
						)}
					</Paged>
				</div>
			)}
		</Section>
	);
}
