/**
 * Many classic themes ignore `alignfull`, and the usual `100vw` cure makes the page scroll
 * sideways by the width of its scrollbar. So the room is measured instead.
 */
export function keepFullWidth(wrapper: HTMLElement | null): void {
	if (!wrapper?.classList.contains('alignfull')) return;
	const authored = wrapper.style.cssText;
	let pageWidth = 0;
	const fit = (): void => {
		if (pageWidth === document.documentElement.clientWidth) return;
		pageWidth = document.documentElement.clientWidth;
		wrapper.style.cssText = authored;
		stretch(wrapper);
	};
	fit();
	new ResizeObserver(() => requestAnimationFrame(fit)).observe(document.documentElement);
}

function stretch(wrapper: HTMLElement): void {
	const box = wrapper.getBoundingClientRect();
	const room = roomFor(wrapper, box);
	if (!box.width || (Math.abs(room.left - box.left) < 1 && Math.abs(room.right - box.right) < 1)) {
		return;
	}
	const { marginLeft, marginRight } = getComputedStyle(wrapper);
	const set = (property: string, value: string): void =>
		wrapper.style.setProperty(property, value, 'important');
	set('box-sizing', 'border-box');
	set('max-width', 'none');
	set('width', `${room.right - room.left}px`);
	set('margin-left', `${parseFloat(marginLeft) + room.left - box.left}px`);
	set('margin-right', `${parseFloat(marginRight) + box.right - room.right}px`);
}

/** The page's width, or that of the first ancestor that clips, or that has something beside it. */
function roomFor(wrapper: HTMLElement, box: DOMRect): { left: number; right: number } {
	const { documentElement, body } = document;
	for (let inner: Element = wrapper; inner !== body && inner.parentElement;) {
		const outer = inner.parentElement;
		const own = inner.getBoundingClientRect();
		if ([...outer.children].some((other) => isBeside(other, own))) {
			return inner === wrapper ? box : own;
		}
		if (outer !== body && getComputedStyle(outer).overflowX !== 'visible') {
			const left = outer.getBoundingClientRect().left + outer.clientLeft;
			return { left, right: left + outer.clientWidth };
		}
		inner = outer;
	}
	const { left } = documentElement.getBoundingClientRect();
	return { left, right: left + documentElement.clientWidth };
}

/** A sidebar or a neighbouring column, which the builder must not cover. */
function isBeside(other: Element, own: DOMRect): boolean {
	const { left, right, top, bottom, width, height } = other.getBoundingClientRect();
	const onPage = right > 0 && left < document.documentElement.clientWidth;
	const level = top < own.bottom && bottom > own.top;
	const apart = right <= own.left + 1 || left >= own.right - 1;
	return width > 80 && height > 20 && onPage && level && apart;
}
