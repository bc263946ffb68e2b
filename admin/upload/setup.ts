import type { Rule, Settings } from '../../core/cards/types.ts';
import { findField } from '../../core/cards/values.ts';
import type { Summary } from '../../core/publish/index.ts';
import type { Contents } from '../../core/revise/index.ts';
import { withoutDefaults } from '../../core/settings/features.ts';
import { __ } from '../../core/shared/i18n.ts';
import { INFERRED, type Preset, SPELLS } from './recognize.ts';

/** What the owner says of a new database, since its file cannot. A number is NaN if mistyped. */
export interface Setup {
	limit: 'budget' | 'size' | 'none';
	/** Absent until the owner chooses one. */
	costField?: string;
	budget: number | null;
	least: number | null;
	most: number | null;
	sharesImages: boolean;
}

export const NO_SETUP: Setup = {
	limit: 'none',
	budget: null,
	least: null,
	most: null,
	sharesImages: false,
};

/** The column that a budget would count: the owner's choice, or else the reader's. */
export function costFieldOf({ costField }: Setup, settings: Settings): string | null {
	return findField(settings, costField)?.type === 'number' ? costField! : settings.costField;
}

/** What must be corrected, by the control that it belongs to. */
export function setupProblems(setup: Setup, settings: Settings) {
	const { limit, budget, least, most } = setup;
	const problems: Partial<Record<keyof Setup, string>> = {};
	if (limit === 'budget') {
		if (!costFieldOf(setup, settings))
			problems.costField = __('Choose the column that holds the cost.');
		if (!(budget! > 0)) problems.budget = __('Enter a budget above 0.');
	}
	if (limit === 'size') {
		for (const end of ['least', 'most'] as const) {
			const isCount = setup[end] === null || (Number.isInteger(setup[end]) && setup[end] > 0);
			if (!isCount) problems[end] = __('Enter a whole number of 1 or more.');
		}
		if (least === null && most === null)
			problems.least = __('Enter the fewest cards, the most, or both.');
		if (most && least! > most) problems.most = __('The most cards cannot be below the fewest.');
	}
	return problems;
}

function withLimit(settings: Settings, setup: Setup): Settings {
	const { limit, budget, least, most } = setup;
	if (limit === 'budget') return { ...settings, costField: costFieldOf(setup, settings), budget };
	const size: Rule = { type: 'measure', least: least?.toString(), most: most?.toString() };
	return { ...settings, budget: null, counter: 'size', ...(limit === 'size' && { rules: [size] }) };
}

/** The settings' image addresses that another game uses too, so that namesakes would share their art. */
export function sharedImages({ settings, cards }: Contents, databases: Summary[]) {
	const { imageField } = settings;
	const usesFolder =
		imageField && cards.some((card) => !/^$|^(https?:\/)?\//i.test(String(card[imageField] ?? '')));
	const keys = usesFolder
		? (['imagePattern', 'backPattern', 'imageFolder'] as const)
		: (['imagePattern', 'backPattern'] as const);
	return keys.flatMap((key) => {
		const address = settings[key];
		const twin = databases.find(({ settings: other }) => !other.purpose && other[key] === address);
		return address && twin ? { key, address, title: twin.settings.title } : [];
	});
}

/** The settings of a new database. */
export function setUp(
	contents: Contents,
	{ choice }: Preset,
	setup: Setup,
	databases: Summary[],
): Settings {
	const settings = withoutDefaults(contents.settings);
	if (choice === SPELLS)
		return { ...settings, purpose: 'reference', costField: null, imagePattern: '' };
	if (!setup.sharesImages)
		for (const { key } of sharedImages(contents, databases)) settings[key] = '';
	return choice === INFERRED ? withLimit(settings, setup) : settings;
}
