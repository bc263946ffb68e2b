import type { Settings } from '../cards/types.ts';
import { __ } from '../shared/i18n.ts';
import { decodeFile } from '../intake/encoding.ts';
import { LIMITS } from '../shared/limits.ts';
import { Refusal } from '../shared/refusal.ts';
import { withCommunityOf, withDefaults, withoutDemoExtras } from './features.ts';
import { pinFault, withinPinLimit } from './pin-limit.ts';
import { settingsFault } from './validate.ts';

const DEFAULTS = {
	title: '',
	costField: null,
	nullLabel: '–',
	budget: null,
	imagePattern: '/images/{name}.jpg',
};

/** The text of a preset file that holds these settings. */
export function writePreset(settings: Settings): string {
	// Two owners who pin at once can pass the limit.
	const fields = withinPinLimit(settings.fields);
	return `${JSON.stringify(portable(withDefaults({ ...settings, fields })), null, '\t')}\n`;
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
	const fault = settingsFault(settings) ?? pinFault(settings.fields);
	if (fault) throw refusal(__('This preset cannot be used. %s', fault));
	return portable({ ...settings, title: settings.title.trim() || __('Cards') });
}

/** Without what belongs to one database. The demo's mark would let "Remove the demo" delete real cards. */
function portable({ demo, withdrawn, rowOrder, starters, ...rest }: Settings): Settings {
	const settings = withCommunityOf(undefined, rest);
	return demo ? { ...withoutDemoExtras(settings), imagePattern: DEFAULTS.imagePattern } : settings;
}

function parse(text: string): Partial<Settings> | null {
	try {
		return JSON.parse(text, storable);
	} catch (error) {
		const { message } = error as SyntaxError;
		throw refusal(__('This file is not a preset: it is not valid JSON (%s).', message));
	}
}

/** JavaScript reads `1e999` and half of a surrogate pair, but the server could store neither. */
function storable(key: string, value: unknown): unknown {
	const isBroken = [key, value].some((part) => typeof part === 'string' && /\p{Cs}/u.test(part));
	if (!isBroken && value !== Infinity && value !== -Infinity) return value;
	throw new SyntaxError(__('“%s” holds a number that is too large, or a broken character', key));
}

const refusal = (message: string) => new Refusal('bad-preset', message);
