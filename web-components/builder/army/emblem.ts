import { html } from 'lit';
import { lookOf } from '../../../core/cards/looks.ts';
import type { Card, Settings } from '../../../core/cards/types.ts';
import { badge } from '../../browse/looks.ts';

/** The icon of the last value that has one, which in most games is the faction. */
export function emblem(card: Card, { fields }: Settings): unknown {
	const look = fields
		.flatMap((field) =>
			field.looks ? [card[field.key]].flat().map((one) => lookOf(field, one)) : [],
		)
		.findLast((one) => one?.icon ?? one?.image);
	return (
		look &&
		html`<span class="emblem" role="img" title=${look.value} aria-label=${look.value}>${badge(look)}</span>`
	);
}
