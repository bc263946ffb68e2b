import type { Settings } from '../cards/types.ts';
import { findField } from '../cards/values.ts';
import { __ } from '../shared/i18n.ts';
import { decodeFile } from '../intake/encoding.ts';
import { LIMITS } from '../shared/limits.ts';
import { Refusal } from '../shared/refusal.ts';
import { withoutDemoExtras } from './features.ts';
import { cardBackProblem, rangeProblem, rulesProblems } from './problems.ts';
import { shapeFault } from './shape.ts';

const DEFAULTS = {
	title: '',
	costField: null,
	nullLabel: '–',
	budget: null,
	imagePattern: '/images/{name}.jpg',
};

/** The text of a preset file that holds these settings. */
export function writePreset(settings: Settings): string {
	return `${JSON.stringify(portable(settings), null, '\t')}\n`;
}

/** Reads a preset in whatever encoding an editor saved it. */
export async function readPresetFile(file: Blob): Promise<Settings> {
	if (file.size > LIMITS.requestBytes) {
		throw refusal(
			__('This file is not a preset: it is over %s kB.', Math.floor(LIMITS.requestBytes / 1000)),
		);
	}
	return readPreset(decodeFile(new Uint8Array(await file.arrayBuffer())).text);
}

/** Only `format` and `fields` are required. Throws a `Refusal` that names the first fault. */
export function readPreset(text: string): Settings {
	const preset = parse(text.replace(/^\ufeff/, ''));
	if (typeof preset?.format === 'number' && preset.format > 1) {
		throw refusal(__('This preset is from a newer Kingdom Builder. Update the plugin to use it.'));
	}
	if (preset?.format !== 1 || !Array.isArray(preset.fields)) {
		throw refusal(__('This file is not a preset. A preset is JSON with "format": 1 and "fields".'));
	}
	const settings = { ...DEFAULTS, ...preset } as Settings;
	const fault =
		shapeFault(settings) ??
		fieldsFault(settings) ??
		referenceFault(settings) ??
		cardBackProblem(settings.cardBack);
	if (fault) throw refusal(__('This preset cannot be used. %s', fault));
	return portable({ ...settings, title: settings.title.trim() || __('Cards') });
}

/** Without what belongs to one database. The demo's mark would let "Remove the demo" delete real cards. */
function portable({ demo, withdrawn, ...settings }: Settings): Settings {
	return demo ? { ...withoutDemoExtras(settings), imagePattern: DEFAULTS.imagePattern } : settings;
}

function parse(text: string): Partial<Settings> | null {
	try {
		return JSON.parse(text);
	} catch (error) {
		const { message } = error as SyntaxError;
		throw refusal(__('This file is not a preset: it is not valid JSON (%s).', message));
	}
}

function fieldsFault(settings: Settings): string | undefined {
	const keys = new Set(['id']);
	for (const [place, field] of settings.fields.entries()) {
		if (keys.has(field.key)) {
			return __(
				'Field %1$s has the key “%2$s”, which is taken. Give it another.',
				place + 1,
				field.key,
			);
		}
		keys.add(field.key);
		const problem = field.label.trim() ? rangeProblem(field) : __('Give the field a label.');
		if (problem) return __('Field %1$s: %2$s', place + 1, problem);
	}
	if (findField(settings, 'name')?.type !== 'text') {
		return __('It needs a text field with the key “name”.');
	}
}

function referenceFault(settings: Settings): string | undefined {
	const { costField, formats = [] } = settings;
	if (costField !== null && findField(settings, costField)?.type !== 'number') {
		return __('Its “costField” must be the key of a number field, or null.');
	}
	for (const role of ['idField', 'imageField'] as const) {
		if (typeof settings[role] === 'string' && !findField(settings, settings[role])) {
			return __('Its “%s” must be the key of a field, or null.', role);
		}
	}
	if (new Set(formats.map(({ key }) => key)).size < formats.length) {
		return __('Each format needs a key of its own.');
	}
	const [problem] = rulesProblems(settings);
	return problem && __('%1$s: %2$s', problem.where, problem.message);
}

const refusal = (message: string) => new Refusal('bad-preset', message);
