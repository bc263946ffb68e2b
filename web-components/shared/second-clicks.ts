/**
 * A button that goes away when clicked leaves something else under the second half of a
 * double-click. So that half is dropped, but for buttons marked `data-action`, made to be repeated.
 */
export function ignoreSecondClicks(host: HTMLElement): void {
	let firstWasButton = false;
	const guard = (event: MouseEvent): void => {
		if (event.detail > 1 && firstWasButton) {
			event.preventDefault();
			event.stopPropagation();
		} else {
			firstWasButton = event
				.composedPath()
				.some((node) => node instanceof HTMLButtonElement && !node.dataset.action);
		}
	};
	host.addEventListener('click', guard, { capture: true });
}
