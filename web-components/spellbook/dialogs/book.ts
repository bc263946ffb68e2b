import { html, nothing } from 'lit';
import { __ } from '../../../core/shared/i18n.ts';
import type { BookDetails } from '../../../core/spellbook/actions/books.ts';
import { countsPages, kindOf } from '../../../core/spellbook/books.ts';
import { MOST_PAGES } from '../../../core/spellbook/read-character.ts';
import { inGold } from '../../../core/spellbook/words.ts';
import { randomId } from '../../shared/storage/local.ts';
import { button, fieldsFor, form } from '../controls.ts';
import type { SpellbookSession, DialogContent } from '../session.ts';

/** Makes a book, or edits the one given. */
export function bookDialog(
	session: SpellbookSession,
	given: Partial<BookDetails>,
	onSaved?: (id: string) => void,
): DialogContent {
	const { rules } = session;
	const [usual] = rules.books.kinds;
	const { id = randomId(), name = '', kind = usual.key, pages = usual.pages, own = true } = given;
	const details = { id, name, kind, pages, own };
	const isNew = !given.id;
	const field = fieldsFor(session);
	const save = (): void => {
		if (!session.submit({ type: 'saveBook', details: { ...details }, isNew })) return;
		session.show({ bookId: id });
		onSaved?.(id);
	};
	const setKind = (key: string): unknown =>
		Object.assign(details, { kind: key, pages: kindOf(rules, { kind: key }).pages });
	const render = (): unknown => {
		const { price, freeToWrite } = kindOf(rules, details);
		return form(
			html`${field.text(__('Name'), details.name, (typed) => (details.name = typed))}
				<div class="line">
					${field.select(
						__('Kind'),
						details.kind,
						rules.books.kinds.map((each) => [each.key, each.name]),
						setKind,
					)}
					${countsPages(rules) ? field.number(__('Pages'), details.pages, [1, MOST_PAGES], (count) => (details.pages = count)) : nothing}
				</div>
				<p class="muted">${__('A blank one costs %s.', inGold(price))} ${freeToWrite ? __('Writing in it costs nothing.') : ''}</p>
				${field.check(__('The character’s own book'), details.own, (on) => (details.own = on))}
				<p class="muted">
					${details.own ? __('A spell that is added to it becomes known.') : __('A captured book’s spells are not known until they are copied or the book is mastered.')}
				</p>`,
			isNew ? __('Add the book') : __('Save'),
			save,
			isNew
				? nothing
				: button(__('Remove the book'), () => session.submit({ type: 'removeBook', book: id }), {
						look: 'quiet danger',
					}),
		);
	};
	if (!isNew) return { title: __('Edit the book'), render };
	return { title: own ? __('New book') : __('Add a captured book'), render };
}
