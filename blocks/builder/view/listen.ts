import type { KbBuilder } from '../../../web-components/builder/builder.ts';
import { keepFullWidth } from '../../shared/view/full-width.ts';
import { supplyCards } from '../../shared/view/supply.ts';

const supplied = new WeakSet<Element>();

document.addEventListener('kb-connect', ({ target }) => {
	const builder = target as KbBuilder;
	if (supplied.has(builder)) return;
	supplied.add(builder);
	if (!builder.hasAttribute('preview')) keepFullWidth(builder.parentElement);
	void supplyCards(builder);
});
