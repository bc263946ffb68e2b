import { supplyOn } from '../shared/view/start.ts';
import { loadFont } from './view/font.ts';
import { supplySheet } from './view/supply.ts';

/** As a chunk, since it needs the shared libraries from the start. */
const loadSheet = () => import('../../web-components/reference/reference.ts');

/** Until it is here there is nothing to press, so it tries again by itself. */
function start(): void {
	loadSheet()
		.catch(loadSheet)
		.catch(() => window.addEventListener('online', start, { once: true }));
}

void supplyOn('kb-reference-connect', supplySheet, () => {
	loadFont();
	start();
});
