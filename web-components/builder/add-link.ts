import { __, __list } from '../../core/shared/i18n.ts';
import { dropFragment, readFragment } from '../shared/fragment.ts';
import type { BuildBus, Notice } from './state.ts';

/**
 * Adds the card that `#add=DATABASE/ID` names. The address keeps it until then and no longer, so
 * that a reload neither loses nor repeats it.
 */
export async function followAddLink(bus: BuildBus, link: string): Promise<void> {
	// A browser may open a page before its link is pressed.
	if ((document as { prerendering?: boolean }).prerendering) {
		await new Promise((resolve) => document.addEventListener('prerenderingchange', resolve));
	}
	await new Promise((done) => bus.emit({ type: 'await-saving', done }));
	// The answer to whether this browser's armies join the account decides which army is open.
	const isAsked = (): boolean => !!bus.state.account?.asking && !!bus.state.panel;
	await until(bus, () => bus.state.catalog.complete && !isAsked());
	if (readFragment('add') !== link) return;
	dropFragment('add', link);

	const prefix = `${bus.state.catalog.manifest.database}/`;
	if (!link.startsWith(prefix)) {
		say(bus, __('That card is from a game that this page does not have, so it was not added.'));
		return;
	}
	const id = link.slice(prefix.length);
	if (!bus.state.catalog.get(id)) {
		const notice = say(bus, __('That card is no longer in the game, so it was not added.'));
		// A cached page starts with the cards that it was cached with, and newer ones may follow.
		await until(bus, () => bus.state.notice !== notice || !!bus.state.catalog.get(id));
		if (bus.state.notice !== notice) return;
	}
	add(bus, id);
}

function add(bus: BuildBus, id: string): void {
	const { catalog, counts, kingdom } = bus.state;
	const card = catalog.get(id)!;
	const label = catalog.label(card);
	if (!catalog.cards.includes(card)) {
		say(bus, __list(bus.state, '%s was not added: it is not a card that armies can take.', label));
		return;
	}
	bus.emit({ type: 'select', id });
	bus.emit({ type: 'act', action: 'add', id });
	if (bus.state.counts.get(id) !== counts.get(id)) {
		/* translators: 1: a card; 2: an army's name. */
		const text = __('Added %1$s to %2$s.', label, bus.state.title);
		say(bus, text, [{ label: __('Undo'), intent: { type: 'undo' } }]);
	} else if (kingdom) {
		const text = __list(
			bus.state,
			'%s was not added: the army that this draft is from has no copy to spare.',
			label,
		);
		say(bus, text);
	} else say(bus, __('There are no more copies of %s to add.', label));
}

function say(bus: BuildBus, text: string, offers: Notice['offers'] = []): Notice {
	const notice = { text, offers };
	bus.publish({ notice, announcement: text });
	return notice;
}

function until(bus: BuildBus, isSo: () => boolean): Promise<void> {
	return new Promise((resolve) => {
		if (isSo()) return resolve();
		const stop = bus.watch(() => {
			if (!isSo()) return;
			stop();
			resolve();
		});
	});
}
