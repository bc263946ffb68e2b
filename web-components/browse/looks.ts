import { html, nothing, render } from 'lit/html.js';
import { lookOf } from '../../core/cards/looks.ts';
import type { Field, Look, Value } from '../../core/cards/types.ts';

export { cardColour } from '../../core/cards/looks.ts';

/** A value's look, or a symbol. */
export type Drawn = Omit<Look, 'value'>;

let icons: typeof import('./badge-icon.ts') | undefined;

/** Only games that have icons pay for them. */
export const loadIcons = async (): Promise<unknown> => (icons ??= await import('./badge-icon.ts'));

/** The badge keeps its size while its icon is on the way. */
function drawIcon(look: Drawn): unknown {
	if (icons) return icons.badgeIcon(look);
	const place = document.createElement('span');
	loadIcons().then(() => render(drawIcon(look), place), String);
	return place;
}

const hideIfBroken = ({ target, type }: Event): unknown =>
	((target as Element).parentElement!.hidden = type === 'error');

/** An image, an icon on its colour, or a dot. It is silent, and its host adds `lookStyles`. */
export function badge(look?: Drawn): unknown {
	if (!look) return nothing;
	const paint = look.color ? `--_look:${look.color}` : '';
	return look.image
		? html`<i class="look" .style=${paint}><img alt="" src=${look.image} @load=${hideIfBroken} @error=${hideIfBroken} /></i>`
		: html`<i class="look" .style=${paint}>${look.icon ? drawIcon(look) : nothing}</i>`;
}

/** A value's words, each item after its badge. Plain text where no item has a look. */
export function withLook(field: Field, value: NonNullable<Value>): unknown {
	const items = [value].flat();
	const looks = items.map((item) => lookOf(field, item));
	return looks.some(Boolean)
		? items.map((item, at) => [at ? ', ' : '', badge(looks[at]), item])
		: items.join(', ');
}
