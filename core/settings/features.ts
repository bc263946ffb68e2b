import { cardSize, USUAL_CARD_SIZE } from '../cards/card-size.ts';
import { type Feature, FEATURES, hasFeature } from '../cards/features.ts';
import type { Settings } from '../cards/types.ts';
import { __ } from '../shared/i18n.ts';

export interface FeatureGroup {
	title: string;
	/** What to know before switching any of these on. The screen folds away a group without it. */
	caution?: string;
	switches: { feature: Feature; label: string; help: string }[];
}

const one = (feature: Feature, label: string, help: string) => ({ feature, label, help });

/** Every feature, in the owner's words. */
export const featureGroups = (): FeatureGroup[] => [...builderGroups(), communityGroup()];

export function builderGroups(): FeatureGroup[] {
	return [
		{
			title: __('Finding cards'),
			switches: [
				one('search', __('Search box'), __('Players type words and filters into one box.')),
				one(
					'ranges',
					__('Ranges and “not”'),
					__('Filter menus can ask for a range of numbers, or leave a value out.'),
				),
				one(
					'counts',
					__('Option counts'),
					__('Each option of a filter shows how many cards it would find.'),
				),
				one(
					'views',
					__('Table and image grid'),
					__('Players can see the cards as a table or as images, as well as a list.'),
				),
				one(
					'links',
					__('Links to searches'),
					__('The page’s address includes the search, so players can bookmark or send it.'),
				),
				one(
					'affordable',
					__('Cards that still fit'),
					__('Players can hide the cards that would break their budget or a rule.'),
				),
			],
		},
		{
			title: __('Building armies'),
			switches: [
				one(
					'armies',
					__('Many armies'),
					__('Players can save many armies, each with a name and notes.'),
				),
				one('undo', __('Undo and redo'), __('Players can undo and redo changes to an army.')),
				one(
					'rules',
					__('Formats and rules'),
					__('Armies use the formats and rules that you set on the Rules tab.'),
				),
				one(
					'draft',
					__('Drafts'),
					__('Players can pick a smaller army out of one that they have saved.'),
				),
				one(
					'spend',
					__('Spend the rest'),
					__('The builder suggests cards that use up the budget exactly.'),
				),
				one(
					'changes',
					__('Notice of changes'),
					__('Players are told when your updates change the cards in their armies.'),
				),
				one('charts', __('Charts'), __('Charts show an army’s cards by cost and by other fields.')),
			],
		},
		{
			title: __('Sharing, printing and downloading'),
			switches: [
				one(
					'share',
					__('Share links'),
					__(
						'Players can send an army as a link or a QR code. “Open in builder” in articles needs this too.',
					),
				),
				one('print', __('Army sheet'), __('Players can print an army as a list.')),
				one('csv', __('CSV export'), __('Players can download an army as a spreadsheet.')),
				one(
					'backup',
					__('Backups'),
					__('Players can save all their armies in one file, and restore them from it.'),
				),
				one(
					'offline',
					__('Keep on this device'),
					__('Players can store the page and its cards, so that it opens with no signal.'),
				),
			],
		},
		{
			title: __('Playing without your cards'),
			caution: __(
				'These give your card art away: anyone can play with it without buying the game.',
			),
			switches: [
				one('proxies', __('Proxies'), __('Players can print an army’s cards at their true size.')),
				one(
					'tabletop',
					__('Tabletop Simulator'),
					__('Players can download an army as a deck for Tabletop Simulator.'),
				),
			],
		},
	];
}

/** The features that add to the site itself. Only the owner's own hand switches them. */
export function communityGroup(): FeatureGroup {
	return {
		title: __('A home for your players'),
		switches: [
			one(
				'cardPages',
				__('Card pages'),
				__('Each card has a page in your theme, which search engines can find.'),
			),
			one(
				'accounts',
				__('Armies in accounts'),
				__('A player who logs in has the same armies on every device.'),
			),
			one(
				'publishing',
				__('Published armies'),
				__('A player who logs in can publish an army for others to discuss and copy.'),
			),
		],
	};
}

/** Settings from elsewhere, with those features as the database has them, or silent on them if it is new. */
export function withCommunityOf(live: Settings | undefined, settings: Settings): Settings {
	const features = { ...settings.features };
	for (const { feature } of communityGroup().switches) {
		if (live && hasFeature(live, feature)) features[feature] = true;
		else delete features[feature];
	}
	return settings.features || Object.keys(features).length ? { ...settings, features } : settings;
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

const ALL_FEATURES = Object.keys(FEATURES) as Feature[];

/** Spells out what is usual, since a preset leaves alone whatever it is silent on. */
export function withDefaults(settings: Settings): Settings {
	const features = Object.fromEntries(ALL_FEATURES.map((one) => [one, hasFeature(settings, one)]));
	return {
		...settings,
		features,
		cardSize: [...cardSize(settings)],
		cardBack: settings.cardBack ?? '',
	};
}

/** As the Settings tab stores them: only the departures from what is usual. */
export function withoutDefaults(settings: Settings): Settings {
	return ALL_FEATURES.reduce(
		(tidied, one) => withFeature(tidied, one, hasFeature(settings, one)),
		withCardSide(
			{ ...settings, cardBack: settings.cardBack || undefined },
			0,
			cardSize(settings)[0],
		),
	);
}

/** The demo gives its art away, which must not pass to real cards unasked. */
export function withoutDemoExtras({ cardBack, backPattern, ...settings }: Settings): Settings {
	return { ...settings, features: { ...settings.features, proxies: false, tabletop: false } };
}
