import type { Manifest } from '../../core/cards/types.ts';
import { locale } from '../../core/shared/i18n.ts';

/** With seconds, since the time is a revision's name and edits may come several a minute. */
export const when = ({ published }: Pick<Manifest, 'published'>): string =>
	new Date(published).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'medium' });
