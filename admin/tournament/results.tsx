import { useState } from '@wordpress/element';
import { type Checked, type Status, statusLabel } from '../../core/builder/tournament/check.ts';
import { resultsCsv } from '../../core/builder/tournament/tables.ts';
import type { Catalog } from '../../core/cards/catalog.ts';
import type { Format } from '../../core/cards/types.ts';
import { writeList } from '../../core/lists/write.ts';
import { __, _n, locale } from '../../core/shared/i18n.ts';
import { download } from '../../web-components/shared/download.ts';
import { Button, CheckboxControl } from '../shared/controls.tsx';
import { Paged } from '../shared/paged.tsx';
import { Table } from '../shared/table.tsx';
import { firstFew } from '../shared/words.ts';
import { Printout } from './printout.tsx';

const PER_PAGE = 50;
const MOST_LINES = 12;
const TONES: Record<Status, string> = {
	legal: 'kb-added',
	illegal: 'kb-removed',
	unsure: 'kb-changed',
};

interface Props {
	results: Checked[];
	headings: string[];
	format: Format | null;
	catalog: Catalog;
	/** The lists or the format have changed since. */
	isStale: boolean;
}

export function Results({ results, headings, format, catalog, isStale }: Props) {
	const [onlyTrouble, setOnlyTrouble] = useState(false);
	const { settings, manifest } = catalog;
	const shown = onlyTrouble ? results.filter(({ status }) => status !== 'legal') : results;
	const count = (wanted: Status) => results.filter(({ status }) => status === wanted).length;
	const tally = (
		<p className="kb-tally" role="status">
			<span>{_n('%s list', '%s lists', results.length)}</span>{' '}
			<span className={TONES.legal}>{_n('%s legal', '%s legal', count('legal'))}</span>{' '}
			{count('illegal') > 0 && (
				<span className={TONES.illegal}>
					{_n('%s not legal', '%s not legal', count('illegal'))}
				</span>
			)}{' '}
			{count('unsure') > 0 && (
				<span className={TONES.unsure}>
					{_n('%s needs a look', '%s need a look', count('unsure'))}
				</span>
			)}
		</p>
	);
	const table = (rows: Checked[]) => (
		<Table label={__('Verdicts')} headings={[__('Player'), __('Verdict'), __('List'), __('Why')]}>
			{rows.map((result, place) => (
				<Row key={`${place} ${result.source}`} {...{ result, catalog, format }} />
			))}
		</Table>
	);
	const save = () =>
		download(`${manifest.database}-tournament.csv`, resultsCsv(results, settings), 'text/csv');
	return (
		<div className="kb-results" aria-busy={isStale}>
			<div className="kb-actions">
				{tally}
				<CheckboxControl
					label={__('Hide the legal lists')}
					checked={onlyTrouble}
					onChange={setOnlyTrouble}
				/>
				<Button aria-disabled={isStale} onClick={() => isStale || window.print()}>
					{__('Print')}
				</Button>
				<Button aria-disabled={isStale} onClick={() => isStale || save()}>
					{__('Save as CSV')}
				</Button>
			</div>
			{shown.length > 0 && (
				<Paged items={shown} size={PER_PAGE}>
					{table}
				</Paged>
			)}
			<p className="kb-muted">
				{headings.length > 0 &&
					__(
						'Read as headings, not as players: %s',
						headings.map((text) => __('“%s”', text)).join(', '),
					)}
				<Printout>
					{() => (
						<div className="kb-results">
							<h1>{format ? __('%1$s: %2$s', settings.title, format.label) : settings.title}</h1>
							<p>
								{__(
									'Checked on %1$s, against the cards as published on %2$s.',
									...[Date.now(), manifest.published].map((time) =>
										new Date(time).toLocaleDateString(locale(), { dateStyle: 'long' }),
									),
								)}
							</p>
							{tally}
							{table(results)}
						</div>
					)}
				</Printout>
			</p>
		</div>
	);
}

function Row({ result, catalog, format }: { result: Checked } & Pick<Props, 'catalog' | 'format'>) {
	const { player, source, status, leaders, size, total, entries, reasons, notes } = result;
	const { cards, settings } = catalog;
	const [isOpen, setOpen] = useState(false);
	const figures = [
		_n('%s card', '%s cards', size ?? 0),
		...(settings.costField
			? [__('%1$s: %2$s', __('Cost'), total?.toLocaleString(locale()) ?? '')]
			: []),
	];
	const lines = (all: string[], className?: string) =>
		firstFew(all, MOST_LINES).map((line, place) => (
			<p key={place} className={className}>
				{line}
			</p>
		));
	return (
		<tr>
			<th scope="row">
				<p dir="auto">{player || source}</p>
				{player && <p className="kb-muted">{source}</p>}
			</th>
			<td className="kb-tally">
				<span className={TONES[status]}>{statusLabel(status)}</span>
			</td>
			<td>
				{leaders && <p>{leaders}</p>}
				{size !== null && (
					<details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
						<summary className="kb-muted">{figures.join(' · ')}</summary>
						{isOpen && (
							<pre>{writeList(entries, cards, settings, { formatKey: format?.key ?? null })}</pre>
						)}
					</details>
				)}
			</td>
			<td>
				{lines(reasons)}
				{lines(notes, 'kb-muted')}
			</td>
		</tr>
	);
}
