import type { RowAction } from './state.ts';

type RowKey = { move: number } | { action: string } | { open: true };

/**
 * What a key asks of a grid of rows, with the browser's own use of it prevented.
 *
 * @param at   The selected row, or -1.
 * @param page How many cards Page Down moves.
 * @param across How many cards a row holds.
 */
export function readRowKey(
	event: KeyboardEvent,
	{ at, length, page, across = 1 }: { at: number; length: number; page: number; across?: number },
	actions: Pick<RowAction, 'name' | 'keys'>[],
): RowKey | undefined {
	if (!length || event.ctrlKey || event.metaKey || event.altKey) return undefined;
	const forward = (event.target as Element).matches(':dir(rtl)') ? -1 : 1;
	const targets: Record<string, number> = {
		...(across > 1 && { ArrowRight: at + forward, ArrowLeft: at - forward }),
		ArrowDown: at < 0 ? 0 : at + across,
		ArrowUp: at < across ? at : at - across,
		PageDown: at + page,
		PageUp: at - page,
		Home: 0,
		End: length - 1,
	};
	if (event.key in targets) {
		event.preventDefault();
		return { move: Math.max(0, Math.min(length - 1, targets[event.key])) };
	}
	const action = actions.find(({ keys }) => keys.includes(event.key));
	if (at < 0 || !(action || event.key === ' ' || event.key === 'Enter')) return undefined;
	event.preventDefault();
	// A held key would empty its row and go on into the next.
	if (event.repeat) return undefined;
	return action ? { action: action.name } : { open: true };
}
