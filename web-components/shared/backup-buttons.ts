import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { readBackup, writeBackup } from '../../core/shared/backup/file.ts';
import type { BackupKind, Named, Origin } from '../../core/shared/backup/kind.ts';
import { describeRestore, planRestore } from '../../core/shared/backup/restore.ts';
import { __ } from '../../core/shared/i18n.ts';
import { LIMITS } from '../../core/shared/limits.ts';
import { Refusal } from '../../core/shared/refusal.ts';
import { randomId } from './storage/local.ts';
import { download, fileName } from './download.ts';
import { fileButton } from './file-button.ts';

/** The records that the buttons look after. */
interface Collection<Item extends Named> {
	kind: BackupKind<Item>;
	origin(): Origin;
	held(): Item[];
	/** @returns Whether they are stored. */
	add(items: Item[]): Promise<boolean>;
	/** Sentences such as "3 armies were restored." */
	savedText(count: number): string;
	restoredText(count: number): string;
}

/** "Back up all" and "Restore", with word of what they did, for any kind of record. */
export class BackupButtons<Item extends Named> {
	private readonly host: ReactiveControllerHost;
	private readonly collection: Collection<Item>;
	private outcome = { text: '', failed: false };

	constructor(host: ReactiveControllerHost, collection: Collection<Item>) {
		this.host = host;
		this.collection = collection;
	}

	render(): TemplateResult {
		const { text, failed } = this.outcome;
		return html`<div class="buttons">
				<button aria-disabled=${!this.collection.held().length} @click=${() => this.save()}>
					${__('Back up all')}
				</button>
				${fileButton(__('Restore…'), (file) => this.restore(file))}
			</div>
			<p class="outcome ${failed ? 'danger' : ''}" role="status">${text}</p>`;
	}

	private say(text: string, failed = false): void {
		this.outcome = { text, failed };
		this.host.requestUpdate();
	}

	private save(): void {
		const { collection } = this;
		const [items, origin, now] = [collection.held(), collection.origin(), new Date()];
		if (!items.length) return;
		const text = writeBackup(collection.kind, origin, items, now);
		if (items.length > LIMITS.backupRecords || new Blob([text]).size > LIMITS.backupBytes) {
			return this.say(
				__('This is more than one backup can hold. Delete some and try again.'),
				true,
			);
		}
		const day = new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
		/* translators: A file name. 1: the game, 2: a date. */
		download(fileName(__('%1$s backup %2$s', origin.title, day), 'json'), text, 'application/json');
		this.say(collection.savedText(items.length));
	}

	private async restore(file: File): Promise<void> {
		const { collection } = this;
		this.say(__('Restoring…'));
		try {
			const { items, unreadable } = await readBackup(collection.kind, collection.origin(), file);
			const plan = planRestore(collection.kind, items, collection.held(), randomId);
			// Even with nothing to add: what is here already may be held in memory alone.
			if (!(await collection.add(plan.added))) {
				return this.say(
					__(
						'This browser could not store the backup: its storage is full or blocked. Keep the file, make room or allow storage, and restore it again.',
					),
					true,
				);
			}
			const sentences = describeRestore(plan, unreadable, collection.restoredText);
			this.say(sentences.join(' '), unreadable.length > 0);
		} catch (error) {
			if (!(error instanceof Refusal)) throw error;
			this.say(error.message, true);
		}
	}
}
