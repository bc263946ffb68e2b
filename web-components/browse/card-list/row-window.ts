import type { ReactiveController, ReactiveElement } from 'lit';

/** In pixels, on either side. A tall row of images gets one, so that few load unseen. */
const SPARE = 180;
const SMALLEST_ROW = 45;

/**
 * Which rows of a long list are in view. Rows have one height, so this is arithmetic: nothing is
 * measured while the player types or scrolls.
 */
export class RowWindow implements ReactiveController {
	/** Zero until the list has been laid out. */
	widthInEm = 0;
	private readonly host: ReactiveElement;
	private readonly scroller: () => HTMLElement | null;
	private readonly observer = new ResizeObserver(([entry]) => this.measure(entry.contentRect));
	private height = 0;
	private em = 15;
	private top = 0;
	private rowHeight = SMALLEST_ROW;

	constructor(host: ReactiveElement, scroller: () => HTMLElement | null) {
		this.host = host;
		this.scroller = scroller;
		host.addController(this);
	}

	hostConnected(): void {
		this.observer.observe(this.host);
	}

	hostDisconnected(): void {
		this.observer.disconnect();
	}

	get page(): number {
		return Math.max(1, Math.floor(this.height / this.rowHeight) - 2);
	}

	/** The rows to render, from `first` up to but not including `last`. */
	layOut(length: number, rowInEm: number): { first: number; last: number; rowHeight: number } {
		const rowHeight = (this.rowHeight = Math.max(SMALLEST_ROW, Math.round(rowInEm * this.em)));
		// Every keystroke draws the top of the list, so the spare rows wait for the first scroll.
		const spare = this.top ? Math.ceil(SPARE / rowHeight) : 0;
		const below = Math.ceil(this.height / rowHeight) + spare;
		const top = Math.max(0, Math.min(length - below + spare, this.topRow));
		return { first: Math.max(0, top - spare), last: Math.min(length, top + below), rowHeight };
	}

	readonly handleScroll = (): void => {
		const [before, wasAtTop] = [this.topRow, !this.top];
		this.top = this.scroller()?.scrollTop ?? 0;
		if (this.topRow !== before || wasAtTop) this.host.requestUpdate();
	};

	toTop(): void {
		if (this.top) this.scroller()?.scrollTo({ top: (this.top = 0) });
	}

	reveal(row: number): void {
		const scroller = this.scroller();
		if (!scroller) return;
		const heading = scroller.querySelector<HTMLElement>('.head')?.offsetHeight ?? 0;
		const least = (row + 1) * this.rowHeight + heading - scroller.clientHeight;
		scroller.scrollTop = Math.min(row * this.rowHeight, Math.max(least, scroller.scrollTop));
		this.handleScroll();
	}

	private get topRow(): number {
		return Math.floor(this.top / this.rowHeight);
	}

	private measure({ width, height }: DOMRectReadOnly): void {
		if (!width) return;
		this.em = parseFloat(getComputedStyle(this.host).fontSize);
		this.widthInEm = width / this.em;
		this.height = height;
		this.host.requestUpdate();
	}
}
