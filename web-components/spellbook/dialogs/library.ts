import { html, nothing, type ReactiveControllerHost } from 'lit';
import { __, _n } from '../../../core/shared/i18n.ts';
import { type Character, describeClasses } from '../../../core/spellbook/character.ts';
import { characterBackup, characterLink } from '../../../core/spellbook/links-and-files.ts';
import { withNewBooks } from '../../../core/spellbook/party.ts';
import { BackupButtons } from '../../shared/backup-buttons.ts';
import { linkBox } from '../../shared/link-box.ts';
import { randomId } from '../../shared/storage/local.ts';
import { icon, iconButton } from '../../shared/icons.ts';
import { BIN } from '../../shared/more-icons.ts';
import { button } from '../controls.ts';
import type { SpellbookSession, DialogContent } from '../session.ts';
import { keepOffer } from './keep.ts';
import { profileDialog } from './profile.ts';

/** Every character in this browser, with backups. */
export function libraryDialog(
	session: SpellbookSession,
	host: ReactiveControllerHost,
): DialogContent {
	const { characters, rules } = session;
	const backups = new BackupButtons(host, {
		kind: characterBackup(rules),
		origin: () => ({
			database: session.game.database,
			title: session.list.catalog.settings.title,
		}),
		held: () => characters.living,
		add: (items) => characters.restore(items),
		savedText: (count) =>
			_n(
				'%s character was put in a file to download.',
				'%s characters were put in a file to download.',
				count,
			),
		restoredText: (count) =>
			_n('%s character was restored.', '%s characters were restored.', count),
	});
	const row = (character: Character): unknown => {
		const { id, name, deleted } = character;
		const setDeleted = (): unknown => session.dispatch({ type: 'delete', id, deleted: !deleted });
		const title = deleted
			? html`<bdi class="title">${name}</bdi>`
			: html`<button class="title" aria-current=${character === session.character} @click=${() => session.choose(id)}><bdi>${name}</bdi></button>`;
		return html`<li class="spell ${deleted ? 'spent' : ''}">
			<div class="about">${title} <span class="notes">${describeClasses(character, rules)}</span></div>
			<div class="acts">
				${deleted ? button(__('Bring back'), setDeleted, { label: __('Bring back %s', name), look: 'small' }) : iconButton(BIN, __('Delete %s', name), setDeleted)}
			</div>
		</li>`;
	};
	const render = (): unknown => {
		const { living, party } = characters;
		const deleted = party.characters.filter((each) => each.deleted);
		return html`${living.length ? html`<ul class="boxed">${living.map(row)}</ul>` : nothing}
			${deleted.length ? html`<details><summary>${_n('%s deleted', '%s deleted', deleted.length)}</summary><ul class="boxed">${deleted.map(row)}</ul></details>` : nothing}
			<div class="buttons">${button(html`${icon('plus')}${__('New character')}`, () => session.open(profileDialog(session)), { look: 'primary' })}</div>
			<p class="muted">${__('Characters are saved in this browser only, which may erase them. Keep a backup.')}</p>
			${backups.render()} ${keepOffer(session)}`;
	};
	return { title: __('Characters'), render, lasting: true };
}

export function shareDialog(session: SpellbookSession, character: Character): DialogContent {
	const render = (): unknown =>
		linkBox({
			label: __('Link to the character'),
			title: character.name,
			address: () => `#character=${characterLink(session.game, character)}`,
			about: __(
				'The link holds the character as they are now. Anyone can open it, with no account, and save a copy.',
			),
			asField: true,
		});
	return { title: __('Share %s', character.name), render };
}

/** A character that has come by link. Nothing is saved unless the player asks. */
export function sharedDialog(
	session: SpellbookSession,
	character: Character,
	onTaken: () => void,
): DialogContent {
	const save = (): void => {
		const id = randomId();
		if (!session.dispatch({ type: 'add', id, character: withNewBooks(character, id) })) return;
		onTaken();
		session.choose(id);
	};
	const render = (): unknown =>
		html`<p class="forecast">${describeClasses(character, session.rules)}</p>
			<p class="muted">${character.spells.map(({ name }) => name).join(', ')}</p>
			<div class="buttons end">${button(__('Save a copy'), save, { look: 'primary' })}</div>`;
	return { title: character.name, render };
}
