import { existsSync } from 'node:fs';
import type { Settings } from '../core/cards/types.ts';
import { __ } from '../core/shared/i18n.ts';
import { readPreset } from '../core/settings/index.ts';
import { PRESETS } from '../presets/index.ts';
import { UsageError } from './arguments.ts';
import { readText, resolvePath } from './files.ts';

/** A shipped preset by its name, or a preset file by its path. */
export async function loadPreset(name: string): Promise<Settings> {
	if (Object.hasOwn(PRESETS, name)) return PRESETS[name];
	if (!/[./\\]/.test(name) && !existsSync(resolvePath(name))) {
		const names = Object.keys(PRESETS).join(', ');
		throw new UsageError(
			__('There is no preset “%1$s”. Use one of these, or a file’s path: %2$s.', name, names),
		);
	}
	return readPreset(await readText(name));
}
