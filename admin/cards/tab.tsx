import { useDeferredValue, useMemo, useRef, useState } from '@wordpress/element';
import type { Catalog } from '../../core/cards/catalog.ts';
import type { Card } from '../../core/cards/types.ts';
import { showValue } from '../../core/cards/values.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { exportCsv } from '../../core/revise/index.ts';
import { Button, SearchControl } from '../shared/controls.tsx';
import { download } from '../../web-components/shared/download.ts';
import { Section } from '../shared/section.tsx';
import type { TabProps } from '../shared/tab.ts';
import { WithCards } from '../shared/with-cards.tsx';
import { CardDialog } from './card-dialog.tsx';
import { PagedTable } from '../shared/paged-table.tsx';
import { searcher } from './search.ts';
import './cards.css';

const PER_PAGE = 25;

export function CardsTab(props: TabProps) {
	return (
		<WithCards summary={props.summary}>
			{(catalog) => <Cards {...props} catalog={catalog} />}
		</WithCards>
	);
}

function Cards({ catalog, summary, onPublished }: TabProps & { catalog: Catalog }) {
	const [query, setQuery] = useState('');
	const [dialog, setDialog] = useState<{ card?: Card }>();
	const [outcome, setOutcome] = useState('');
	const addButton = useRef<HTMLButtonElement>(null);
	const searched = useDeferredValue(query);
	const found = useMemo(() => searcher(catalog), [catalog]);
	const cards = useMemo(() => found(searched), [found, searched]);
	const { settings } = catalog;
	const stale = catalog.manifest.revision !== summary.revision;

	function open(card?: Card) {
		setOutcome('');
		setDialog({ card });
	}
	const count = searched.trim()
		? _n('%s card matches.', '%s cards match.', cards.length)
		: _n('%s card is live.', '%s cards are live.', cards.length);
	return (
		<Section
			title={__('Cards')}
			description={__(
				'Choose a card to fix or delete it. Changes go live at once, and a later upload asks before undoing them.',
			)}
		>
			<div className="kb-actions kb-cards-bar">
				<SearchControl label={__('Search the cards')} value={query} onChange={setQuery} />
				<Button
					disabled={stale}
					onClick={() =>
						download(`${summary.database}.csv`, exportCsv(catalog.cards, settings), 'text/csv')
					}
				>
					{__('Export as CSV')}
				</Button>
				<Button variant="primary" ref={addButton} onClick={() => open()}>
					{__('Add a card')}
				</Button>
			</div>
			<p role="status">
				{outcome && <span className="kb-done">{outcome} </span>}
				<span className="kb-muted">{stale ? __('Loading…') : count}</span>
			</p>
			{cards.length > 0 && <CardTable key={searched} {...{ catalog, cards }} onOpen={open} />}
			{dialog && (
				<CardDialog
					catalog={catalog}
					card={dialog.card}
					onClose={() => setDialog(undefined)}
					onDone={(published, text, deleted) => {
						setDialog(undefined);
						setOutcome(text);
						onPublished(published);
						// The dialog hands the focus back to a row that is about to go.
						if (deleted) setTimeout(() => addButton.current?.focus());
					}}
				/>
			)}
		</Section>
	);
}

interface TableProps {
	catalog: Catalog;
	cards: Card[];
	onOpen: (card: Card) => void;
}

function CardTable({ catalog, cards, onOpen }: TableProps) {
	const { fields, nullLabel } = catalog.settings;
	const rest = fields.filter(({ key }) => key !== 'name');
	const headings = [...fields.filter(({ key }) => key === 'name'), ...rest].map(
		({ label }) => label,
	);
	return (
		<PagedTable label={__('Live cards')} headings={headings} items={cards} perPage={PER_PAGE}>
			{(card) => (
				<tr key={card.id}>
					<th scope="row" className="kb-card-name">
						<Button
							variant="link"
							aria-label={__('Edit “%s”', catalog.label(card))}
							onClick={() => onOpen(card)}
						>
							<bdi>{catalog.label(card)}</bdi>
						</Button>{' '}
						{card._edited && (
							<span className="kb-badge">
								{card._edited.includes('id') ? __('Added here') : __('Edited here')}
							</span>
						)}
					</th>
					{rest.map(({ key, type }) => (
						<td key={key} className={card[key] === null ? 'kb-muted' : `kb-${type}`}>
							<span className="kb-clamp">{showValue(card[key], nullLabel)}</span>
						</td>
					))}
				</tr>
			)}
		</PagedTable>
	);
}
