import { playedLines } from '../../../../core/builder/army/roster.ts';
import type { Post } from '../../../../core/builder/community/published.ts';
import { copiesIn } from '../../../../core/cards/values.ts';
import { __, __list, _nList } from '../../../../core/shared/i18n.ts';
import type { BuildState } from '../../state.ts';

export const wordStatus = ({ status }: Post): string =>
	({ publish: __('Published'), pending: __('Waiting for approval'), rejected: __('Not approved') })[
		status
	];

export const explainStatus = ({ status }: Post, state: BuildState): string =>
	({
		publish: __list(state, 'Readers see the army as it was when you last sent it.'),
		pending: __(
			'Nobody else can read it until the site’s owner approves it. Its link will then be here.',
		),
		rejected: __(
			'It was turned down or taken off the site. Ask the site’s owner if you think that is a mistake.',
		),
	})[status];

export function wordPublic(state: BuildState): string {
	return _nList(
		state,
		'Anyone can see the title, the write-up, your public name, and the army’s format and %s card.',
		'Anyone can see the title, the write-up, your public name, and the army’s format and %s cards.',
		copiesIn(playedLines(state.roster.lines)),
	);
}

export function wordPrivate({ roster }: BuildState): string {
	const kept = roster.lines.flatMap(({ place }) => (place?.unseen ? place.label : []));
	return kept.length
		? /* translators: %s: a section, such as "Maybe". */
			__('Your notes, your login and the cards in %s stay private.', [...new Set(kept)].join(', '))
		: __('Your notes and your login stay private.');
}

/** Nothing where it goes straight onto the site. */
export function wordWait(needsApproval: boolean, post?: Post): string {
	if (post?.status === 'publish' && needsApproval) {
		return __('An update waits for approval again, and the page is off the site until then.');
	}
	const waits = needsApproval || post?.status === 'pending';
	return waits ? __('It appears once the site’s owner has approved it.') : '';
}

/** Why the open army cannot be sent, if it cannot. */
export function wordObstacle(state: BuildState): string {
	const lines = playedLines(state.roster.lines);
	if (!lines.length) return __list(state, 'Add some cards first: this army is empty.');
	const gone = lines.filter(({ missing }) => missing).map(({ label }) => label);
	return gone.length
		? /* translators: %s: the names of one or more cards. */
			__list(
				state,
				'To publish this army, first remove what has left the game: %s.',
				gone.join(', '),
			)
		: '';
}
