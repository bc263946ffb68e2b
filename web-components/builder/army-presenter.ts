import { hasFeature } from '../../core/cards/features.ts';
import type { Card } from '../../core/cards/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import { forEachInSteps } from '../../core/shared/steps.ts';
import type { BrowseController } from '../browse/controller.ts';
import { inSlices } from '../shared/slices.ts';
import type { Armies } from './armies.ts';
import { countsOf, viewArmy } from './army-view.ts';
import { loadRules, rulesCode } from './load-rules.ts';
import { wasReminded } from './reminder.ts';
import type { BuildBus } from './state.ts';

/** The rules can take their first look at this many cards within a frame or two. */
const CARDS_AT_ONCE = 2000;

/** Keeps the state, and the cards on offer, in step with the saved armies. */
export class ArmyPresenter {
	private readonly bus: BuildBus;
	private readonly armies: Armies;
	private readonly browsing: BrowseController;
	private shown = '';
	private touched = false;
	private preparing = 0;

	constructor(bus: BuildBus, armies: Armies, browsing: BrowseController) {
		this.bus = bus;
		this.armies = armies;
		this.browsing = browsing;
	}

	/** After a change, made here or in another tab. */
	follow(): void {
		const { bus } = this;
		const { open, all, touched } = this.armies;
		const troubles = this.armies.troubles(bus.state);
		const { army } = bus.state;
		// A notice's offers are about the change before this one.
		if (open.id !== army.id || open.version !== army.version) bus.publish({ notice: null });
		if (open.id !== army.id) bus.publish({ unknown: [] });
		// Storing an action makes new objects of the same armies, which need no second look.
		const seen = JSON.stringify([
			open.id,
			open.entries,
			all.map((one) => [one.version, one.updated]),
		]);
		if (seen !== this.shown) this.show();
		this.shown = seen;
		if (String(troubles) !== String(bus.state.troubles)) bus.publish({ troubles });
		if (touched && !this.touched) bus.publish({ reminding: !wasReminded() });
		this.touched = touched;
	}

	/** Turns “Only cards I can still add” on or off. Rejects if the rules cannot be loaded. */
	async narrow(on: boolean): Promise<void> {
		const { cards } = this.bus.state.catalog;
		if (!on || (rulesCode && cards.length <= CARDS_AT_ONCE)) return this.show(on);
		this.preparing++;
		this.show(on);
		try {
			// What the rules see of each card is remembered, so later tests are quick.
			const { canAdd } = await loadRules();
			await inSlices(forEachInSteps(cards, canAdd(this.bus.state.situation)));
		} finally {
			this.preparing--;
		}
		this.show();
	}

	show(affordableOnly = !!this.bus.state.narrowing?.on): void {
		const { open, all: armies } = this.armies;
		const view = viewArmy(open, { ...this.bus.state, armies });
		const { limits, settings } = view.situation;
		const offered =
			hasFeature(settings, 'affordable') &&
			!!(
				view.budget ||
				limits ||
				settings.rules?.length ||
				view.roster.sections.some(({ most }) => most)
			);
		const { narrowing: before } = this.bus.state;
		const narrowing =
			before?.on === affordableOnly
				? before
				: { label: __('Only cards I can still add'), on: affordableOnly };
		this.bus.publish({
			...view,
			armies,
			limits,
			counts: countsOf(view.roster.lines),
			narrowing: offered ? narrowing : null,
		});
		this.browsing.restrict(
			offered && affordableOnly && rulesCode && !this.preparing
				? rulesCode.canAdd(view.situation)
				: limits && (({ id }: Card) => limits.has(id)),
		);
	}
}
