/** Why a saved record is left untouched. */
export type Unreadable = 'newer' | 'damaged';

/** Whether a record or a file was written by a later version, and so must not be read. */
export const isNewer = (format: unknown, known: number): boolean =>
	typeof format === 'number' && format > known;
