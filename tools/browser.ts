import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from './paths.ts';
import { Problem } from './problem.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const SHELLS = ['chromium-headless-shell', 'chrome-headless-shell'];

const USUAL_PLACES = [
	'/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
	'/Applications/Chromium.app/Contents/MacOS/Chromium',
	'/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
	...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA']
		.flatMap((name) => process.env[name] ?? [])
		.flatMap((folder) => [
			join(folder, 'Google/Chrome/Application/chrome.exe'),
			join(folder, 'Microsoft/Edge/Application/msedge.exe'),
		]),
];

const ADVICE = `Install Chromium or Chrome:
  Debian:   sudo apt-get install chromium
  Ubuntu:   sudo snap install chromium
  Fedora:   sudo dnf install chromium
  macOS:    brew install --cask google-chrome
  Windows:  winget install Google.Chrome
or set CHROME_PATH to the program, if you have it somewhere else.`;

/** Flags that keep a test browser on this machine. */
export const BROWSER_FLAGS = [
	'--disable-background-networking',
	'--disable-component-update',
	'--disable-sync',
	'--disable-quic',
	'--no-first-run',
	'--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
	// Chromium will not start its sandbox as root.
	...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

/**
 * The headless shell where there is one. The whole browser draws a toolbar for every window, even
 * unseen, which costs a second of CPU each time. The shell loads no extensions.
 */
export function findLightBrowser(): string {
	const shell = !process.env.CHROME_PATH && findProgram(SHELLS);
	return shell || findBrowser();
}

/** The path of Chromium or Chrome. Without one, throws advice on what to install. */
export function findBrowser(): string {
	const chosen = process.env.CHROME_PATH;
	if (chosen && existsSync(chosen)) return chosen;
	if (chosen) throw new Problem(`CHROME_PATH is ${chosen}, which does not exist. ${ADVICE}`);
	const found = findProgram(NAMES) ?? USUAL_PLACES.find((path) => existsSync(path));
	if (found) return found;
	throw new Problem(`The browser tests found no browser. ${ADVICE}`);
}
