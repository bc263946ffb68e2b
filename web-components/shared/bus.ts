import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** An element's view of its host: state comes down, intents go up. */
export interface Channel<State, Intent> {
	readonly state: State;
	emit(intent: Intent): void;
	watch(listener: () => void): () => void;
}

export class Bus<State, Intent> implements Channel<State, Intent> {
	state: State;
	readonly emit: (intent: Intent) => void;
	private readonly listeners = new Set<() => void>();

	constructor(state: State, handle: (intent: Intent) => void) {
		this.state = state;
		this.emit = handle;
	}

	publish(changes: Partial<State>): void {
		this.state = { ...this.state, ...changes };
		this.listeners.forEach((listener) => listener());
	}

	watch(listener: () => void): () => void {
		this.listeners.add(listener);
		return () => this.listeners.delete(listener);
	}
}

type Host<State> = ReactiveControllerHost & { bus?: Channel<State, never> };

/** Renders an element again when the parts of the state that it names change. */
export class BusLink<State> implements ReactiveController {
	private readonly host: Host<State>;
	private readonly keys: (keyof State)[];
	private readonly lateKeys: (keyof State)[];
	private joined?: Channel<State, never>;
	private leave?: () => void;

	/** @param lateKeys Parts that may show a frame later, to keep out of a keystroke's way. */
	constructor(host: Host<State>, keys: (keyof State)[], lateKeys: (keyof State)[] = []) {
		this.lateKeys = lateKeys;
		this.host = host;
		this.keys = keys;
		host.addController(this);
	}

	hostConnected(): void {
		this.host.requestUpdate();
	}

	hostUpdate(): void {
		const { bus } = this.host;
		if (!bus || bus === this.joined) return;
		this.leave?.();
		this.joined = bus;
		let seen = bus.state;
		this.leave = bus.watch(() => {
			const changed = (key: keyof State): boolean => bus.state[key] !== seen[key];
			const update = (): void => this.host.requestUpdate();
			if (this.keys.some(changed)) update();
			else if (this.lateKeys.some(changed)) requestAnimationFrame(() => setTimeout(update));
			seen = bus.state;
		});
	}

	hostDisconnected(): void {
		this.leave?.();
		this.joined = undefined;
	}
}
