import { existsSync } from 'node:fs';
import type { Field, Settings } from '../core/cards/types.ts';
import { __ } from '../core/i18n.ts';
import { Refusal } from '../core/refusal.ts';
import { PRESETS } from '../presets/index.ts';
import { UsageError } from './arguments.ts';
import { readText, resolvePath } from './files.ts';

const DEFAULTS = { title: '', costField: null, nullLabel: '–', budget: null, imagePattern: '' };
const FIELD_TYPES = ['text', 'number', 'choice', 'list'];

/** A shipped preset by its name, or a preset file by its path. */
export async function loadPreset(name: string): Promise<Settings> {
	if (Object.hasOwn(PRESETS, name)) return PRESETS[name];
	if (!/[./\\]/.test(name) && !existsSync(resolvePath(name))) {
		const names = Object.keys(PRESETS).join(', ');
		throw new UsageError(
			__('There is no preset “%1$s”. Use one of these, or a file’s path: %2$s.', name, names),
		);
	}
	const refuse = (cause: string): Refusal =>
		new Refusal('bad-preset', __('“%1$s” is not a preset. %2$s', name, cause));

	const text = await readText(name);
	let settings: Settings;
	try {
		settings = { ...DEFAULTS, ...JSON.parse(text) };
	} catch (error) {
		throw refuse(__('It is not valid JSON: %s', (error as Error).message));
	}
	const fault = findFault(settings);
	if (fault) throw refuse(fault);
	return settings;
}

function findFault({ format, fields, costField, nullLabel }: Settings): string | undefined {
	if (format !== 1) return __('Its “format” must be 1.');
	if (!Array.isArray(fields)) return __('Its “fields” must be a list.');
	const bad = fields.findIndex((field) => !isField(field));
	if (bad >= 0) {
		return __(
			'Field %1$s needs a lower-case “key” other than “id”, a “label” and a “type” (%2$s); its “aliases” and “options” must be lists of texts.',
			bad + 1,
			FIELD_TYPES.join(', '),
		);
	}
	const types = new Map(fields.map(({ key, type }) => [key, type]));
	if (types.size < fields.length) return __('Each field needs a key of its own.');
	if (!types.has('name')) return __('One field must have the key “name”.');
	if (costField !== null && types.get(costField) !== 'number') {
		return __('Its “costField” must be the key of a number field, or null.');
	}
	return isText(nullLabel) ? undefined : __('Its “nullLabel” must be a text.');
}

const isText = (value: unknown): value is string => typeof value === 'string';

function isField(field: Partial<Field> | null): boolean {
	const { key, label, type = '', separator = ',', aliases = [], options = [] } = field ?? {};
	return (
		isText(key) &&
		/^(?!id$)[a-z][a-z0-9_]*$/.test(key) &&
		FIELD_TYPES.includes(type) &&
		[[label, separator], aliases, options].every(
			(list) => Array.isArray(list) && list.every(isText),
		)
	);
}
