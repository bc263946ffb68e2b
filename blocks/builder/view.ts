import { supplyOn } from '../shared/view/start.ts';
import { supplyCards } from '../shared/view/supply.ts';

void supplyOn(
	'kb-connect',
	supplyCards,
	() => import(/* webpackMode: "eager" */ '../../web-components/builder/builder.ts'),
);
