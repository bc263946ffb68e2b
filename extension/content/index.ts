import { useBrowserLanguage } from '../shared/language.ts';
import { ask } from '../shared/messages.ts';
import { watchCards } from './hover.ts';
import { pickCard } from './picker.ts';

/** The extension's own view of the window, which the page does not share. */
const world = globalThis as { hudIsRunning?: () => boolean };

let running: AbortController | undefined;
let current: string | undefined;

async function refresh(): Promise<void> {
	const rules = await ask('rules');
	if (JSON.stringify(rules) === current) return;
	current = JSON.stringify(rules);
	running?.abort();
	running = new AbortController();
	if (rules?.picking) pickCard(running.signal);
	else if (rules) watchCards(rules, running.signal);
}

// A tab that is loading as its site is turned on gets this script twice.
if (!world.hudIsRunning?.()) {
	const { runtime } = chrome;
	world.hudIsRunning = () => Boolean(runtime.id);
	useBrowserLanguage();
	// An update leaves the old script in open tabs. It gives way to the new one.
	const takeOver = 'kingdom-builder-hud-started';
	dispatchEvent(new Event(takeOver));
	addEventListener(takeOver, () => runtime.id || running?.abort());
	runtime.onMessage.addListener((_message, _sender, respond) => {
		respond();
		void refresh();
	});
	void refresh();
}
