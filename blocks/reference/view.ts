import { supplyOn } from '../shared/view/start.ts';
import { loadFont } from './view/font.ts';
import { supplySheet } from './view/supply.ts';

void supplyOn('kb-reference-connect', supplySheet).then(() => {
	loadFont();
	// As a chunk, since it needs the shared libraries from the start.
	return import('../../web-components/reference/reference.ts');
});
