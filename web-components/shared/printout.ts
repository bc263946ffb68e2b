import { adoptStyles, type CSSResult, render } from 'lit';
import type { PrintSize } from '../../core/cards/card-size.ts';

export interface PageSetup {
	/** Absent for whatever paper the player prints on. */
	size?: PrintSize;
	/** In millimetres. */
	margin: number;
}

const TAG = 'kb-printout';

/** On screen it is laid out but unseen, so that it can be measured. In print it is all there is. */
const pageStyles = ({ size, margin }: PageSetup): string => `
	${TAG} {
		all: initial;
		position: fixed;
		top: 0;
		width: 0;
		height: 0;
		overflow: hidden;
		visibility: hidden;
	}
	@page {
		size: ${size?.map((side) => `${side}mm`).join(' ') ?? 'auto'};
		margin: ${margin}mm;
	}
	@media print {
		:root, :root > body, :root > body > ${TAG} {
			all: initial !important;
			display: block !important;
		}
		:root > body > :not(${TAG}), :root > :not(body), :root::before, :root::after,
		:root > body::before, :root > body::after {
			display: none !important;
		}
	}`;

/** Takes the page's place in print. It is no frame, since phones print a frame's parent instead. */
export class Printout {
	private readonly host = document.createElement(TAG);
	private readonly page = new CSSStyleSheet();
	readonly root = this.host.attachShadow({ mode: 'open' });

	constructor(styles: CSSResult[]) {
		adoptStyles(this.root, styles);
	}

	show(content: unknown, setup: PageSetup, direction: string): void {
		this.page.replaceSync(pageStyles(setup));
		this.host.dir = direction;
		if (!this.host.isConnected) {
			document.adoptedStyleSheets = [...document.adoptedStyleSheets, this.page];
			document.body.append(this.host);
		}
		render(content, this.root);
	}

	remove(): void {
		this.host.remove();
		document.adoptedStyleSheets = document.adoptedStyleSheets.filter((one) => one !== this.page);
	}
}
