import type { Summary } from '../../core/publish/index.ts';

/** What every tab of a database's screen is given. */
export interface TabProps {
	summary: Summary;
	/** Call it with the new current revision after any change. */
	onPublished: (summary: Summary) => void;
}
