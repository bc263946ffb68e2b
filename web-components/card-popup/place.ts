interface Size {
	width: number;
	height: number;
}

interface Box {
	left: number;
	right: number;
	top: number;
	bottom: number;
}

const MARGIN = 8;

/**
 * Where a popup goes so that it is wholly in the window: beside its anchor if there is room,
 * else under or over it, else as near as it can be.
 */
export function placeBeside(anchor: Box, popup: Size, window: Size, rightToLeft = false) {
	const across = (left: number) => clamp(left, window.width - popup.width - MARGIN);
	const down = (top: number) => clamp(top, window.height - popup.height - MARGIN);

	const sides = [anchor.right + MARGIN, anchor.left - MARGIN - popup.width];
	const left = (rightToLeft ? sides.reverse() : sides).find((side) => across(side) === side);
	if (left !== undefined) return { left, top: down(anchor.top - popup.height / 4) };

	const hasMoreBelow = window.height - anchor.bottom >= anchor.top;
	return {
		left: across((window.width - popup.width) / 2),
		top: down(hasMoreBelow ? anchor.bottom + MARGIN : anchor.top - MARGIN - popup.height),
	};
}

/** For a name in running text: under or over it where that fits, so that its line can be read. */
export function placeUnder(anchor: Box, popup: Size, window: Size, rightToLeft = false) {
	const tops = [anchor.bottom + MARGIN, anchor.top - MARGIN - popup.height];
	const top = tops.find((one) => clamp(one, window.height - popup.height - MARGIN) === one);
	if (top === undefined) return placeBeside(anchor, popup, window, rightToLeft);
	const start = rightToLeft ? anchor.right - popup.width : anchor.left;
	return { left: clamp(start, window.width - popup.width - MARGIN), top };
}

const clamp = (place: number, last: number) => Math.max(MARGIN, Math.min(place, last));
