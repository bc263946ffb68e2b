import { hasFeature } from '../cards/features.ts';
import type { DerivedField, Field, Format, Rule, Section, Settings } from '../cards/types.ts';
import { copiesIn, findField } from '../cards/values.ts';
import { __ } from '../shared/i18n.ts';
import { describeRule } from '../rules/describe.ts';
import { cardSize } from '../cards/card-size.ts';
import { featureGroups } from './features.ts';
import { describeLook, fieldProperties } from './field-properties.ts';
import { same } from './merge.ts';
import { describePhrase } from './phrases.ts';
import { counterNames, listWords, sectionLabels } from './rule-words.ts';

const ROLES = [
	'costField',
	'idField',
	'imagePattern',
	'backPattern',
	'backField',
	'otherNamesField',
	'typeField',
	'sameCard',
	'unlisted',
	'derived',
	'leader',
	'sections',
	'rules',
] as const;

type Describer = (from: Settings, to: Settings) => string[];

/** What History says of every setting in the schema, in its order. A missing one is a type error. */
function describers(): Record<keyof Settings, Describer> {
	const images = setting(
		__('Image address'),
		({ imagePattern, imageField, imageFolder = '' }) => [imagePattern, imageField, imageFolder],
		showImages,
	);
	const role = (name: string, key: Extract<keyof Settings, `${string}Field`>) =>
		setting(
			name,
			(all) => all[key],
			(all) => labelOf(all, all[key]),
		);
	return {
		format: setting(__('Version of the settings'), ({ format }) => format),
		title: setting(__('Title'), ({ title }) => title),
		budget: setting(__('Default budget'), ({ budget }) => showBudget(budget)),
		fields: fieldChanges,
		nullLabel: setting(__('Shown for an empty value'), ({ nullLabel }) => nullLabel),
		formats: formatChanges,
		costField: role(__('Cost field'), 'costField'),
		idField: role(__('Id field'), 'idField'),
		imagePattern: images,
		imageField: images,
		imageFolder: images,
		leader: setting(__('Leader'), ({ leader }) => leader, showLeader),
		rules: ruleChanges,
		startFormat: setting(
			__('Starting format'),
			({ startFormat }) => startFormat,
			({ formats, startFormat }) =>
				formats?.find(({ key }) => key === startFormat)?.label ?? __('by the default budget'),
		),
		sections: sectionChanges,
		sameCard: setting(
			__('The same card'),
			({ sameCard }) => sameCard,
			(all) => showPlainly(all.sameCard?.map((key) => labelOf(all, key))),
		),
		otherNamesField: role(__('Field of other names'), 'otherNamesField'),
		derived: derivedChanges,
		unlisted: setting(
			__('Cards that are never listed'),
			({ unlisted }) => unlisted,
			(all) => showPlainly(describePhrase(all.unlisted, 'cards', all)),
		),
		counter: setting(__('Counter'), ({ counter = 'cost' }) => counterNames()[counter]),
		listWord: setting(__('Word for a list'), ({ listWord = 'army' }) => listWords()[listWord]),
		backPattern: setting(__('Address of the backs'), ({ backPattern }) => backPattern),
		backField: role(__('Column of the backs'), 'backField'),

		symbols: setting(__('Symbols'), ({ symbols }) =>
			symbols?.map((symbol) => describeLook(`${symbol.token} ${symbol.word}`, symbol)),
		),

		typeField: setting(
			__('Field for the card’s type'),
			({ typeField }) => typeField,
			(all) => findField(all, all.typeField)?.label ?? __('automatic'),
		),
		groupPrintings: setting(__('Printings as one row'), (all) => Boolean(all.groupPrintings)),

		starters: starterChanges,

		features: featureChanges,
		cardBack: setting(__('Card back'), ({ cardBack }) => cardBack),
		cardSize: setting(__('Card size'), (all) => __('%1$s × %2$s mm', ...cardSize(all))),
		purpose: setting(__('Used for'), ({ purpose }) => {
			const uses = { reference: __('Reference entries'), table: __('A roll table') };
			return purpose ? uses[purpose] : __('Cards');
		}),
		credit: setting(__('Credit'), ({ credit }) => credit),
		demo: setting(__('Demo cards'), ({ demo }) => Boolean(demo)),
		rowOrder: rowOrderChanges,
		withdrawn: setting(
			__('Cards deleted on the site'),
			({ withdrawn }) => withdrawn,
			({ withdrawn }) => String(withdrawn?.length ?? 0),
		),
	};
}

/** How two settings differ, one line a change. */
export function describeChanges(from: Settings, to: Settings): string[] {
	return [...new Set(Object.values(describers()))].flatMap((describe) => describe(from, to));
}

/** The changes to the fields' roles and the rules: those that a change of fields can bring along. */
export function roleChanges(from: Settings, to: Settings): string[] {
	const all = describers();
	return ROLES.flatMap((name) => all[name](from, to));
}

/** A row that comes or goes is listed as a card, and moves no other. */
function rowOrderChanges({ rowOrder: from }: Settings, { rowOrder: to }: Settings): string[] {
	const among = (ids: string[] = [], others?: string[]) => {
		const kept = new Set(others ?? ids);
		return String(ids.filter((id) => kept.has(id)));
	};
	return among(from, to) === among(to, from) ? [] : [__('The order of the rows changed')];
}

function setting(
	name: string,
	read: (settings: Settings) => unknown,
	show = (settings: Settings) => showPlainly(read(settings)),
): Describer {
	return (from, to) => (alike(read(from), read(to)) ? [] : [changed(name, show(from), show(to))]);
}

/** Nothing is nothing however it is spelled, and a change of type makes "3" of a condition's 3. */
function alike(a: unknown, b: unknown): boolean {
	const loosely = (value: unknown): unknown =>
		JSON.parse(JSON.stringify([value], (_, part) => (typeof part === 'number' ? `${part}` : part)));
	const isNothing = (value: unknown) => [value].flat().join('') === '';
	return (isNothing(a) && isNothing(b)) || same(loosely(a), loosely(b));
}

/** For values that differ, even where they read the same. */
function changed(name: string, before: string, after: string): string {
	if (before === after) return __('%s: changed', name);
	/* translators: 1: a setting's name, 2: its old value, 3: its new value. */
	return __('%1$s: %2$s → %3$s', name, before, after);
}

function showPlainly(value: unknown): string {
	if (typeof value === 'boolean') return value ? __('yes') : __('no');
	return [value].flat().join(', ') || __('none');
}

/** Whether the items that both lists hold are in another order. */
function isReordered(before: unknown[], after: unknown[]): boolean {
	const shared = (own: unknown[], others: unknown[]) => own.filter((one) => others.includes(one));
	return !same(shared(before, after), shared(after, before));
}

function featureChanges(from: Settings, to: Settings): string[] {
	return featureGroups()
		.flatMap(({ switches }) => switches)
		.filter(({ feature }) => hasFeature(from, feature) !== hasFeature(to, feature))
		.map(({ feature, label }) =>
			hasFeature(to, feature) ? __('Switched on: %s', label) : __('Switched off: %s', label),
		);
}

const showBudget = (budget: number | null) => (budget === null ? __('no limit') : String(budget));

const labelOf = (settings: Settings, key?: string | null) =>
	findField(settings, key)?.label ?? __('none');

function showImages(settings: Settings): string {
	const { imagePattern, imageField, imageFolder = '' } = settings;
	const column = imageField && `${imageFolder}{${imageField}}`;
	return [column, imagePattern].filter(Boolean).join(', ') || __('none');
}

function showLeader(settings: Settings): string {
	const conditions = settings.leader?.map(
		({ field, values }) =>
			`${labelOf(settings, field)} ${values.map((value) => value ?? settings.nullLabel).join(' / ')}`,
	);
	return conditions?.join(', ') || __('none');
}

function fieldChanges(from: Settings, to: Settings): string[] {
	const keys = ({ fields }: Settings) => fields.map(({ key }) => key);
	return [
		...from.fields
			.filter(({ key }) => !findField(to, key))
			.map(({ label }) => __('Field removed: %s', label)),
		...to.fields.flatMap((field) => {
			const old = findField(from, field.key);
			return old ? oneFieldsChanges(old, field) : __('Field added, empty: %s', field.label);
		}),
		...(isReordered(keys(from), keys(to)) ? [__('The fields are in a new order.')] : []),
	];
}

function oneFieldsChanges(old: Field, field: Field): string[] {
	if (same(old, field)) return [];
	// Leaving out the alias that a new label brings.
	const isBrought = (one: string) =>
		one === old.label && one !== field.label && !old.aliases?.includes(one);
	const aliases = field.aliases?.filter((one) => !isBrought(one));
	const details = fieldProperties().flatMap(([name, { label, usual, show = showPlainly }]) => {
		const [before, after] = [old, { ...field, aliases }].map((side) => side[name] ?? usual);
		const shown = (value: unknown) => (value === undefined ? __('none') : show(value));
		return alike(before, after) ? [] : changed(label, shown(before), shown(after));
	});
	return [
		...(old.label === field.label ? [] : [changed(__('Field renamed'), old.label, field.label)]),
		/* translators: 1: a field's label, 2: a list of its changes. */
		...(details.length ? [__('%1$s (%2$s)', field.label, details.join('; '))] : []),
	];
}

function formatChanges({ formats: before = [] }: Settings, { formats: after = [] }: Settings) {
	const show = ({ label, budget, draftedFrom }: Format, formats: Format[]) => {
		const source = formats.find(({ key }) => key === draftedFrom);
		return source
			? __('%1$s (%2$s, drafted from %3$s)', label, showBudget(budget), source.label)
			: `${label} (${showBudget(budget)})`;
	};
	const [oldKeys, keys] = [before, after].map((formats) => formats.map(({ key }) => key));
	return [
		...before
			.filter(({ key }) => !keys.includes(key))
			.map((format) => __('Format removed: %s', show(format, before))),
		...after.flatMap((format) => {
			const [old, text] = [before[oldKeys.indexOf(format.key)], show(format, after)];
			if (!old) return __('Format added: %s', text);
			const isSame = show(old, before) === text && alike(old.draftedFrom, format.draftedFrom);
			return isSame ? [] : changed(__('Format'), show(old, before), text);
		}),
		...(isReordered(oldKeys, keys) ? [__('The formats are in a new order.')] : []),
	];
}

/** What can differ in a keyed item: a name, the value, and how the value reads if not plainly. */
type Detail = [name: string, value: unknown, shown?: unknown];

interface KeyedWording<Item> {
	itemsOf: (settings: Settings) => Item[] | undefined;
	details: (item: Item, settings: Settings) => Detail[];
	added: (label: string) => string;
	removed: (label: string) => string;
	edited: (label: string, details: string) => string;
	reordered: string;
}

function keyedChanges<Item extends { key: string; label: string }>(
	from: Settings,
	to: Settings,
	words: KeyedWording<Item>,
): string[] {
	const [before, after] = [from, to].map((side) => words.itemsOf(side) ?? []);
	const [oldKeys, keys] = [before, after].map((items) => items.map(({ key }) => key));
	const show = ([, value, shown = value]: Detail) => showPlainly(shown);
	return [
		...before.filter(({ key }) => !keys.includes(key)).map(({ label }) => words.removed(label)),
		...after.flatMap((item) => {
			const old = before[oldKeys.indexOf(item.key)];
			if (!old) return words.added(item.label);
			const was = words.details(old, from);
			const details = words
				.details(item, to)
				.flatMap((now, at) =>
					alike(was[at][1], now[1]) ? [] : changed(now[0], show(was[at]), show(now)),
				);
			return details.length ? words.edited(item.label, details.join('; ')) : [];
		}),
		...(isReordered(oldKeys, keys) ? [words.reordered] : []),
	];
}

function sectionChanges(from: Settings, to: Settings): string[] {
	const names = sectionLabels();
	return keyedChanges<Section>(from, to, {
		itemsOf: ({ sections }) => sections,
		details: (one, all) => [
			[names.label, one.label],
			[names.cards, one.cards, describePhrase(one.cards, 'cards', all) || __('any card')],
			[names.least, one.least, describePhrase(one.least, 'bound', all)],
			[names.most, one.most, describePhrase(one.most, 'bound', all)],
			...(['byChoice', 'leads', 'uncounted', 'unseen'] as const).map((name): Detail => [
				names[name],
				Boolean(one[name]),
			]),
			[names.hand, one.hand],
			[names.aliases, one.aliases],
			[
				names.formats,
				one.formats ?? true,
				one.formats?.map((key) => all.formats?.find((format) => format.key === key)?.label) ??
					__('all'),
			],
		],
		added: (label) => __('Section added: %s', label),
		removed: (label) => __('Section removed: %s', label),
		/* translators: 1: a section's label, 2: a list of its changes. */
		edited: (label, details) => __('Section %1$s (%2$s)', label, details),
		reordered: __('The sections are in a new order.'),
	});
}

function starterChanges(from: Settings, to: Settings): string[] {
	return keyedChanges(from, to, {
		itemsOf: ({ starters }) => starters?.map((one) => ({ ...one, key: one.name, label: one.name })),
		details: ({ description, formatKey, entries }, { formats }) => [
			[__('Description'), description],
			[__('Format'), formatKey, formats?.find(({ key }) => key === formatKey)?.label],
			[
				__('Cards'),
				entries.map(({ id, quantity, section }) => `${quantity} ${id} ${section}`),
				copiesIn(entries),
			],
		],
		added: (label) => __('Starter added: %s', label),
		removed: (label) => __('Starter removed: %s', label),
		/* translators: 1: a starter army's name, 2: a list of its changes. */
		edited: (label, details) => __('Starter %1$s (%2$s)', label, details),
		reordered: __('The starters are in a new order.'),
	});
}

function derivedChanges(from: Settings, to: Settings): string[] {
	return keyedChanges<DerivedField>(from, to, {
		itemsOf: ({ derived }) => derived,
		details: (one, all) => [
			[__('Label'), one.label],
			[__('Look in'), one.from, one.from.map((key) => labelOf(all, key))],
			[__('Words'), one.words],
		],
		added: (label) => __('Derived field added: %s', label),
		removed: (label) => __('Derived field removed: %s', label),
		/* translators: 1: a field's label, 2: a list of its changes. */
		edited: (label, details) => __('Derived field %1$s (%2$s)', label, details),
		reordered: __('The derived fields are in a new order.'),
	});
}

function ruleChanges(from: Settings, to: Settings): string[] {
	const { rules: before = [] } = from;
	const gone = [...before];
	const take = (test: (old: Rule) => boolean) =>
		gone.some(test) ? gone.splice(gone.findIndex(test), 1)[0] : undefined;
	const wording = (rule: Rule) => describeRule({ ...rule, label: undefined }, to);
	const kept = to.rules?.map((rule) => take((old) => alike(old, rule))) ?? [];
	const lines = (to.rules ?? []).flatMap((rule, place) => {
		if (kept[place]) return [];
		const old = take((other) => wording(other) === wording(rule));
		const text = describeRule(rule, to);
		const namesake = !old && rule.label && take(({ label }) => label === rule.label);
		if (namesake) {
			const was = describeRule({ ...namesake, label: undefined }, from);
			return changed(__('The rule “%s”', text), was, wording(rule));
		}
		if (!old) {
			return rule.off ? __('Rule added, switched off: %s', text) : __('Rule added: %s', text);
		}
		if (!old.off === !rule.off) return __('Rule changed: %s', text);
		return rule.off ? __('Rule switched off: %s', text) : __('Rule switched on: %s', text);
	});
	return [
		...gone.map((rule) => __('Rule removed: %s', describeRule(rule, from))),
		...lines,
		...(isReordered(before, kept) ? [__('The rules are in a new order.')] : []),
	];
}
