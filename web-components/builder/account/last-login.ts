import type { Account } from '../../../core/builder/community/site.ts';
import { recall, remember } from '../../shared/storage/local.ts';

export type Player = Pick<Account, 'id' | 'name' | 'cookie'>;

const isSet = (cookie: string): boolean => document.cookie.split('; ').includes(cookie);

/** Whether the browser itself shows that the login is over. */
export const hasLeft = ({ cookie }: Player): boolean => !!cookie && !isSet(cookie);

/** Whoever the site last named, for when it cannot be reached. Every tab shares it. */
export class LastLogin {
	readonly key: string;

	constructor(site: string) {
		this.key = `account:${site}`;
	}

	/** Nobody, once that login is over. */
	get player(): Player | null {
		const player = recall(this.key) as Player | null | undefined;
		return typeof player?.id === 'string' && !hasLeft(player) ? player : null;
	}

	note(account: Account | null): Player | null {
		const player = account && {
			id: account.id,
			name: account.name,
			// A host may keep every cookie from scripts, and its absence then says nothing.
			cookie: account.cookie && isSet(account.cookie) ? account.cookie : undefined,
		};
		remember(this.key, player);
		return player;
	}
}
