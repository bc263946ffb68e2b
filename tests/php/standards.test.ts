import { exec } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { findProgram, ROOT } from '../../tools/paths.ts';

// As root, Composer would otherwise leave out the plugin that registers the WordPress standard.
const env = { ...process.env, COMPOSER_ALLOW_SUPERUSER: '1' };

/** Resolves to what Composer printed, if it failed. */
const faultsOf = (command) =>
	new Promise((resolve) =>
		exec(`composer --no-interaction ${command}`, { cwd: ROOT, env }, (error, stdout, stderr) =>
			resolve(error ? stdout + stderr : ''),
		),
	);

describe.skipIf(!findProgram(['composer']))('the PHP', () => {
	beforeAll(async () => {
		if (!existsSync(join(ROOT, 'vendor/bin/phpstan'))) expect(await faultsOf('install')).toBe('');
	});

	it('meets the WordPress standard', async () => expect(await faultsOf('lint')).toBe(''));
	it('gives translators a note and every placeholder for the scripts’ text too', async () =>
		expect(await faultsOf('lint -- --sniffs=WordPress.WP.I18n build/strings')).toBe(''));
	it('passes PHPStan at level 8', async () => expect(await faultsOf('analyse')).toBe(''));
});
