import settingsSchema from './settings.schema.json' with { type: 'json' };
import { __ } from '../shared/i18n.ts';

/** The keywords that the server's schema uses. */
interface Schema {
	type: string | string[];
	enum?: unknown[];
	pattern?: string;
	minimum?: number;
	maximum?: number;
	minLength?: number;
	maxLength?: number;
	minItems?: number;
	maxItems?: number;
	items?: Schema;
	required?: string[];
	properties?: Record<string, Schema>;
	additionalProperties?: boolean | Schema;
}

/** The first thing that the server's schema would refuse in some settings, as a sentence. */
export function shapeFault(settings: unknown): string | undefined {
	return faultAt(settings, settingsSchema as Schema, []);
}

type Path = (string | number)[];

function faultAt(value: unknown, schema: Schema, path: Path): string | undefined {
	const types = [schema.type].flat();
	if (!typesOf(value).some((type) => types.includes(type))) {
		return __('%1$s must be of the JSON type %2$s.', placeOf(path), types.join(', '));
	}
	if (schema.enum && !schema.enum.includes(value)) {
		return __('%1$s must be one of these: %2$s.', placeOf(path), schema.enum.join(', '));
	}
	if (typeof value === 'number' && value < (schema.minimum ?? -Infinity)) {
		return __('%1$s must be %2$s or more.', placeOf(path), schema.minimum!);
	}
	if (typeof value === 'number' && value > (schema.maximum ?? Infinity)) {
		return __('%1$s must be %2$s or less.', placeOf(path), schema.maximum!);
	}
	if (typeof value === 'string') return textFault(value, schema, placeOf(path));
	if (Array.isArray(value)) return listFault(value, schema, path);
	if (value && typeof value === 'object') return objectFault(value, schema, path);
}

function textFault(text: string, schema: Schema, place: string): string | undefined {
	const { minLength = 0, maxLength = Infinity, pattern } = schema;
	if (text.length < minLength) return __('%s must not be empty.', place);
	if (text.length > maxLength) return __('%1$s must be at most %2$s characters.', place, maxLength);
	if (pattern && !new RegExp(pattern).test(text)) {
		return __('%s must be a small letter, then only small letters, digits or underscores.', place);
	}
}

function listFault(list: unknown[], schema: Schema, path: Path): string | undefined {
	const { minItems = 0, maxItems = Infinity, items } = schema;
	if (list.length < minItems || list.length > maxItems) {
		return __('%1$s must hold %2$s values.', placeOf(path), minItems || maxItems);
	}
	for (const [index, item] of list.entries()) {
		const fault = items && faultAt(item, items, [...path, index + 1]);
		if (fault) return fault;
	}
}

function objectFault(object: object, schema: Schema, path: Path): string | undefined {
	const { required = [], properties = {}, additionalProperties = true } = schema;
	const missing = required.find((key) => !Object.hasOwn(object, key));
	if (missing) return __('%s is missing. Add it.', placeOf([...path, missing]));
	for (const [key, value] of Object.entries(object)) {
		const inner = Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
		if (!inner) {
			return __('%s is not a setting. Check its spelling, or remove it.', placeOf([...path, key]));
		}
		const fault = inner !== true && faultAt(value, inner, [...path, key]);
		if (fault) return fault;
	}
}

function typesOf(value: unknown): string[] {
	if (value === null) return ['null'];
	if (Array.isArray(value)) return ['array'];
	if (typeof value !== 'number') return [typeof value];
	if (!Number.isFinite(value)) return [];
	return Number.isSafeInteger(value) ? ['integer', 'number'] : ['number'];
}

/** `“fields › 2 › type”`, counting from 1. */
const placeOf = (path: Path) => `“${path.map((step) => String(step).slice(0, 40)).join(' › ')}”`;
