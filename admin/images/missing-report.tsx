import { useEffect, useRef, useState } from '@wordpress/element';
import type { Catalog } from '../../core/cards/catalog.ts';
import { imageAddresses } from '../../core/cards/images.ts';
import type { Card } from '../../core/cards/types.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { guard } from '../../core/intake/exported.ts';
import { PagedTable } from '../shared/paged-table.tsx';
import { Button } from '../shared/controls.tsx';
import { download } from '../../web-components/shared/download.ts';
import { Section } from '../shared/section.tsx';
import { sentences } from '../shared/words.ts';
import { Working } from '../shared/working.tsx';
import { oncePerDoubleClick } from '../shared/once.ts';
import { absolute, firstImage } from './probe.ts';

const AT_ONCE = 4;
const PER_PAGE = 20;
const REDRAW_MS = 200;

interface Missing {
	card: Card;
	tried: string[];
}

interface Report {
	catalog: Catalog;
	checked: number;
	missing: Missing[];
	running: boolean;
}

export function MissingReport({ catalog }: { catalog: Catalog }) {
	const [report, setReport] = useState<Report>();
	const stopper = useRef<AbortController>();
	useEffect(() => () => stopper.current?.abort(), []);

	function toggle() {
		if (report?.running) return stopper.current?.abort();
		stopper.current = new AbortController();
		void check(catalog, stopper.current.signal, setReport);
	}
	const idleText = report ? __('Check again') : __('Check every card');
	return (
		<Section
			title={__('Cards with no image')}
			description={__('Your browser loads each card’s image as a player’s would.')}
		>
			<div className="kb-actions">
				<Button onClick={oncePerDoubleClick(toggle)}>
					{report?.running ? __('Stop checking') : idleText}
				</Button>
				{report && !report.running && report.missing.length > 0 && (
					<Button variant="tertiary" onClick={() => save(report)}>
						{__('Download as CSV')}
					</Button>
				)}
				<p className="kb-outcome" role="status">
					{report && !report.running && verdict(report, catalog)}
				</p>
			</div>
			{report?.running && (
				<div className="kb-progress">
					<p>{__('Checked %1$s of %2$s.', report.checked, report.catalog.cards.length)}</p>
					<Working
						label={__('Check every card')}
						share={report.checked / report.catalog.cards.length}
					/>
				</div>
			)}
			{report && report.missing.length > 0 && (
				<div className="kb-image-list">
					<PagedTable
						label={__('Cards and the addresses tried')}
						headings={[__('Card'), __('Address tried')]}
						items={report.missing}
						perPage={PER_PAGE}
					>
						{({ card, tried }) => (
							<tr key={card.id}>
								<th scope="row">{report.catalog.label(card)}</th>
								<td>
									{tried.map((address) => (
										<code key={address}>{address}</code>
									))}
									{!tried.length && <span className="kb-muted">{__('It has no address.')}</span>}
								</td>
							</tr>
						)}
					</PagedTable>
				</div>
			)}
		</Section>
	);
}

async function check(catalog: Catalog, signal: AbortSignal, show: (report: Report) => void) {
	// Sparse, to keep the cards' order whichever answer comes first.
	const missing: Missing[] = [];
	let checked = 0;
	const tell = (running: boolean) =>
		show({ catalog, checked, missing: missing.filter(Boolean), running });
	const queue = catalog.cards.entries();
	async function work() {
		for (const [place, card] of queue) {
			const tried = imageAddresses(card, catalog.manifest).map(absolute);
			const found = await firstImage(tried, signal);
			if (signal.aborted) return;
			if (!found) missing[place] = { card, tried };
			checked++;
		}
	}
	tell(true);
	const timer = setInterval(() => tell(true), REDRAW_MS);
	await Promise.all(Array.from({ length: AT_ONCE }, work));
	clearInterval(timer);
	tell(false);
}

function verdict({ catalog, checked, missing }: Report, current: Catalog): string {
	const total = catalog.cards.length;
	return sentences(
		checked < total && __('Stopped after %1$s of %2$s cards.', checked, total),
		checked === total && !missing.length && __('Every card has an image.'),
		missing.length && _n('%s card has no image.', '%s cards have no image.', missing.length),
		catalog !== current && __('The database has changed since this check.'),
	);
}

function save({ catalog, missing }: Report) {
	const rows = [
		[__('Card'), __('Address tried')],
		...missing.map(({ card, tried }) => [catalog.label(card), tried.join('\n')]),
	];
	const lines = rows.map((cells) =>
		cells.map((cell) => `"${guard(cell).replaceAll('"', '""')}"`).join(),
	);
	download(
		`${catalog.manifest.database}-missing-images.csv`,
		`\ufeff${lines.join('\r\n')}\r\n`,
		'text/csv',
	);
}
