import { html, nothing, render } from 'lit/html.js';
import { lookOf } from '../../core/cards/looks.ts';
import type { Field, Look, Settings, Value } from '../../core/cards/types.ts';
import { marked } from './marked.ts';

export { cardColour } from '../../core/cards/looks.ts';

type Drawings = typeof import('./drawings.ts');

let drawings: Drawings | undefined;

/** Only games that have icons or symbols pay for them. A badge keeps its size while they load. */
function whenLoaded(draw: (loaded: Drawings) => unknown, meanwhile?: unknown): unknown {
	if (drawings) return draw(drawings);
	const place = document.createElement('span');
	render(meanwhile, place);
	import('./drawings.ts').then((loaded) => render(draw((drawings = loaded)), place), String);
	return place;
}

/** An image, an icon on its colour, or a dot. It is silent, and its host adds `lookStyles`. */
export const badge = (look?: Partial<Look>): unknown =>
	look
		? html`<i class="look" .style="--_look:${look.color ?? 'initial'}">${look.image || look.icon ? whenLoaded(({ picture }) => picture(look)) : nothing}</i>`
		: nothing;

/** `withSymbols` for the first bundle. */
export function rowText(text: string | string[], settings: Settings): unknown {
	const typed = typeof text === 'string' ? text : marked(text);
	return settings.symbols
		? whenLoaded(({ withSymbols }) => withSymbols(text, settings), typed)
		: typed;
}

/** A value's words, each item after its badge. Plain text where no item has a look. */
export function withLook(field: Field, value: NonNullable<Value>): unknown {
	const items = Array.isArray(value) ? value : [value];
	const looks = items.map((item) => lookOf(field, item));
	return looks.some(Boolean)
		? items.map((item, at) => [at ? ', ' : '', badge(looks[at]), item])
		: items.join(', ');
}
