import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileFromFile } from 'json-schema-to-typescript';
import { format, resolveConfig } from 'prettier';
import { ROOT } from './paths.ts';

const SCHEMA = 'core/settings/settings.schema.json';

export const TYPES_FILE = join(ROOT, 'core/cards/settings.generated.ts');

/** The TypeScript types of the settings, with the schema's descriptions as their comments. */
export async function settingsTypes(): Promise<string> {
	const types = await compileFromFile(join(ROOT, SCHEMA), {
		bannerComment: `// Made from ${SCHEMA} by \`npm run types\`. Edit that, not this.`,
		additionalProperties: false,
		// Only pairs become tuples.
		maxItems: 2,
	});
	const brief = types.replace(/\/\*\*\n\s*\* (.*)[^]*?\*\//g, '/** $1 */');
	return format(brief, { ...(await resolveConfig(TYPES_FILE)), filepath: TYPES_FILE });
}

if (import.meta.main) writeFileSync(TYPES_FILE, await settingsTypes());
