/** When and where a press was. */
export type Spot = Pick<MouseEvent, 'timeStamp' | 'clientX' | 'clientY'>;

const DOUBLE_MS = 500;
export const MOUSE_SLOP = 5;
export const FINGER_SLOP = 24;

/** Whether a press is so soon after another, and so near it, that the two are one gesture. */
export const follows = (first: Spot, next: Spot, slop: number): boolean =>
	next.timeStamp - first.timeStamp <= DOUBLE_MS &&
	Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY) <= slop;

/**
 * A button that goes away when clicked, or a dialog that opens, leaves something else under the
 * second half of a double-click or double-tap. So that half is dropped, but for buttons marked
 * `data-action`, made to be repeated.
 */
export function ignoreSecondClicks(host: HTMLElement): void {
	let first: { spot: Spot; onButton: boolean; dialog?: EventTarget } | undefined;
	let byFinger = false;
	const guard = (event: MouseEvent): void => {
		const path = event.composedPath();
		const dialog = path.find((node) => node instanceof HTMLDialogElement);
		const isClick = event.type === 'click';
		// Not every browser counts taps.
		const isSecond =
			event.detail > 1 ||
			(event.detail && byFinger && first && follows(first.spot, event, FINGER_SLOP));
		if (isSecond && first && (dialog !== first.dialog || (isClick && first.onButton))) {
			event.preventDefault();
			event.stopPropagation();
		} else if (isClick) {
			const onButton = path.some(
				(node) => node instanceof HTMLButtonElement && !node.dataset.action,
			);
			first = { spot: event, onButton, dialog };
		}
	};
	host.addEventListener('pointerdown', (event) => (byFinger = event.pointerType !== 'mouse'), true);
	// A dialog's backdrop closes it when pressed, before any click.
	host.addEventListener('mousedown', guard, true);
	host.addEventListener('click', guard, true);
}
