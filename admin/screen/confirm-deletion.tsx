import { hasFeature } from '../../core/cards/features.ts';
import { __, __list, _n } from '../../core/shared/i18n.ts';
import { databaseRoute } from '../../core/publish/databases.ts';
import { deleteDatabase, type Summary } from '../../core/publish/index.ts';
import { ConfirmDelete } from '../shared/confirm-delete.tsx';
import { Message } from '../shared/message.tsx';
import { transport } from '../shared/transport.ts';
import { sentences } from '../shared/words.ts';

interface Posts {
	posts: { id: number; title: string; link: string; editLink: string | null }[];
	/** With those that are not listed. */
	total: number;
}

/** The posts that show a database, or why they are not known, which must not prevent its deletion. */
export type Affected = Posts | Error;

export const findAffected = ({ database }: Summary) =>
	transport('GET', `${databaseRoute(database)}/posts`).catch((error) => error) as Promise<Affected>;

interface Props {
	summary: Summary;
	affected: Affected;
	onDeleted: () => void;
	onClose: () => void;
}

/** Asks before deleting a database, and names the pages that show it. */
export function ConfirmDeletion({ summary, affected, onDeleted, onClose }: Props) {
	return (
		<ConfirmDelete
			title={__('Delete “%s”?', summary.settings.title)}
			text={_n(
				'Its %s card, its settings and its history will be deleted, and pages will no longer show it. This cannot be undone.',
				'Its %s cards, its settings and its history will be deleted, and pages will no longer show it. This cannot be undone.',
				summary.count,
			)}
			onDelete={() => deleteDatabase(transport, summary.database).then(onDeleted)}
			onClose={onClose}
		>
			<p>{whatElseGoes(summary)}</p>
			{affected instanceof Error ? (
				<Message
					status="warning"
					title={__('The pages that show it could not be listed.')}
					text={affected.message}
				/>
			) : (
				<PostList {...affected} />
			)}
		</ConfirmDelete>
	);
}

const whatElseGoes = ({ settings }: Summary) =>
	sentences(
		__('Any patch notes for it will be withdrawn for good.'),
		hasFeature(settings, 'cardPages') && __('Its cards’ pages will be gone.'),
		hasFeature(settings, 'publishing') &&
			__list(settings, 'Published armies will be hidden from readers, but not deleted.'),
		hasFeature(settings, 'accounts') &&
			__list(settings, 'Armies in players’ accounts will be kept.'),
	);

function PostList({ posts, total }: Posts) {
	const others = total - posts.length;
	return (
		<>
			<p>
				{total
					? _n('%s page or post shows it:', '%s pages and posts show it:', total)
					: __('No page or post shows it.')}
			</p>
			{total > 0 && (
				<ul className="kb-affected">
					{posts.map(({ id, title, link, editLink }) => (
						<li key={id}>
							<a href={editLink ?? link} target="_blank" rel="noreferrer">
								<bdi>{title || __('(no title)')}</bdi>
							</a>
						</li>
					))}
					{others > 0 && <li>{_n('%s other', '%s others', others)}</li>}
				</ul>
			)}
			<p className="kb-muted">
				{__('Widgets, theme files and page builders’ layouts were not searched.')}
			</p>
		</>
	);
}
