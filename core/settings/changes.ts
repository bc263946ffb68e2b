import { hasFeature } from '../cards/features.ts';
import type { Field, Settings } from '../cards/types.ts';
import { findField } from '../cards/values.ts';
import { __ } from '../shared/i18n.ts';
import { describeRule } from './describe-rule.ts';
import type { Rule } from '../cards/rule-types.ts';
import { imagesOf } from './apply-preset.ts';
import { cardSize } from '../cards/card-size.ts';
import { featureGroups } from './features.ts';
import { typeNames } from './fields.ts';
import { same } from './merge.ts';

/** How two settings differ, one line a change. */
export function describeChanges(from: Settings, to: Settings): string[] {
	return [
		...changed(__('Title'), from.title, to.title),
		...changed(__('Default budget'), showBudget(from.budget), showBudget(to.budget)),
		...fieldChanges(from, to),
		...changed(__('Shown for an empty value'), from.nullLabel, to.nullLabel),
		...formatChanges(from, to),
		...roleChanges(from, to),
		...featureChanges(from, to),
		...changed(__('Card back'), from.cardBack || __('none'), to.cardBack || __('none')),
		...changed(__('Card size'), showSize(from), showSize(to)),
	];
}

function featureChanges(from: Settings, to: Settings): string[] {
	return featureGroups()
		.flatMap(({ switches }) => switches)
		.filter(({ feature }) => hasFeature(from, feature) !== hasFeature(to, feature))
		.map(({ feature, label }) =>
			hasFeature(to, feature) ? __('Switched on: %s', label) : __('Switched off: %s', label),
		);
}

const showSize = (settings: Settings) => __('%1$s × %2$s mm', ...cardSize(settings));

/** The changes to the fields' roles and the rules: those that a change of fields can bring along. */
export function roleChanges(from: Settings, to: Settings): string[] {
	const role = (name: string, key: 'costField' | 'idField') =>
		(from[key] ?? null) === (to[key] ?? null)
			? []
			: changed(name, labelOf(from, from[key]), labelOf(to, to[key]));
	const images = same(imagesOf(from), imagesOf(to))
		? []
		: changed(__('Image address'), showImages(from), showImages(to));
	return [
		...role(__('Cost field'), 'costField'),
		...role(__('Id field'), 'idField'),
		...images,
		...(same(loosely(from.leader ?? []), loosely(to.leader ?? []))
			? []
			: changed(__('Leader'), showLeader(from), showLeader(to))),
		...ruleChanges(from, to),
	];
}

/** A condition on 3 says the same as one on "3", which a change of type makes of it. */
const loosely = (value: unknown): unknown =>
	JSON.parse(JSON.stringify(value, (_, part) => (typeof part === 'number' ? `${part}` : part)));

function changed(name: string, before: string, after: string): string[] {
	/* translators: 1: a setting's name, 2: its old value, 3: its new value. */
	return before === after ? [] : [__('%1$s: %2$s → %3$s', name, before, after)];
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
	const shared = (a: Settings, b: Settings) =>
		a.fields.map(({ key }) => key).filter((key) => findField(b, key));
	return [
		...from.fields
			.filter(({ key }) => !findField(to, key))
			.map(({ label }) => __('Field removed: %s', label)),
		...to.fields.flatMap((field) => {
			const old = findField(from, field.key);
			return old ? oneFieldsChanges(old, field) : __('Field added, empty: %s', field.label);
		}),
		...(same(shared(from, to), shared(to, from)) ? [] : [__('The fields are in a new order.')]),
	];
}

function oneFieldsChanges(old: Field, field: Field): string[] {
	if (same(old, field)) return [];
	// Leaving out the alias that a new label brings.
	const aliases = field.aliases?.filter((one) => one !== old.label || old.aliases?.includes(one));
	const [before, after] = [old, { ...field, aliases }].map(showField);
	const details = Object.keys(before).flatMap((name) => changed(name, before[name], after[name]));
	return [
		...changed(__('Field renamed'), old.label, field.label),
		/* translators: 1: a field's label, 2: a list of its changes. */
		...(details.length ? [__('%1$s (%2$s)', field.label, details.join('; '))] : []),
	];
}

function showField(field: Field): Record<string, string> {
	const yesOrNo = (value?: boolean) => (value ? __('yes') : __('no'));
	return {
		[__('Type')]: typeNames()[field.type],
		[__('Filter')]: yesOrNo(field.filter ?? true),
		[__('Column')]: yesOrNo(field.column),
		[__('Options')]: field.options?.join(', ') || __('none'),
		[__('Range')]: field.range?.join('–') ?? __('none'),
		[__('Separator')]: `“${field.separator ?? ','}”`,
		[__('Case-sensitive')]: yesOrNo(field.caseSensitive),
		[__('Markup')]: field.markup ?? __('none'),
		[__('Other headers')]: field.aliases?.join(', ') || __('none'),
	};
}

function formatChanges(from: Settings, to: Settings): string[] {
	const [before, after] = [from, to].map(({ formats = [] }) => {
		const shown = formats.map(({ key, label, budget, draftedFrom }): [string, string] => {
			const source = formats.find((other) => other.key === draftedFrom);
			return source
				? [key, __('%1$s (%2$s, drafted from %3$s)', label, showBudget(budget), source.label)]
				: [key, `${label} (${showBudget(budget)})`];
		});
		return new Map(shown);
	});
	return [
		...[...before].flatMap(([key, text]) => (after.has(key) ? [] : __('Format removed: %s', text))),
		...[...after].flatMap(([key, text]) => {
			const old = before.get(key);
			return old ? changed(__('Format'), old, text) : __('Format added: %s', text);
		}),
	];
}

function ruleChanges(from: Settings, to: Settings): string[] {
	const only = (a: Settings, b: Settings) => {
		const others = b.rules?.map(loosely) ?? [];
		return a.rules?.filter((rule) => !others.some((other) => same(loosely(rule), other))) ?? [];
	};
	const wording = (rule: Rule) => describeRule({ ...rule, label: undefined }, to);
	const [gone, come] = [only(from, to), only(to, from)];
	const lines = come.map((rule) => {
		const place = gone.findIndex((old) => wording(old) === wording(rule));
		const text = describeRule(rule, to);
		if (place < 0) {
			return rule.off ? __('Rule added, switched off: %s', text) : __('Rule added: %s', text);
		}
		const [old] = gone.splice(place, 1);
		if (!old.off === !rule.off) return __('Rule changed: %s', text);
		return rule.off ? __('Rule switched off: %s', text) : __('Rule switched on: %s', text);
	});
	return [...gone.map((rule) => __('Rule removed: %s', describeRule(rule, from))), ...lines];
}
