import { html, nothing } from 'lit';
import { writeFormula } from '../../../core/reference/dice/formula.ts';
import { __, _n } from '../../../core/shared/i18n.ts';
import { addressOf, type Place } from '../../../core/reference/place.ts';
import type { Family } from '../../../core/reference/roll-tables/families.ts';
import type { ReferenceContext, ReferenceView } from '../context.ts';
import { crayon, icon, type Icon } from './drawings.ts';
import { credits } from './frame.ts';
import { listLinks } from './bookmarks.ts';

function tile(place: Place, drawing: Icon, colour: number, name: string, hint: string) {
	return html`<li>
		<a class="tile ${crayon(colour)}" href=${addressOf(place)}>${icon(drawing)}<span><b>${name}</b> <small>${hint}</small></span></a>
	</li>`;
}

const describe = ({ variants }: Family): string =>
	variants.map(({ variant, dice }) => variant ?? writeFormula(dice)).join(' · ');

export function homeView({
	entries,
	families,
	dice,
	lists,
	keeper,
}: ReferenceContext): ReferenceView {
	const { settings, count = 0 } = entries?.catalog.manifest ?? {};
	const range = [...new Set([dice[0], dice.at(-1)])].flatMap((sides) => (sides ? `d${sides}` : []));
	const own = lists.all();
	return {
		title: __('Game master’s sheet'),
		body: html`<ul class="tiles main">
				${settings ? tile({ view: 'browse' }, 'book', 5, settings.title, _n('%s entry', '%s entries', count)) : nothing}
				${tile({ view: 'dice' }, 'die', 0, __('Dice'), range.join(' – '))}
			</ul>
			${
				families.length
					? html`<h3>${__('Tables')}</h3>
						<ul class="tiles">
							${families.map((family, place) => tile({ view: 'table', id: family.id }, 'table', place + 2, family.name, describe(family)))}
						</ul>`
					: nothing
			}
			${own.length ? html`<h3>${__('My lists')}</h3>${listLinks(own)}` : nothing}
			${keeper ? html`<a class="keep-link" href=${addressOf({ view: 'keep' })}>${icon('phone')}${__('Keep on this device')}</a>` : nothing}
			${credits([settings?.credit, ...families.flatMap(({ variants }) => variants.map(({ credit }) => credit))])}`,
	};
}
