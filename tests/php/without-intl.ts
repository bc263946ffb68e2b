import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll } from 'vitest';
import { hasNative } from '../support/site.ts';

/** The variables that keep intl from a native site. None where it is compiled in, as it is in PHP-WASM. */
export function withoutIntl() {
	if (!hasNative || process.env.KB_SITE === 'embedded') return undefined;
	const php = (code, env) =>
		execFileSync('php', ['-r', code], { encoding: 'utf8', env: { ...process.env, ...env } });
	const folder = mkdtempSync(join(tmpdir(), 'kb-ini-'));
	afterAll(() => rmSync(folder, { recursive: true }));
	for (const file of php('echo php_ini_scanned_files();').match(/[^,\n]+/g) ?? []) {
		if (!basename(file).includes('intl')) copyFileSync(file, join(folder, basename(file)));
	}
	const env = { PHP_INI_SCAN_DIR: folder };
	return php('echo extension_loaded( "intl" );', env) ? undefined : env;
}
