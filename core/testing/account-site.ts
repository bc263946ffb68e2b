import { SiteRefusal } from '../builder/community/site.ts';

/** /me/armies for one account, as docs/developer/api.md describes it, with short pages. */
export class AccountSite {
	rows = new Map<string, { version: number; snapshot: string | null; turn: number }>();
	most = Infinity;
	mostBytes = Infinity;
	private turn = 0;

	get held(): number {
		return [...this.rows.values()].filter(({ snapshot }) => snapshot).length;
	}

	put(id: string, snapshot: string | null): void {
		const version = (this.rows.get(id)?.version ?? 0) + 1;
		this.rows.set(id, { version, snapshot, turn: ++this.turn });
	}

	answer(method: string, route: string, body?: { base: number; snapshot?: string }): unknown {
		if (method === 'GET') {
			const since = Number(/since=(\d+)/.exec(route)?.[1] ?? 0);
			const later = [...this.rows]
				.map(([id, row]) => ({ id, ...row }))
				.filter(({ turn }) => turn > since)
				.sort((a, b) => a.turn - b.turn);
			const armies = later.slice(0, 3);
			return { armies, cursor: String(armies.at(-1)?.turn ?? since), more: later.length > 3 };
		}
		const id = route.split('/').at(-1)!;
		const { base, snapshot = null } = body!;
		const find = () => this.rows.get(id) ?? { version: 0, snapshot: null };
		if (snapshot && snapshot.length > this.mostBytes)
			throw new SiteRefusal('army_too_large', 'Too large.', 413);
		if (find().version === base) {
			if (snapshot && !find().snapshot && this.held >= this.most)
				throw new SiteRefusal('account_full', 'Full.', 422);
			this.put(id, snapshot);
		}
		const now = find();
		if (now.snapshot !== snapshot || (snapshot && now.version !== base + 1))
			throw new SiteRefusal('conflict', 'Changed.', 409, { ...now });
		return { version: now.version };
	}
}
