import { html, nothing } from 'lit';
import { __, _n } from '../../../core/shared/i18n.ts';
import type { Book, Character } from '../../../core/spellbook/character.ts';
import {
	bookFile,
	bookLink,
	readBookFile,
	readBookLink,
	type SentBook,
	sentBook,
} from '../../../core/spellbook/links-and-files.ts';
import { holderOf } from '../../../core/spellbook/party.ts';
import { download, fileName } from '../../shared/download.ts';
import { fileButton } from '../../shared/file-button.ts';
import { linkBox } from '../../shared/link-box.ts';
import { icon } from '../../shared/icons.ts';
import { FILE } from '../../shared/more-icons.ts';
import { button, fieldsFor, form } from '../controls.ts';
import type { SpellbookSession, DialogContent } from '../session.ts';
import { profileDialog } from './profile.ts';

const asOptions = (characters: Character[]): [string, string][] =>
	characters.map(({ id, name }) => [id, name]);

function take(session: SpellbookSession, id: string, sent: SentBook, onlyIfHeld = false): boolean {
	if (!session.dispatch({ type: 'receive', id, ...sent, onlyIfHeld })) return false;
	session.choose(id);
	session.show({ tab: 'books', bookId: sent.book.id });
	return true;
}

export function giveDialog(session: SpellbookSession, giver: Character, book: Book): DialogContent {
	const field = fieldsFor(session);
	const sent = sentBook(giver, book);
	const others = session.characters.living.filter(({ id }) => id !== giver.id);
	let taker = others[0]?.id;
	const give = (): unknown =>
		session.dispatch({ type: 'receive', id: taker, ...sent, onlyIfHeld: true }) &&
		session.show({ dialog: undefined });
	const save = (): unknown =>
		download(fileName(book.name, 'json'), bookFile(session.game, sent), 'application/json');
	const link = (): unknown =>
		linkBox({
			label: __('To another player, by link'),
			title: book.name,
			address: () => `#book=${bookLink(session.game, sent)}`,
			about: __(
				'The other player receives it as a captured book. Your character still has it, so remove it here once it has arrived.',
			),
			asField: true,
		});
	const render = (): unknown =>
		html`${
			others.length
				? html`<div class="line">
						${field.select(__('To a character in this browser'), taker, asOptions(others), (id) => (taker = id))}
						${button(__('Give'), give, { look: 'primary' })}
					</div>`
				: nothing
		}
			${link()}
			<div class="buttons">
				${button(html`${icon(FILE)}${__('Save as a file')}`, save)}
				${button(__('Remove the book'), () => session.submit({ type: 'removeBook', book: book.id }), { look: 'quiet danger' })}
			</div>`;
	return { title: __('Give “%s”', book.name), render };
}

/** A book that has come by link or file, before any character has it. */
export function arrivalDialog(
	session: SpellbookSession,
	sent: SentBook,
	onTaken?: () => void,
): DialogContent {
	const field = fieldsFor(session);
	let chosen = session.character?.id;
	const render = (): unknown => {
		const { living, party } = session.characters;
		const holder = holderOf(party, sent.book.id);
		const takers = living.filter((each) => each !== holder);
		const taker = takers.find(({ id }) => id === chosen) ?? takers[0];
		const contents = html`<p><b>${_n('%s spell', '%s spells', sent.spells.length)}</b></p>
			<p class="muted">${sent.spells.map(({ name }) => name).join(', ')}</p>
			${holder ? html`<p>${__('%s has it now.', holder.name)} ${taker ? __('If you take it, that character loses it.') : ''}</p>` : nothing}`;
		if (!taker) {
			return html`${contents}<div class="buttons end">${button(__('Create a character to take it'), () => session.open(profileDialog(session)), { look: 'primary' })}</div>`;
		}
		return form(
			html`${contents}${field.select(__('Character'), taker.id, asOptions(takers), (id) => (chosen = id))}`,
			__('Take the book'),
			() => take(session, taker.id, sent) && onTaken?.(),
		);
	};
	return { title: __('Receive “%s”', sent.book.name), render };
}

export function receiveDialog(session: SpellbookSession): DialogContent {
	const field = fieldsFor(session);
	const taker = session.character!;
	const held = session.characters.living
		.filter((each) => each !== taker)
		.flatMap((giver) => giver.books.map((book) => ({ giver, book })));
	let [place, link] = [0, ''];
	const takeHeld = (): unknown =>
		take(session, taker.id, sentBook(held[place].giver, held[place].book), true);
	const openLink = (): unknown =>
		session.attempt(() =>
			session.open(
				arrivalDialog(session, readBookLink(session.game, link.replace(/^.*book=/s, ''))),
			),
		);
	const openFile = (file: File): unknown =>
		session.attempt(async () =>
			session.open(arrivalDialog(session, await readBookFile(session.game, file))),
		);
	const render = (): unknown =>
		html`${
			held.length
				? html`<div class="line">
						${field.select(
							__('From a character in this browser'),
							String(place),
							held.map(({ giver, book }, at) => [String(at), `${giver.name}: ${book.name}`]),
							(at) => (place = +at),
						)}
						${button(__('Take'), takeHeld, { look: 'primary' })}
					</div>`
				: nothing
		}
			<div class="line">
				<label class="field"><span>${__('From a link')}</span><input dir="ltr" @input=${({ target }: Event) => (link = (target as HTMLInputElement).value)} /></label>
				${button(__('Open'), openLink)}
			</div>
			<div class="buttons">${fileButton(html`${icon(FILE)}${__('From a file…')}`, openFile)}</div>`;
	return { title: __('Receive a book'), render };
}
