import type { ReactiveControllerHost } from 'lit';
import type { Origin } from '../../core/shared/backup/kind.ts';
import { byName } from '../../core/cards/order.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import {
	LIST_BACKUP,
	type ListAction,
	type ListContents,
	type PersonalList,
} from '../../core/reference/bookmarks.ts';
import { BackupButtons } from '../shared/backup-buttons.ts';
import { randomId } from '../shared/storage/local.ts';
import type { RecordStore } from '../shared/storage/record-store.ts';

export type ListStore = RecordStore<PersonalList, ListAction>;

/** The reader's lists, kept in the browser like the builder's armies. */
export class Lists {
	readonly backup: BackupButtons<PersonalList>;
	origin: Origin = { database: '', title: '' };
	/** Absent in the editor's preview, and until the site is known. */
	store?: ListStore;
	/** The list whose deletion can be undone. */
	deleted?: PersonalList;

	constructor(host: ReactiveControllerHost) {
		this.backup = new BackupButtons(host, {
			kind: LIST_BACKUP,
			origin: () => this.origin,
			held: () => this.all(),
			add: async (lists) =>
				!!(await this.store?.commit(
					lists.map(({ id, name, items }) => [id, { type: 'create', name, items }]),
				)),
			savedText: (count) =>
				_n(
					'%s list was put in a file to download.',
					'%s lists were put in a file to download.',
					count,
				),
			restoredText: (count) => _n('%s list was restored.', '%s lists were restored.', count),
		});
	}

	all(): PersonalList[] {
		const lists = (this.store?.all() ?? []).filter(({ deleted }) => !deleted);
		return lists.sort((a, b) => byName({ id: a.id, name: a.name }, { id: b.id, name: b.name }));
	}

	/** Returns the new list's id. */
	create({ name, items }: ListContents): string {
		const id = randomId();
		this.change(id, { type: 'create', name: name.trim() || __('My list'), items });
		return id;
	}

	change(id: string, action: ListAction): void {
		this.deleted = action.type === 'delete' ? this.store?.get(id) : undefined;
		this.store?.dispatch([[id, action]]);
	}

	/** What the reader must know about their lists' safety. */
	warnings(): string[] {
		const unreadable = this.store?.unreadable.size;
		return [
			this.store?.failing &&
				__('This browser is not saving your lists. Back them up before you leave.'),
			unreadable &&
				_n(
					'%s saved list is damaged or from a newer version. It is left untouched; reload the page to try again.',
					'%s saved lists are damaged or from a newer version. They are left untouched; reload the page to try again.',
					unreadable,
				),
		].filter((warning) => typeof warning === 'string');
	}
}
