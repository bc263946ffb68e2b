import { encodePointer, type OutputUnit, validate } from '@cfworker/json-schema';
import type { Settings } from '../cards/types.ts';
import { findField } from '../cards/values.ts';
import { __ } from '../shared/i18n.ts';
import { rangeProblem } from './field-properties.ts';
import { draftProblem, meaningFaults } from './rules-problems.ts';
import { isDangling, type Place, placesIn } from './schema.ts';
import settingsSchema from './settings.schema.json' with { type: 'json' };

/** The first thing that is wrong in settings read from JSON, as a sentence. */
export const settingsFault = (settings: unknown): string | undefined =>
	shapeFault(settings) ?? consistencyFault(settings as Settings);

function shapeFault(settings: unknown): string | undefined {
	const { valid, errors } = validate(settings, settingsSchema as object, '2019-09');
	if (valid) return undefined;
	const pointer = ({ path }: Place) => ['#', ...path.map((step) => encodePointer(`${step}`))];
	const places = new Map(placesIn(settings).map((place) => [pointer(place).join('/'), place]));
	// A rule fails every other kind's schema too, which tells nothing.
	const otherKinds = errors.flatMap(
		({ keywordLocation }) => keywordLocation.match(/.*\/oneOf\/\d+\/(?=properties\/type\/)/) ?? [],
	);
	const sentences = errors
		.filter(({ keywordLocation }) => !otherKinds.some((kind) => keywordLocation.startsWith(kind)))
		.map((error) => explain(error, places.get(error.instanceLocation)!));
	return sentences.find(Boolean) ?? errors.at(-1)!.error;
}

/** Nothing for an error that only says that there is another within. */
function explain({ keyword }: OutputUnit, { value, schema, path }: Place): string | undefined {
	const [place, bound] = [nameOf(path), [schema[keyword]].flat().join(', ')];
	const oneOf = (at: string, choices: string) =>
		__('%1$s must be one of these: %2$s.', at, choices);
	switch (keyword) {
		case 'type':
			return __('%1$s must be of the JSON type %2$s.', place, bound);
		case 'enum':
			return oneOf(place, bound);
		case 'oneOf':
			if (!schema.kinds || !value || typeof value !== 'object' || Array.isArray(value))
				return undefined;
			return oneOf(nameOf([...path, 'type']), schema.kinds.join(', '));
		case 'minimum':
			return __('%1$s must be %2$s or more.', place, bound);
		case 'maximum':
			return __('%1$s must be %2$s or less.', place, bound);
		case 'minLength':
			return __('%s must not be empty.', place);
		case 'maxLength':
			return __('%1$s must be at most %2$s characters.', place, bound);
		case 'minItems':
		case 'maxItems':
			if (!schema.minItems) return __('%1$s must hold at most %2$s values.', place, bound);
			return __('%1$s must hold %2$s values.', place, bound);
		case 'pattern':
			if (schema.format === 'color') return __('%s must be a colour such as #2266cc.', place);
			return schema.format === 'key'
				? __('%s must be a small letter, then only small letters, digits or underscores.', place)
				: __('%s is not a web address. Start it with https://, http:// or /.', place);
		case 'required': {
			const missing = schema.required?.find((key) => !Object.hasOwn(value as object, key));
			return missing && __('%s is missing. Add it.', nameOf([...path, missing]));
		}
		case 'false':
			return __('%s is not a setting. Check its spelling, or remove it.', place);
	}
}

/** `“fields › 2 › type”`, counting from 1. */
function nameOf(path: Place['path']): string {
	const steps = path.map((step) => (typeof step === 'number' ? step + 1 : step.slice(0, 40)));
	return `“${steps.join(' › ')}”`;
}

/** What is wrong in settings of the right shape. The server refuses all but a phrase's faults. */
export const consistencyFault = (settings: Settings): string | undefined =>
	fieldsFault(settings) ??
	keysFault(settings) ??
	referenceFault(settings) ??
	formatsFault(settings);

function fieldsFault(settings: Settings): string | undefined {
	const keys = new Set(['id']);
	for (const [place, { key, range }] of settings.fields.entries()) {
		if (keys.has(key)) {
			return __('Field %1$s has the key “%2$s”, which is taken. Give it another.', place + 1, key);
		}
		keys.add(key);
		if (range && range[0] > range[1])
			return __('Field %1$s: %2$s', place + 1, rangeProblem(range)!);
	}
	if (findField(settings, 'name')?.type !== 'text') {
		return __('It needs a text field with the key “name”.');
	}
}

/** A rule names a derived field as it does any other, so they share their keys. */
function keysFault({ fields, derived = [], sections = [] }: Settings): string | undefined {
	const repeated = (name: string, all: { key: string }[], taken: Set<string>) => {
		const place = all.findIndex(({ key }) => taken.size === taken.add(key).size);
		if (place < 0) return undefined;
		return __(
			'%1$s has the key “%2$s”, which is taken. Give it another.',
			nameOf([name, place]),
			all[place].key,
		);
	};
	return (
		repeated('derived', derived, new Set(['id', ...fields.map(({ key }) => key)])) ??
		repeated('sections', sections, new Set())
	);
}

function referenceFault(settings: Settings): string | undefined {
	const dangling = placesIn(settings).find((place) => isDangling(place, settings));
	if (!dangling) {
		const [fault] = meaningFaults(settings);
		return fault && __('%1$s: %2$s', nameOf(fault.path), fault.message);
	}
	const words = [nameOf(dangling.path), String(dangling.value).slice(0, 40)];
	switch (dangling.schema.keyOf) {
		case 'numberField':
			return __('%1$s is “%2$s”, but no number field has that key. Choose another.', ...words);
		case 'format':
			return __('%1$s is “%2$s”, but no format has that key. Choose another.', ...words);
		default:
			return __('%1$s is “%2$s”, but no field has that key. Choose another.', ...words);
	}
}

function formatsFault({ formats = [] }: Settings): string | undefined {
	if (new Set(formats.map(({ key }) => key)).size < formats.length) {
		return __('Each format needs a key of its own.');
	}
	for (const [place, format] of formats.entries()) {
		const problem = draftProblem(format, formats);
		if (problem) return __('%1$s: %2$s', __('Format %s', place + 1), problem);
	}
}
