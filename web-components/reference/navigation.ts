import type { ReactiveController, ReactiveElement } from 'lit';
import { addressOf, type Place, placeAt } from '../../core/reference/place.ts';
import { changeHistory, replaceFragment } from '../shared/fragment.ts';

/** What fills the screen, to be handed to a player. */
export interface Handout {
	title: string;
	body: unknown;
}

const NOTE_STATE = { kingdomBuilderNote: true };

/** Follows the address. Views move by plain links, so Back, bookmarks and new tabs need nothing more. */
export class Navigation implements ReactiveController {
	place: Place = { view: 'home' };
	/** The last place that showed a choice of entries, for the way back from one. */
	origin?: Place;
	note?: Handout;

	private readonly host: ReactiveElement;
	private readonly onMove: () => void;
	private readonly scrolled = new Map<string, number>();
	/** Whether the move under way leads onward, and so starts at the top. */
	private onward = false;
	private arrived = false;
	private leavingNote = false;

	constructor(host: ReactiveElement, onMove: () => void) {
		this.host = host;
		this.onMove = onMove;
		host.addController(this);
	}

	hostConnected(): void {
		if (this.host.hasAttribute('preview')) return;
		this.place = placeAt(location.hash) ?? this.place;
		window.addEventListener('popstate', this.handleHistory);
		window.addEventListener('hashchange', this.follow);
		this.host.addEventListener('click', this.handleClick);
	}

	hostDisconnected(): void {
		window.removeEventListener('popstate', this.handleHistory);
		window.removeEventListener('hashchange', this.follow);
		this.host.removeEventListener('click', this.handleClick);
	}

	hostUpdated(): void {
		if (!this.arrived) return;
		const left = this.onward ? undefined : this.scrolled.get(addressOf(this.place));
		this.arrived = this.onward = false;
		this.host.renderRoot.querySelector('h2')?.focus({ preventScroll: true });
		const { top } = this.host.getBoundingClientRect();
		// A phone on its side has no room to spare for the site's header.
		const spare = innerHeight > 480 ? innerHeight / 5 : 0;
		if (left !== undefined) window.scrollTo({ top: left, behavior: 'instant' });
		else if (top < 0 || top > spare) this.host.scrollIntoView({ behavior: 'instant' });
	}

	go(place: Place): void {
		this.onward = true;
		location.hash = addressOf(place);
	}

	/** Changes the search or the filters, with no step for Back to undo. */
	refine(changes: Partial<Place>): void {
		this.place = { ...this.place, ...changes };
		replaceFragment(addressOf(this.place));
		this.host.requestUpdate();
	}

	/** A note is a step of its own, so that Back closes it. */
	openNote(note: Handout): void {
		if (!this.note && !this.leavingNote) changeHistory(() => history.pushState(NOTE_STATE, ''));
		this.note = note;
		this.host.requestUpdate();
	}

	closeNote(): void {
		// Going back twice for one note could leave the page.
		if (this.note && !this.leavingNote && history.state?.kingdomBuilderNote) {
			this.leavingNote = true;
			history.back();
		}
		this.note = undefined;
		this.host.requestUpdate();
	}

	private readonly handleClick = (event: Event): void => {
		const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
		if (!link) return;
		this.scrolled.set(addressOf(this.place), scrollY);
		this.onward = !link.classList.contains('up');
	};

	private readonly handleHistory = (): void => {
		if (!this.leavingNote) this.note = undefined;
		this.leavingNote = false;
		this.follow();
		this.host.requestUpdate();
	};

	private readonly follow = (): void => {
		const place = placeAt(location.hash);
		if (!place || addressOf(place) === addressOf(this.place)) return;
		if (this.place.view !== 'entry') this.origin = this.place;
		this.place = place;
		this.note = undefined;
		this.arrived = true;
		this.onMove();
	};
}
