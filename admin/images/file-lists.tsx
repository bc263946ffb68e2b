import type { Catalog } from '../../core/cards/catalog.ts';
import type { Card } from '../../core/cards/types.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import type { Matching, Miss } from '../../core/revise/images/match.ts';
import { PagedTable } from '../shared/paged-table.tsx';
import { firstFew } from '../shared/words.ts';
import type { Sent } from './uploader.ts';

const PER_PAGE = 10;
const NAMED_CARDS = 4;

interface Props {
	matching: Matching;
	sent: Sent[];
	catalog: Catalog;
	started: boolean;
}

/** What becomes of each file of a folder. */
export function FileLists({ matching: { matches, misses }, sent, catalog, started }: Props) {
	const label = (card: Card) => catalog.label(card);
	const names = (cards: Card[]) => firstFew(cards.map(label), NAMED_CARDS).join(', ');
	const failed = sent.flatMap(({ match, failure }) => (failure ? [[match.path, failure]] : []));
	return (
		<>
			<FileList
				title={_n('%s file failed', '%s files failed', failed.length)}
				heading={__('Why')}
				rows={failed}
			/>
			<FileList
				title={_n('%s file is left out', '%s files are left out', misses.length)}
				heading={__('Why')}
				rows={misses.map(({ path, reason, cards }) => [path, explain(reason, names(cards))])}
			/>
			{!started && (
				<FileList
					title={__('Matches')}
					heading={__('Card')}
					rows={matches.map(({ path, cards, back }) => [
						path,
						back ? __('Back of %s', names(cards)) : names(cards),
					])}
				/>
			)}
		</>
	);
}

function FileList({ title, heading, rows }: { title: string; heading: string; rows: string[][] }) {
	if (!rows.length) return null;
	return (
		<div className="kb-image-list">
			<h3>{title}</h3>
			<PagedTable label={title} headings={[__('File'), heading]} items={rows} perPage={PER_PAGE}>
				{([path, text]) => (
					<tr key={path}>
						<th scope="row">{path}</th>
						<td>{text}</td>
					</tr>
				)}
			</PagedTable>
		</div>
	);
}

function explain(reason: Miss['reason'], cards: string): string {
	switch (reason) {
		case 'not-an-image':
			return __('The media library does not take this type. Save it as PNG or JPG.');
		case 'no-card':
			return __('No card has this name.');
		case 'ambiguous':
			return __('It could be any of these: %s. Name the file after one of them.', cards);
		case 'taken':
			return __('Another file is used for %s.', cards);
	}
}
