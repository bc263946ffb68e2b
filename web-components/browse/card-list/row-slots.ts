/** With fewer, moving the rest's elements costs more than filling every row where it stands. */
const ENOUGH_STAY = 0.75;

/** Shares out a list's elements, so that a row which stays in view need not be drawn again. */
export class RowSlots {
	private shown = new Map<unknown, number>();
	private made = 0;

	/** For each item, the key of the element to show it in. */
	assign(items: unknown[]): number[] {
		const { shown } = this;
		const known = items.filter((item) => shown.has(item));
		const staying = new Set(known.length < items.length * ENOUGH_STAY ? [] : known);
		const free = [...shown].flatMap(([item, slot]) => (staying.has(item) ? [] : slot));
		const slots = items.map(
			(item) => (staying.has(item) ? shown.get(item) : free.shift()) ?? this.made++,
		);
		this.shown = new Map(items.map((item, at) => [item, slots[at]]));
		return slots;
	}
}
