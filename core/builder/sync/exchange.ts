import { derivedName } from '../../shared/derived-name.ts';
import { __ } from '../../shared/i18n.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { Unreadable } from '../../shared/stored-format.ts';
import { type Army, blankArmy, formatFor } from '../army/army.ts';
import { SiteRefusal } from '../community/site.ts';
import { type AccountArmy, isWaiting, type SyncAction } from './record.ts';
import { readSnapshot, type Snapshot, writeSnapshot } from './snapshot.ts';

const DAY_MS = 86_400_000;

/** One account's armies for one database, on this device. */
export interface Device {
	database: string;
	all(): AccountArmy[];
	get(id: string): AccountArmy | undefined;
	/** Resolves once they are stored, and rejects if they cannot be. */
	store(actions: [id: string, action: SyncAction][]): Promise<void>;
	request<T>(method: string, route: string, body?: unknown): Promise<T>;
	titleOf(army: Army): string;
	newId(): string;
}

interface Stored {
	version: number;
	snapshot: string | null;
}

interface Page {
	armies: (Stored & { id: string })[];
	cursor: string;
	more: boolean;
}

/** Brings a device and the site into step. Any number of tabs may do so at once. */
export class Exchange {
	/** The armies whose snapshots are left untouched. */
	readonly unreadable = new Map<string, Unreadable>();
	/** The last round's refusals, by each army's version and id. */
	private refused = new Map<string, SiteRefusal>();
	private readonly device: Device;
	private cursor?: string;

	constructor(device: Device) {
		this.device = device;
	}

	/** The armies that another round could send. */
	get sendable(): AccountArmy[] {
		return this.device
			.all()
			.filter((army) => !this.unreadable.has(army.id) && isWaiting(army) && !this.refusalOf(army));
	}

	/** Why the site would not take the army, until it is changed. */
	refusalOf({ id, version }: Army): SiteRefusal | undefined {
		return this.refused.get(`${version} ${id}`);
	}

	/** Fetches, merges and sends. If it rejects, nothing is lost and it can be run again. */
	async round(now: number): Promise<void> {
		await this.fetch();
		const refused = new Map<string, SiteRefusal>();
		let full: SiteRefusal | undefined;
		// Deletions go first, since they make room.
		const waiting = this.device
			.all()
			.filter(isWaiting)
			.sort((a, b) => +b.deleted - +a.deleted);
		for (const { id, version, outbox } of waiting) {
			const refusal = (!outbox.base && full) || (await this.send(id));
			if (refusal) refused.set(`${version} ${id}`, refusal);
			if (refusal?.code === 'account_full') full = refusal;
		}
		this.refused = refused;
		await this.keepSpares();
		for (const [place, army] of this.deleted().entries()) {
			const isOld = now - army.updated > LIMITS.accountDeletedDays * DAY_MS;
			if (isOld || place >= LIMITS.deletedArmiesKept) await this.write(army, null);
		}
	}

	private async fetch(): Promise<void> {
		const { device } = this;
		const known = new Map(device.all().map(({ id, outbox }) => [id, outbox.version]));
		// The first look lists everything, so the site has forgotten whatever it leaves out.
		const missing = new Set(this.cursor === undefined ? known.keys() : []);
		let { cursor } = this;
		for (let more = true; more;) {
			const since = cursor ? `&since=${encodeURIComponent(cursor)}` : '';
			const route = `/me/armies?database=${encodeURIComponent(device.database)}${since}`;
			const page = await device.request<Page>('GET', route);
			page.armies.forEach(({ id }) => missing.delete(id));
			await this.receive(page.armies, (id) => known.get(id) ?? 0);
			({ cursor, more } = page);
		}
		const forgotten = [...missing].map((id) => ({ id, version: 0, snapshot: null }));
		await this.receive(forgotten, (id) => known.get(id)!);
		this.cursor = cursor;
	}

	private async receive(armies: Page['armies'], known: (id: string) => number): Promise<void> {
		const actions: [string, SyncAction][] = [];
		for (const { id, version, snapshot: text } of armies) {
			const snapshot = text === null ? null : readSnapshot(text);
			if (typeof snapshot === 'string') {
				this.unreadable.set(id, snapshot);
				continue;
			}
			this.unreadable.delete(id);
			const held = this.device.get(id);
			if (held ? held.outbox.version === version : !snapshot) continue;
			const spareId = this.device.newId();
			actions.push([id, { type: 'receive', version, snapshot, known: known(id), spareId }]);
		}
		if (actions.length) await this.device.store(actions);
	}

	/** @returns The refusal, if it is about this army alone. */
	private async send(id: string): Promise<SiteRefusal | undefined> {
		if (this.unreadable.has(id)) return undefined;
		await this.device.store([[id, { type: 'attempt', token: this.device.newId() }]]);
		const army = this.device.get(id)!;
		const snapshot = army.outbox.attempts.at(-1);
		try {
			if (snapshot) await this.write(army, snapshot);
		} catch (error) {
			if (!(error instanceof SiteRefusal) || ![400, 413, 422].includes(error.status)) throw error;
			// What is deleted gives up its room.
			const spent = army.deleted ? army : error.code === 'account_full' && this.deleted().at(-1);
			if (!spent) return error;
			await this.write(spent, null);
			if (spent !== army) return this.send(id);
		}
		return undefined;
	}

	/** Swaps the site's snapshot for this one, or erases it. Whatever the site then has is merged. */
	private async write({ id, outbox }: AccountArmy, sent: Snapshot | null): Promise<void> {
		const { device } = this;
		const snapshot = sent && writeSnapshot(sent);
		const body = { database: device.database, base: outbox.version, ...(snapshot && { snapshot }) };
		const stored = await device
			.request<Stored>(sent ? 'PUT' : 'DELETE', `/me/armies/${encodeURIComponent(id)}`, body)
			.then(
				({ version }) => ({ version, snapshot }),
				(error: unknown) => {
					if (!(error instanceof SiteRefusal) || error.code !== 'conflict') throw error;
					return error.data as unknown as Stored;
				},
			);
		await this.receive([{ ...stored, id }], () => outbox.version);
	}

	/** The deleted armies that the site still holds, newest first. */
	private deleted(): AccountArmy[] {
		return this.device
			.all()
			.filter((army) => army.deleted && army.outbox.base?.deleted && !this.unreadable.has(army.id))
			.sort((a, b) => b.updated - a.updated);
	}

	private async keepSpares(): Promise<void> {
		const actions = this.device.all().flatMap((from) =>
			from.outbox.spares.flatMap(({ id, contents }): [string, SyncAction][] => {
				const format = formatFor(contents.entries);
				const army = { ...blankArmy(id), ...contents, deleted: false, format, version: 1 };
				// translators: the name of a list that two devices changed in different ways.
				const name = derivedName(this.device.titleOf(army), (kept) =>
					__('%s (other version)', kept),
				);
				return [
					[id, { type: 'adopt', army: { ...army, name, updated: from.updated } }],
					[from.id, { type: 'spared', id }],
				];
			}),
		);
		if (actions.length) await this.device.store(actions);
	}
}
