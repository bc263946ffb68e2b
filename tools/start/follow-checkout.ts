import { statSync } from 'node:fs';
import { join } from 'node:path';
import { copyPlugin, pluginFiles } from '../package/files.ts';
import { ROOT } from '../paths.ts';

const INTERVAL_MS = 1000;

/** Copies the plugin into the site again after a build or a change to its PHP. */
export function followCheckout(siteDir: string): void {
	let copied = fingerprint();
	setInterval(() => {
		const current = fingerprint();
		if (current === copied) return;
		try {
			copyPlugin(siteDir);
			copied = current;
			console.log('The plugin changed, and the site now has the new files.');
		} catch (error) {
			// A build was removing a file as we copied it. The next round copies again.
			if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
		}
	}, INTERVAL_MS).unref();
}

function fingerprint(): string {
	return pluginFiles()
		.map((path) => `${path} ${statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs}`)
		.join();
}
