import { css, type CSSResultGroup, LitElement } from 'lit';
import { base } from '../../shared/base.styles.ts';
import type { BuildChannel, BuildState } from '../state.ts';
import { BusLink } from '../../shared/bus.ts';

/** The inside of one of the builder's dialogs. It lives for as long as the dialog is open. */
export abstract class Panel extends LitElement {
	static override styles: CSSResultGroup = [
		base,
		css`
			:host {
				display: grid;
				grid-template-columns: minmax(0, 1fr);
				gap: 0.9em;
				overflow-wrap: anywhere;
			}
			h3 {
				font-size: 1em;
			}
		`,
	];

	readonly bus: BuildChannel;
	/** The dialog's title. */
	abstract readonly heading: string;

	constructor(bus: BuildChannel) {
		super();
		this.bus = bus;
		new BusLink<BuildState>(this, ['catalog', 'army', 'armies', 'roster']);
	}

	protected close(): void {
		this.bus.emit({ type: 'panel', name: null });
	}
}
