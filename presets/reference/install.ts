import type { Settings } from '../../core/cards/types.ts';
import { readSpreadsheet } from '../../core/intake/index.ts';
import { type FreedSlug, listFreedSlugs } from '../../core/publish/databases.ts';
import { listDatabases, publish, type Summary, type Transport } from '../../core/publish/index.ts';
import { ROLL_TABLE, SPELLS } from './index.ts';

/** Gives the bytes of a file in `build/content/`. */
export type ReadContent = (file: string) => Promise<Uint8Array>;

interface Content {
	slug: string;
	settings: Settings;
	/** Absent for a database that waits for the owner's upload. */
	file?: string;
}

const table = (title: string): Settings => ({ ...ROLL_TABLE, title });

const SPELL_CONTENT: Content = { slug: 'spells', settings: SPELLS, file: 'spells.csv' };

const TABLE_CONTENT: Content[] = [
	{ slug: 'wild-magic-as-written', settings: table('Wild Magic (Rules as Written)') },
	{ slug: 'wild-magic', settings: table('Wild Magic (House Rules)'), file: 'wild-magic.csv' },
	{ slug: 'magic-items', settings: table('Magic Items'), file: 'magic-items.csv' },
	{
		slug: 'success-at-a-cost',
		settings: table('Success at a Cost'),
		file: 'success-at-a-cost.csv',
	},
];

/** Publishes the spells, unless an earlier install has. */
export async function installSpells(transport: Transport, read: ReadContent): Promise<Summary> {
	return install(transport, read, SPELL_CONTENT, await listDatabases(transport));
}

export interface SheetPage {
	link: string;
	/** Null for a writer who may not edit the page. */
	editLink: string | null;
}

/** Publishes the spells, the tables and a page. What is there is kept, so it is safe to run again. */
export async function installReference(
	transport: Transport,
	read: ReadContent,
): Promise<SheetPage> {
	const databases = await listDatabases(transport);
	const { database } = await install(transport, read, SPELL_CONTENT, databases);
	for (const content of TABLE_CONTENT) await install(transport, read, content, databases);
	await transport('PUT', '/reference', { enabled: true });
	const attributes = { database, groupBy: 'level', filters: ['classes', 'school'] };
	return transport('POST', '/reference/page', attributes) as Promise<SheetPage>;
}

/** Whether an install would add a database. */
export function lacksContent(databases: Summary[], freed: FreedSlug[]): boolean {
	return [SPELL_CONTENT, ...TABLE_CONTENT].some(
		(content) => !placeOf(content, databases, freed).earlier,
	);
}

/** A database of the owner's that has or had the slug keeps it, and ours takes the next free one. */
function placeOf({ slug: wanted, settings }: Content, databases: Summary[], freed: FreedSlug[]) {
	for (let copy = 1; ; copy++) {
		const slug = copy > 1 ? `${wanted}-${copy}` : wanted;
		const earlier = databases.find(({ database }) => database === slug);
		const holder = earlier?.settings ?? freed.find(({ database }) => database === slug);
		if (!holder || holder.purpose === settings.purpose) return { slug, earlier };
	}
}

async function install(
	transport: Transport,
	read: ReadContent,
	content: Content,
	databases: Summary[],
): Promise<Summary> {
	const { slug, earlier } = placeOf(content, databases, await listFreedSlugs(transport));
	if (earlier) return earlier;
	const { settings, cards } = content.file
		? await readSpreadsheet(await read(content.file), { settings: content.settings })
		: { settings: content.settings, cards: [] };
	return publish(transport, { slug, base: null, settings, cards });
}
