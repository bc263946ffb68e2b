import type { ReactiveController, ReactiveElement } from 'lit';
import { adoptPageColours } from './page-colours.ts';
import { ignoreSecondClicks } from './second-clicks.ts';
import { readShortcut, type Shortcut } from './shortcuts.ts';

interface Reactions {
	/** Takes the element's size in ems. */
	fit(width: number, height: number): void;
	/** @returns Whether the key was used. */
	shortcut(name: Shortcut): boolean;
	followLink(): void;
	/** The pointer or the focus has come in. */
	approach?(): void;
}

/** Keeps an element in step with its page: the room it has, the colours, the keys and the address. */
export class PageWatcher implements ReactiveController {
	private readonly host: ReactiveElement;
	private readonly reactions: Reactions;
	private readonly resizes = new ResizeObserver(([{ contentRect }]) => this.fit(contentRect));
	private listening?: AbortController;

	constructor(host: ReactiveElement, reactions: Reactions) {
		this.host = host;
		this.reactions = reactions;
		host.addController(this);
		ignoreSecondClicks(host);
		for (const type of ['pointerenter', 'focusin']) {
			host.addEventListener(type, () => {
				// A theme's dark-mode switch fires no event, so its colours are checked again.
				adoptPageColours(host);
				reactions.approach?.();
			});
		}
	}

	hostConnected(): void {
		const { signal } = (this.listening = new AbortController());
		const handleKey = (event: KeyboardEvent): void => {
			const name = readShortcut(event, this.host);
			if (name && this.reactions.shortcut(name)) event.preventDefault();
		};
		document.addEventListener('keydown', handleKey, { signal });
		window.addEventListener('hashchange', () => this.reactions.followLink(), { signal });
		this.resizes.observe(this.host);
	}

	hostDisconnected(): void {
		this.resizes.disconnect();
		this.listening?.abort();
	}

	/** For the first render, which may come before the observer's first report. */
	measure(): void {
		adoptPageColours(this.host);
		this.fit(this.host.getBoundingClientRect());
	}

	private fit({ width, height }: DOMRectReadOnly): void {
		const em = parseFloat(getComputedStyle(this.host).fontSize);
		if (width) this.reactions.fit(width / em, height / em);
	}
}
