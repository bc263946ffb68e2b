import { cardSize, USUAL_CARD_SIZE } from '../cards/card-size.ts';
import { type Feature, FEATURES } from '../cards/features.ts';
import type { Settings } from '../cards/types.ts';
import { __ } from '../shared/i18n.ts';

export interface FeatureGroup {
	title: string;
	/** What to know before switching any of these on. */
	caution?: string;
	switches: { feature: Feature; label: string; help: string }[];
}

const one = (feature: Feature, label: string, help: string) => ({ feature, label, help });

/** Every feature, in the owner's words. */
export function featureGroups(): FeatureGroup[] {
	return [
		{
			title: __('Finding cards'),
			switches: [
				one('search', __('Search box'), __('Words and typed filters, in one box.')),
				one('ranges', __('Ranges and “not”'), __('In the filter menus.')),
				one('counts', __('Option counts'), __('How many cards each option would give.')),
				one('views', __('Table and image grid'), __('Other views beside the list.')),
				one('links', __('Links to searches'), __('The address keeps the filters.')),
				one('affordable', __('Cards that still fit'), __('Hides what an army cannot take.')),
			],
		},
		{
			title: __('Building armies'),
			switches: [
				one('armies', __('Many armies'), __('Each with a name and notes.')),
				one('undo', __('Undo and redo'), __('For every change to an army.')),
				one('rules', __('Formats and rules'), __('As set on the Rules tab.')),
				one('draft', __('Drafts'), __('A smaller army chosen from a saved one.')),
				one('spend', __('Spend the rest'), __('Ways to reach the budget exactly.')),
				one('changes', __('Notice of changes'), __('What new cards changed in an army.')),
				one('charts', __('Charts'), __('The cost curve and the army’s make-up.')),
			],
		},
		{
			title: __('Taking an army away'),
			switches: [
				one('share', __('Share links'), __('With a QR code. Articles use them too.')),
				one('print', __('Army sheet'), __('A list to print.')),
				one('csv', __('CSV export'), __('For spreadsheets.')),
				one('backup', __('Backups'), __('All of a player’s armies in one file.')),
			],
		},
		{
			title: __('Playing without your cards'),
			caution: __(
				'These give your card art away: anyone can play with it without buying the game.',
			),
			switches: [
				one('proxies', __('Proxies'), __('Cards to print at true size.')),
				one('tabletop', __('Tabletop Simulator'), __('An army as a saved object.')),
			],
		},
	];
}

/** Only departures from the defaults are kept, so switching back leaves nothing to save. */
export function withFeature(settings: Settings, feature: Feature, on: boolean): Settings {
	const features = { ...settings.features, [feature]: on };
	if (on === FEATURES[feature]) delete features[feature];
	return { ...settings, features: Object.keys(features).length ? features : undefined };
}

/** Sets the width (0) or the height (1); null for the usual one. */
export function withCardSide(settings: Settings, side: 0 | 1, length: number | null): Settings {
	const size: [number, number] = [...cardSize(settings)];
	size[side] = length ?? USUAL_CARD_SIZE[side];
	const isUsual = size.every((each, place) => each === USUAL_CARD_SIZE[place]);
	return { ...settings, cardSize: isUsual ? undefined : size };
}

/** The demo gives its art away, which must not pass to real cards unasked. */
export function withoutDemoExtras({ cardBack, ...settings }: Settings): Settings {
	return withFeature(withFeature(settings, 'proxies', false), 'tabletop', false);
}
