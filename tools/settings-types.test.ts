import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { settingsTypes, TYPES_FILE } from './settings-types.ts';

it('has types that are as new as the schema', async () => {
	const stale = 'The schema has changed. Run `npm run types`.';
	expect(readFileSync(TYPES_FILE, 'utf8'), stale).toBe(await settingsTypes());
});
