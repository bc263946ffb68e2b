import type { KbReference } from '../../../web-components/reference/reference.ts';
import { keepFullWidth } from '../../shared/view/full-width.ts';
import { loadFont } from './font.ts';
import { supplySheet } from './supply.ts';

const supplied = new WeakSet<Element>();

loadFont();

document.addEventListener('kb-reference-connect', ({ target }) => {
	const sheet = target as KbReference;
	if (supplied.has(sheet)) return;
	supplied.add(sheet);
	if (!sheet.hasAttribute('preview')) keepFullWidth(sheet.parentElement);
	void supplySheet(sheet);
});
