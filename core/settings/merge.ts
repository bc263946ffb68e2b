import type { Field, Rule, Settings } from '../cards/types.ts';
import { findField } from '../cards/values.ts';

type Parts = Record<string, unknown>;

const isObject = (value: unknown): value is Parts => typeof value === 'object' && value !== null;

const keysOf = (...objects: object[]) => [...new Set(objects.flatMap(Object.keys))];

/** Deep equality, in which the order of properties and undefined ones do not count. */
export function same(a: unknown, b: unknown): boolean {
	if (Object.is(a, b)) return true;
	if (!isObject(a) || !isObject(b) || Array.isArray(a) !== Array.isArray(b)) return false;
	return keysOf(a, b).every((key) => same(a[key], b[key]));
}

/** The lists that are merged item by item, and the property that tells their items apart. */
const KNOWN_BY = {
	fields: 'key',
	formats: 'key',
	sections: 'key',
	derived: 'key',
	starters: 'name',
	symbols: 'token',
};

/** Makes in `theirs` the changes that lead from `base` to `mine`. Where both changed one thing, mine wins. */
export function mergeSettings(base: Settings, mine: Settings, theirs: Settings): Settings {
	if (same(base, theirs)) return mine;
	const merged = mergeParts(base, mine, theirs);
	const bothChanged = (key: keyof Settings) =>
		!same(base[key], mine[key]) && !same(base[key], theirs[key]);
	for (const [key, name] of Object.entries(KNOWN_BY) as [keyof typeof KNOWN_BY, string][]) {
		if (!bothChanged(key)) continue;
		Reflect.set(merged, key, mergeKeyed<object>(name, base[key], mine[key], theirs[key]));
	}
	merged.fields = merged.fields.map((field) => withMergedLooks(field, [base, mine, theirs]));
	if (bothChanged('rules')) merged.rules = mergeRules(base.rules, mine.rules, theirs.rules);
	if (bothChanged('features')) {
		merged.features = mergeParts(base.features ?? {}, mine.features ?? {}, theirs.features ?? {});
	}
	return merged;
}

function mergeParts<T extends object>(base: T, mine: T, theirs: T): T {
	const parts = (keysOf(theirs, mine) as (keyof T)[]).map((key) => [
		key,
		same(base[key], mine[key]) ? theirs[key] : mine[key],
	]);
	return Object.fromEntries(parts.filter(([, value]) => value !== undefined));
}

function withMergedLooks(field: Field, sides: Settings[]): Field {
	const [base, mine, theirs] = sides.map((side) => findField(side, field.key)?.looks);
	if (same(base, mine) || same(base, theirs) || field.type === 'text') return field;
	const looks = mergeKeyed('value', base, mine, theirs);
	return { ...field, looks: looks.length ? looks : undefined };
}

/** What either side removed stays removed. The order is theirs unless I changed it. */
function mergeKeyed<T extends object>(
	name: string,
	base: T[] = [],
	mine: T[] = [],
	theirs: T[] = [],
) {
	const keyOf = (item: T): unknown => Reflect.get(item, name);
	const [was, my, their] = [base, mine, theirs].map(
		(list) => new Map(list.map((item) => [keyOf(item), item])),
	);
	const reordered = !same(
		[...was.keys()].filter((key) => my.has(key)),
		[...my.keys()].filter((key) => was.has(key)),
	);
	const order = reordered ? [...mine, ...theirs] : [...theirs, ...mine];
	return [...new Set(order.map(keyOf))].flatMap((key): T | T[] => {
		const [a, b, c] = [was.get(key), my.get(key), their.get(key)];
		if (!a) return (b ?? c)!;
		return b && c ? mergeParts(a, b, c) : [];
	});
}

/** Rules have no keys, so each is known by what it says, and an edited one by its subject or place. */
function mergeRules(base: Rule[] = [], mine: Rule[] = [], theirs: Rule[] = []): Rule[] {
	const [my, their] = [mine, theirs].map((rules) => trace(base, rules));
	const kept = base.flatMap((rule, place) => {
		const [a, b] = [my.heirs[place], their.heirs[place]];
		if (!a || !b) return [];
		return a.type === b.type ? mergeParts(rule, a, b) : same(rule, a) ? b : a;
	});
	const myOwn = my.added.filter((rule) => !their.added.some((other) => same(rule, other)));
	return [...kept, ...their.added, ...myOwn];
}

/** What became of each rule of `base`, and which rules are new. */
function trace(base: Rule[], rules: Rule[]) {
	const added = [...rules];
	const take = (test: (rule: Rule) => boolean) => {
		const place = added.findIndex(test);
		return place < 0 ? undefined : added.splice(place, 1)[0];
	};
	const subject = (rule: Rule) =>
		rule.type === 'measure'
			? [rule.cards, rule.measure, rule.each, rule.when]
			: [rule.type, rule.where, 'field' in rule && rule.field];
	const heirs = base
		.map((old) => take((rule) => same(rule, old)))
		.map((heir, place) => heir ?? take((rule) => same(subject(rule), subject(base[place]))))
		.map(
			(heir, place) =>
				heir ?? take((rule) => rules.length === base.length && rule === rules[place]),
		);
	return { heirs, added };
}
