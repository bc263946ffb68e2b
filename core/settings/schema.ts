import type { Rule, Settings } from '../cards/types.ts';
import { ruleFields } from '../rules/fields.ts';
import type { Language } from '../rules/parse.ts';
import settingsSchema from './settings.schema.json' with { type: 'json' };

/** The keywords that say what is within a value, and the plugin's own three. */
export interface Schema {
	$ref?: string;
	oneOf?: Schema[];
	properties?: Record<string, Schema>;
	items?: Schema;
	required?: string[];
	enum?: unknown[];
	keyOf?: 'field' | 'numberField' | 'ruleField' | 'format';
	needsLeader?: boolean;
	language?: Language;
	/** Set for a value that is of none of the kinds in a `oneOf`: their names. */
	kinds?: unknown[];
	[keyword: string]: unknown;
}

/** A value somewhere in the settings, with the schema that it is held to. */
export interface Place {
	value: unknown;
	schema: Schema;
	path: (string | number)[];
	/** The object or list that holds it. */
	holder?: object;
}

const DEFINITIONS = settingsSchema.$defs as unknown as Record<string, Schema>;

/** Follows a `$ref`, and takes from a `oneOf` the kind that the value's `type` names. */
function resolve(schema: Schema, value: unknown): Schema {
	const { oneOf, ...own } = schema.$ref ? DEFINITIONS[schema.$ref.split('/').at(-1)!] : schema;
	if (!oneOf) return own;
	const namesOf = (kind: Schema) => kind.properties!.type.enum!;
	const kind = oneOf.find((one) => namesOf(one).includes((value as Rule | null)?.type));
	if (!kind) return { ...own, kinds: oneOf.flatMap(namesOf) };
	const required = kind.required;
	return { ...own, ...kind, required, properties: { ...own.properties, ...kind.properties } };
}

function walk(place: Place): Place[] {
	const { value, path } = place;
	const schema = resolve(place.schema, value);
	const holder = (schema.items || schema.properties) && typeof value === 'object' && value;
	const within = Object.entries(holder || {}).flatMap(([key, inner]) =>
		walk({
			value: inner,
			schema: schema.items ?? schema.properties![key] ?? {},
			path: [...path, Array.isArray(holder) ? Number(key) : key],
			holder: holder as object,
		}),
	);
	return [{ ...place, schema }, ...within];
}

/** The settings and all within them, whether or not they are valid. */
export const placesIn = (settings: unknown): Place[] =>
	walk({ value: settings, schema: settingsSchema as unknown as Schema, path: [] });

/** Every place that names a field. */
export const fieldReferences = (settings: Settings) =>
	placesIn(settings).filter(
		(place): place is Place & { value: string } =>
			typeof place.value === 'string' && !!place.schema.keyOf && place.schema.keyOf !== 'format',
	);

/** The keys that a place with this `keyOf` may hold. */
function keysFor(keyOf: NonNullable<Schema['keyOf']>, settings: Settings): string[] {
	const { fields, formats = [] } = settings;
	const named = {
		field: () => fields,
		numberField: () => fields.filter(({ type }) => type === 'number'),
		ruleField: () => ruleFields(settings),
		format: () => formats,
	};
	return named[keyOf]().map(({ key }) => key);
}

/** Whether a place holds a key that names nothing. */
export const isDangling = ({ value, schema: { keyOf } }: Place, settings: Settings): boolean =>
	!!keyOf && typeof value === 'string' && !keysFor(keyOf, settings).includes(value);

/** A copy with another value in one place. It shares all the rest. */
export function withValue<Whole>(
	whole: Whole,
	[step, ...rest]: Place['path'],
	value: unknown,
): Whole {
	if (step === undefined) return value as Whole;
	const inner = withValue(Reflect.get(whole as object, step), rest, value);
	const copy = (Array.isArray(whole) ? [...whole] : { ...whole }) as object;
	return Object.assign(copy, { [step]: inner }) as Whole;
}
