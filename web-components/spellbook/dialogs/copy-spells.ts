import { html, nothing } from 'lit';
import { __ } from '../../../core/shared/i18n.ts';
import type { Action } from '../../../core/spellbook/act.ts';
import { countsPages, defaultBookOf, figuresOf } from '../../../core/spellbook/books.ts';
import type { Spell } from '../../../core/spellbook/spells.ts';
import { describeCost } from '../../../core/spellbook/words.ts';
import { button, fieldsFor, form, toggled } from '../controls.ts';
import { refusals } from '../notice.ts';
import type { SpellbookSession, DialogContent } from '../session.ts';
import { bookDialog } from './book.ts';

/** Shows what copying spells into one's own book takes, before it is done. */
export function copyDialog(
	session: SpellbookSession,
	classKey: string,
	offered: Spell[],
	into?: string,
): DialogContent {
	const { rules } = session;
	const field = fieldsFor(session);
	let spells = offered;
	let book = into ?? defaultBookOf(session.character!)?.id;
	const action = (): Action => ({ type: 'learn', classKey, spells, book });
	const shown = session.view.bookId;
	const newBook = (): void =>
		session.open(
			bookDialog(session, { own: true }, (id) =>
				session.show({ bookId: shown, dialog: copyDialog(session, classKey, offered, id) }),
			),
		);
	const render = (): unknown => {
		const own = session.character!.books.filter((each) => each.own);
		const options = own.map((each): [string, string] => [
			each.id,
			countsPages(rules)
				? __('%1$s (%2$s free)', each.name, figuresOf(rules, each).free!)
				: each.name,
		]);
		const report = session.foresee(action());
		const choices = offered.map((spell) =>
			field.check(
				spell.name,
				spells.includes(spell),
				(on) => (spells = toggled(spells, spell, on)),
			),
		);
		return form(
			html`${offered.length > 1 ? html`<div class="checks">${choices}</div>` : nothing}
				${own.length ? field.select(__('Copy into'), book ?? '', options, (id) => (book = id)) : nothing}
				<div role="status">
					${report.cost ? html`<p class="forecast">${describeCost(report.cost)}</p>` : nothing} ${refusals(report)}
				</div>
				<p class="muted">${__('If your game needs a skill check for this, roll it yourself.')}</p>`,
			__('Copy and learn'),
			() => report.done && session.submit(action()),
			button(__('New book…'), newBook, { look: 'quiet' }),
		);
	};
	return { title: offered.length > 1 ? __('Copy spells') : __('Copy %s', offered[0].name), render };
}
