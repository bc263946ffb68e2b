import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll, vi } from 'vitest';
import { hasNative } from '../support/site.ts';

/** Keeps intl from this file's native site. False where it is compiled in, as it is in PHP-WASM. */
export function leaveOutIntl() {
	if (!hasNative || process.env.KB_SITE === 'embedded') return false;
	const php = (code) => execFileSync('php', ['-r', code], { encoding: 'utf8' });
	const folder = mkdtempSync(join(tmpdir(), 'kb-ini-'));
	afterAll(() => rmSync(folder, { recursive: true }));
	for (const file of php('echo php_ini_scanned_files();').match(/[^,\n]+/g) ?? []) {
		if (!basename(file).includes('intl')) copyFileSync(file, join(folder, basename(file)));
	}
	vi.stubEnv('PHP_INI_SCAN_DIR', folder);
	return php('echo extension_loaded( "intl" );') === '';
}
