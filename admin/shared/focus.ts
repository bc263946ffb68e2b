/** A ref for the top of a view that replaces the focused control. */
export function startHere(element: HTMLElement | null): void {
	if (!element) return;
	element.focus({ preventScroll: true });
	window.scrollTo({ top: 0 });
}

/** A ref for a control that is focused as it appears. */
export const takeFocus = (element: HTMLElement | null): void => element?.focus();
