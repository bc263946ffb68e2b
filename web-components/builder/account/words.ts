import { isWaiting } from '../../../core/builder/sync/record.ts';
import { __, __list, _nList } from '../../../core/shared/i18n.ts';
import { titleOf } from '../army-title.ts';
import type { BuildState } from '../state.ts';
import type { AccountArmies } from './account-armies.ts';
import type { AccountView } from './view.ts';

/** The outcome comes first, since a notice shows one line until it is opened. */
export function newsOf({ store }: AccountArmies, state: BuildState): string[] {
	return store
		.all()
		.filter(({ outbox }) => outbox.news)
		.map((army) =>
			army.outbox.news === 'clashed'
				? __(
						'Both versions were kept: “%s” was changed in different ways on two devices.',
						titleOf(army, state),
					)
				: __(
						'Kept after all: “%s” was deleted on one device and changed on another.',
						titleOf(army, state),
					),
		);
}

/** What keeps armies out of the account, or out of this browser. */
export function refusalsOf(
	{ store, exchange, failure }: AccountArmies,
	state: BuildState,
): string[] {
	const titles = new Map<string, string[]>();
	for (const army of store.all()) {
		const reason = exchange.refusalOf(army)?.message;
		if (reason) titles.set(reason, [...(titles.get(reason) ?? []), titleOf(army, state)]);
	}
	const unreadable = [...exchange.unreadable.values()];
	return [
		typeof failure === 'object' &&
			(failure.code === 'too_fast'
				? __(
						'The site takes only so many changes a minute. The rest are kept in this browser, and will be sent shortly.',
					)
				: // translators: %s: the site's reason, as whole sentences.
					__('Your changes are saved only in this browser. %s', failure.message)),
		...[...titles].map(([reason, { 0: title, length }]) =>
			length > 1
				? // translators: 2: the site's reason, as whole sentences.
					_nList(
						state,
						'%1$s army is saved only in this browser. %2$s',
						'%1$s armies are saved only in this browser. %2$s',
						length,
						reason,
					)
				: // translators: 1: a list's name; 2: the site's reason, as whole sentences.
					__('“%1$s” is saved only in this browser. %2$s', title, reason),
		),
		unreadable.includes('newer') &&
			__list(
				state,
				'An army in your account comes from a newer version of this builder and was left untouched. Reload the page to open it.',
			),
		unreadable.includes('damaged') &&
			__list(
				state,
				'An army in your account is damaged and was left untouched. If this browser has a copy, duplicate it to save it again.',
			),
	].filter((text) => typeof text === 'string');
}

export function progressOf({ store, exchange, failure }: AccountArmies): AccountView['progress'] {
	if (!store.all().some(isWaiting)) return 'saved';
	if (failure === 'unreachable') return failure;
	return failure || !exchange.sendable.length ? 'refused' : 'saving';
}
