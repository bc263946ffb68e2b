import type { Field, Settings } from '../cards/types.ts';
import { __ } from '../i18n.ts';
import { Refusal } from '../refusal.ts';

const TYPES = ['text', 'number', 'choice', 'list'];

const isTexts = (value: unknown) =>
	value === undefined || (Array.isArray(value) && value.every((item) => typeof item === 'string'));

/** Checks what reading a sheet relies on. The server checks the rest when it is published. */
export function readPreset(text: string): Settings {
	const preset = parse(text);
	if (typeof preset?.format === 'number' && preset.format > 1) {
		throw refusal(__('This preset is from a newer Kingdom Builder. Update the plugin to use it.'));
	}
	if (preset?.format !== 1 || !Array.isArray(preset.fields)) {
		throw refusal(__('This file is not a preset. A preset is JSON with "format": 1 and "fields".'));
	}
	const { fields, costField = null } = preset;
	const broken = fields.findIndex((field, place) => !isField(field, fields.slice(0, place)));
	if (broken >= 0) {
		throw refusal(
			__(
				'Field %1$s of the preset needs a lower-case key of its own, a label, a type (%2$s), and only text in its aliases and options.',
				broken + 1,
				TYPES.join(', '),
			),
		);
	}
	if (!fields.some(({ key }) => key === 'name')) {
		throw refusal(__('The preset needs a field whose key is “name”.'));
	}
	if (costField !== null && fields.find(({ key }) => key === costField)?.type !== 'number') {
		throw refusal(__('The preset’s costField must be the key of a number field, or null.'));
	}
	const defaults = { nullLabel: '–', budget: null, imagePattern: '/images/{name}.jpg' };
	const title = (typeof preset.title === 'string' && preset.title.trim()) || __('Cards');
	const settings: Settings = { ...defaults, ...preset, format: 1, title, fields, costField };
	if (typeof settings.nullLabel !== 'string') {
		throw refusal(__('The preset’s nullLabel must be text, such as "N".'));
	}
	// The mark would let "Remove the demo" delete the owner's cards.
	delete settings.demo;
	return settings;
}

function parse(text: string): Partial<Settings> | null {
	try {
		return JSON.parse(text);
	} catch (error) {
		const { message } = error as SyntaxError;
		throw refusal(__('This file is not a preset: it is not valid JSON in UTF-8 (%s).', message));
	}
}

function isField(field: Field | null, earlier: Field[]): boolean {
	return (
		typeof field?.key === 'string' &&
		/^(?!id$)[a-z][a-z0-9_]*$/.test(field.key) &&
		!earlier.some(({ key }) => key === field.key) &&
		typeof field.label === 'string' &&
		TYPES.includes(field.type) &&
		isTexts(field.aliases) &&
		isTexts(field.options)
	);
}

const refusal = (message: string) => new Refusal('bad-preset', message);
