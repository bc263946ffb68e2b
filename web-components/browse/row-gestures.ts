import { FINGER_SLOP, follows, MOUSE_SLOP, type Spot } from '../shared/second-clicks.ts';
import type { BrowseChannel, BrowseIntent } from './state.ts';

/** Presses in quick succession at one spot. All of them mean the row that the first one hit. */
interface Burst {
	id: string;
	/** The button that the first press hit, if any. */
	action?: string;
	rowTop: number;
	presses: number;
	last: Spot;
}

/** A preview that opened at the first click would cover the row before the second. */
const OPEN_DELAY_MS = 320;

/**
 * Clicks, taps and double-clicks on rows marked `data-id`. Browsers fire three `dblclick` events
 * for ten fast clicks, and none if the row is rendered again, so the presses are counted here.
 */
export class RowGestures {
	private readonly host: { bus: BrowseChannel };
	private readonly doubleAction: () => string | undefined;
	private readonly emit: (intent: BrowseIntent) => void;
	private burst?: Burst;
	private mouseIsDown = false;
	private opening?: number;

	/** @param doubleAction Names the row action that a double-click does. */
	constructor(
		host: { bus: BrowseChannel },
		doubleAction: () => string | undefined,
		emit = (intent: BrowseIntent) => host.bus.emit(intent),
	) {
		this.emit = emit;
		this.host = host;
		this.doubleAction = doubleAction;
	}

	readonly handlePointerDown = (event: PointerEvent): void => {
		// A finger may be starting to scroll, so it counts only once it has made a click.
		this.mouseIsDown = event.pointerType === 'mouse';
		if (!this.mouseIsDown || event.button !== 0) return;
		const burst = this.track(event, MOUSE_SLOP);
		if (burst && !burst.action) this.pressRow(burst);
	};

	readonly handleClick = (event: MouseEvent): void => {
		// Assistive technology clicks without a pointer, at no spot in particular.
		if (event.detail === 0) this.burst = undefined;
		const counted = this.mouseIsDown && event.detail > 0;
		this.mouseIsDown = false;
		const burst = counted ? this.burst : this.track(event, FINGER_SLOP);
		if (burst?.action) {
			// The button may vanish or be reused for another row, so the grid takes the focus from it.
			if (event.detail) (event.currentTarget as HTMLElement).focus({ preventScroll: true });
			if (actionAt(event) === burst.action) this.act(burst.id, burst.action);
		} else if (burst && !counted) {
			if (event.detail) this.pressRow(burst);
			else this.select(burst.id, true);
		}
	};

	/** After the wheel has turned, another row under the pointer is the player's doing. */
	readonly wheelListener = { passive: true, handleEvent: (): void => (this.burst = undefined) };

	private pressRow({ id, presses }: Burst): void {
		if (presses % 2 === 0) return this.act(id, this.doubleAction());
		if (presses > 1) return;
		this.select(id, false);
		// A row's id need not be its card's.
		const card = this.host.bus.state.selected?.id;
		this.opening = window.setTimeout(() => {
			if (this.host.bus.state.selected?.id === card) this.select(id, true);
		}, OPEN_DELAY_MS);
	}

	private select(id: string, open: boolean): void {
		this.emit({ type: 'select', id, open });
	}

	private act(id: string, action: string | undefined): void {
		if (action) this.emit({ type: 'act', id, action });
	}

	private track(event: MouseEvent, slop: number): Burst | undefined {
		clearTimeout(this.opening);
		const row = (event.target as Element).closest<HTMLElement>('[data-id]');
		const { burst } = this;
		if (burst && follows(burst.last, event, slop) && continues(burst, row, event)) {
			return (this.burst = { ...burst, last: event, presses: burst.presses + 1 });
		}
		const id = row?.dataset.id;
		return (this.burst =
			id === undefined
				? undefined
				: { id, action: actionAt(event), rowTop: topOf(row), presses: 1, last: event });
	}
}

function continues(burst: Burst, row: HTMLElement | null, event: MouseEvent): boolean {
	if (row?.dataset.id === burst.id) return (actionAt(event) ?? burst.action) === burst.action;
	// Another row is under the pointer: either the pointer crossed an edge, or the first row left.
	const list = event.currentTarget as Element;
	return topOf(list.querySelector(`[data-id="${CSS.escape(burst.id)}"]`)) !== burst.rowTop;
}

function topOf(row: Element | null): number {
	return row?.getBoundingClientRect().top ?? NaN;
}

export function actionAt(event: Event): string | undefined {
	return (event.target as Element).closest<HTMLElement>('[data-action]')?.dataset.action;
}
