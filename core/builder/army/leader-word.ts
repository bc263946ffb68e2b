import type { Settings } from '../../cards/types.ts';
import { findField } from '../../cards/values.ts';
import { __ } from '../../shared/i18n.ts';

/** What the game calls its leader in a format, such as "Hero". Nothing if it has none. */
export function leaderWord(settings: Settings, formatKey: string | null): string | undefined {
	const section = settings.sections?.find(
		({ leads, formats }) => leads && (formats?.includes(formatKey!) ?? true),
	);
	if (section || !settings.leader?.length) return section?.label;
	const [{ field, values }, other] = settings.leader;
	const [value] = values;
	if (other || values.length > 1 || typeof value !== 'string') return __('leader');
	// In a column of ticks, the heading is the word.
	return /^(.|yes|true)$/i.test(value) ? findField(settings, field)?.label : value;
}
