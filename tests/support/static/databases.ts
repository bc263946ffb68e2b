import { randomBytes } from 'node:crypto';
import type { Manifest, Payload, Row } from '../../../core/cards/types.ts';

/** A payload as PHP sends one, with a chunk on each line. */
export function payloadText({ manifest, chunks }: Payload): string {
	const lines = chunks.map((rows) => `\n${JSON.stringify(rows)}`);
	return `{"manifest":${JSON.stringify(manifest)},"chunks":[${lines.join(',')}\n]}`;
}

/** What `publish` sends, kept in memory and taken on trust. */
export class Databases {
	private readonly chunks: Row[][] = [];
	private readonly revisions = new Map<string, Payload>();
	private readonly live = new Map<string, Payload>();
	private readonly home: string;

	constructor(home: string) {
		this.home = home;
	}

	/** Oldest first. */
	manifests = () => [...this.live.values()].map(({ manifest }) => manifest);

	/** An empty slug means the default database. */
	current = (slug: string) =>
		this.live.get(slug || this.manifests().find(({ settings }) => !settings.purpose)?.database);

	revision = (token: string) => this.revisions.get(token);

	currentUrl = (slug: string) => `${this.home}?kingdom_builder=current&database=${slug}`;

	cardsUrl = ({ database, revision }: Manifest) =>
		`${this.home}?kingdom_builder=cards&database=${database}&revision=${revision}`;

	summary = (manifest: Manifest) => ({ ...manifest, cardsUrl: this.cardsUrl(manifest) });

	addChunk = ({ rows }) => ({ hash: String(this.chunks.push(rows) - 1) });

	addRevision(database: string, { settings, columns, chunks: hashes }) {
		const chunks = hashes.map((hash) => this.chunks[hash]);
		const manifest: Manifest = {
			format: 1,
			database,
			revision: randomBytes(16).toString('hex'),
			published: new Date().toISOString().replace(/\.\d+/, ''),
			count: chunks.flat().length,
			settings,
			columns,
		};
		this.revisions.set(manifest.revision, { manifest, chunks });
		this.live.set(database, { manifest, chunks });
		return this.summary(manifest);
	}
}
