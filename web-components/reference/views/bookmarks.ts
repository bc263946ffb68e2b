import { html, nothing, type TemplateResult } from 'lit';
import { __, _n } from '../../../core/shared/i18n.ts';
import { LIMITS } from '../../../core/shared/limits.ts';
import type { PersonalList } from '../../../core/reference/bookmarks.ts';
import { addressOf } from '../../../core/reference/place.ts';
import type { ReferenceContext, ReferenceView } from '../context.ts';
import { focusHeading, lineForm, listWarnings, missingView, upTo, upToHome } from './frame.ts';
import { itemLinks } from './items.ts';
import { sharePanel } from './share.ts';

export function listLinks(lists: PersonalList[]): TemplateResult {
	const link = ({ id, name, items }: PersonalList) =>
		html`<li>
			<a href=${addressOf({ view: 'list', id })}><span>${name}</span> <small>${_n('%s entry', '%s entries', items.length)}</small></a>
		</li>`;
	return html`<ul class="names">${lists.map(link)}</ul>`;
}

export function listsView({ lists }: ReferenceContext): ReferenceView {
	const [all, { deleted }] = [lists.all(), lists];
	const undo = (event: Event): void => {
		focusHeading(event);
		lists.change(deleted!.id, { type: 'undelete' });
	};
	return {
		title: __('My lists'),
		subtitle: __('Kept in this browser, and nowhere else.'),
		up: upToHome(),
		body: html`${listWarnings(lists)}
			${
				deleted
					? html`<div class="panel spread">
						<p>${__('“%s” was deleted.', deleted.name)}</p>
						<button @click=${undo}>${__('Undo')}</button>
					</div>`
					: nothing
			}
			${all.length ? listLinks(all) : html`<p>${__('Keep what you need tonight in one place. Start a list here, or from any entry or table.')}</p>`}
			${lineForm({ label: __('Name of a new list'), action: __('Add'), longest: LIMITS.armyName, submit: (name) => lists.create({ name, items: [] }) })}
			<h3>${__('Backup')}</h3>
			${lists.backup.render()}`,
	};
}

export function listView(sheet: ReferenceContext): ReferenceView {
	const { lists, navigation, viewState, setViewState } = sheet;
	const list = lists.all().find(({ id }) => id === navigation.place.id);
	if (!list) {
		return missingView(
			!lists.store?.loaded,
			__('This browser has no such list. To send a list to someone, use its Share button.'),
		);
	}
	const toggle = (panel: 'share' | 'rename', label: string) =>
		html`<button aria-expanded=${viewState.panel === panel} @click=${() => setViewState({ panel: viewState.panel === panel ? undefined : panel })}>${label}</button>`;
	const remove = (): void => {
		lists.change(list.id, { type: 'delete' });
		navigation.go({ view: 'lists' });
	};
	const rename = () =>
		lineForm({
			label: __('Name of the list'),
			action: __('Save'),
			value: list.name,
			longest: LIMITS.armyName,
			submit: (name) => lists.change(list.id, { type: 'rename', name }),
		});
	return {
		title: list.name,
		up: upTo({ view: 'lists' }, __('My lists')),
		body: html`${listWarnings(lists)}
			<div class="buttons">
				${toggle('share', __('Share'))} ${toggle('rename', __('Rename'))}
				<button @click=${remove}>${__('Delete')}</button>
			</div>
			${viewState.panel === 'share' ? sharePanel(sheet, list) : nothing}
			${viewState.panel === 'rename' ? html`<div class="panel">${rename()}</div>` : nothing}
			${
				list.items.length
					? itemLinks(sheet, list.items, (item) => lists.change(list.id, { type: 'remove', item }))
					: html`<p>${__('Nothing yet. Open an entry or a table, and choose “Add to a list”.')}</p>`
			}`,
	};
}
