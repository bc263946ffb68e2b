/** How the player's account stands, for the list of armies. */
export interface AccountView {
	/** Null while this browser's own armies show. */
	player: { name: string } | null;
	/** Where to log in or, for a player, out. Null until the site has answered. */
	url: string | null;
	progress: 'saved' | 'saving' | 'unreachable' | 'refused';
	/** Why the site takes nothing at present, or not some armies. */
	refusals: string[];
	/** What came of changes that could not be merged. */
	news: string[];
	/** The titles of the armies that this browser has outside the account. */
	outside: string[];
	/** Whether the player is being asked to add them. */
	asking: boolean;
	answer(join: boolean): void;
	acknowledge(): void;
	/** Hides the account's armies in every tab. */
	leave(): void;
}
