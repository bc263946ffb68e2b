import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Origin } from '../../core/shared/backup/kind.ts';
import { byName } from '../../core/cards/order.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import {
	LIST_BACKUP,
	LIST_RECORDS,
	type ListAction,
	type ListContents,
	type PersonalList,
} from '../../core/reference/bookmarks.ts';
import { BackupButtons } from '../shared/backup-buttons.ts';
import { randomId } from '../shared/storage/local.ts';
import { RecordStore } from '../shared/storage/record-store.ts';

/** The reader's lists, kept in the browser like the builder's armies. */
export class Lists implements ReactiveController {
	readonly backup: BackupButtons<PersonalList>;
	origin: Origin = { database: '', title: '' };
	/** False until the stored lists have been read. */
	ready = false;
	/** The list whose deletion can be undone. */
	deleted?: PersonalList;

	private readonly host: ReactiveControllerHost;
	private store?: RecordStore<PersonalList, ListAction>;

	constructor(host: ReactiveControllerHost) {
		this.host = host;
		host.addController(this);
		this.backup = new BackupButtons(host, {
			kind: LIST_BACKUP,
			origin: () => this.origin,
			held: () => this.all(),
			add: (lists) =>
				this.store?.dispatchAll(
					lists.map(({ id, name, items }) => [id, { type: 'create', name, items }]),
				),
			savedText: (count) => _n('%s list was backed up.', '%s lists were backed up.', count),
			restoredText: (count) => _n('%s list was restored.', '%s lists were restored.', count),
		});
	}

	open(site: string, origin: Origin): void {
		this.origin = origin;
		if (this.store) return;
		this.store = new RecordStore(LIST_RECORDS, [site, origin.database], () => {
			this.ready = true;
			this.host.requestUpdate();
		});
	}

	hostConnected(): void {
		this.host.requestUpdate();
	}

	hostDisconnected(): void {
		void this.store?.close();
		this.store = undefined;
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
		this.store?.dispatch(id, action);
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
