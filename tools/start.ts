import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './build/build.ts';
import { copyPlugin } from './package/files.ts';
import { runTool } from './problem.ts';
import { GALLERY, PLAYER } from './start/community.ts';
import { setUpSite } from './start/first-run.ts';
import { followCheckout } from './start/follow-checkout.ts';
import { onStop } from './start/on-stop.ts';
import { claimDataDir, claimPort } from './start/settings.ts';
import { startEmbedded } from './wordpress/embedded.ts';
import { wordpressSource } from './wordpress/files.ts';
import { LOGIN, type Server } from './wordpress/server.ts';

let server: Server | undefined;
onStop(async () => server?.stop());

await runTool(async () => {
	const port = await claimPort();
	const dataDir = claimDataDir();
	const dir = join(dataDir, 'wordpress');
	const setUpMark = join(dataDir, 'set-up');
	wordpressSource();

	console.log('Building the plugin…');
	await build();
	copyPlugin(dir);

	if (!existsSync(setUpMark) || !existsSync(join(dir, 'wp-content/database'))) {
		console.log('Setting up WordPress with the demo cards…');
		// On a port of its own, so that nobody sees the site half made.
		server = await startEmbedded({ dir });
		await setUpSite(server);
		await server.stop();
		writeFileSync(setUpMark, '');
	}

	console.log('Starting WordPress…');
	await claimPort();
	server = await startEmbedded({ dir, port });
	followCheckout(dir);
	console.log(`
Kingdom Builder is ready at ${server.url}/

  Gallery    ${server.url}/?pagename=${GALLERY}
  GM sheet   ${server.url}/?pagename=game-masters-sheet
  Spellbooks ${server.url}/?pagename=spellbook-35 and ?pagename=spellbook-5e
  Dashboard  ${server.url}/wp-admin/
  Login      ${LOGIN.user} / ${LOGIN.password}
  A player   ${PLAYER} / ${LOGIN.password}
  Data       ${dataDir}

Press Ctrl-C to stop.`);
});
