import { isNewer, type Unreadable } from '../../shared/stored-format.ts';
import { applyAction, type ArmyAction } from '../army/actions.ts';
import { type Army, blankArmy, readArmy } from '../army/army.ts';
import { merge, type Merged, withContents } from './merge.ts';
import {
	areAlike,
	areContents,
	areWrites,
	type Contents,
	contentsOf,
	type Snapshot,
} from './snapshot.ts';

const OUTBOX_FORMAT = 1;
const DEVICES_REMEMBERED = 50;
/** Each follows a look at the site, so only one that is still under way can yet arrive. */
const ATTEMPTS_REMEMBERED = 8;

/** How an army stands with the site. Its unsent changes are its difference from `base`. */
interface Outbox {
	format: typeof OUTBOX_FORMAT;
	/** The site's version, when last seen. */
	version: number;
	/** What the site had then, if anything. */
	base: Contents | null;
	writes: Snapshot['writes'];
	/** This browser's name in `writes`. Empty until it first sends. */
	device: string;
	/** What was sent to follow `version`, with no answer yet. At most one can have been taken. */
	attempts: Snapshot[];
	/** This device's side of each conflict, until it is an army of its own. */
	spares: { id: string; contents: Contents }[];
	/** What the player has yet to acknowledge. */
	news: 'clashed' | 'revived' | null;
}

export type AccountArmy = Army & { outbox: Outbox };

export type SyncAction =
	/** Notes what is about to be sent. */
	| { type: 'attempt'; token: string }
	/** `known` is the version that this device had when it asked, and `spareId` is a free id. */
	| { type: 'receive'; version: number; snapshot: Snapshot | null; known: number; spareId: string }
	/** Fills a record that is still blank. */
	| { type: 'adopt'; army: Army }
	| { type: 'spared'; id: string }
	| { type: 'acknowledge' };

export type AccountAction = ArmyAction | SyncAction;

export const blankRecord = (id: string): AccountArmy => ({
	...blankArmy(id),
	outbox: {
		format: OUTBOX_FORMAT,
		version: 0,
		base: null,
		writes: [],
		device: '',
		attempts: [],
		spares: [],
		news: null,
	},
});

export function readRecord(stored: unknown): AccountArmy | Unreadable {
	const outbox = (stored as { outbox?: Partial<Outbox> } | null)?.outbox;
	if (isNewer(outbox?.format, OUTBOX_FORMAT)) return 'newer';
	const army = readArmy(stored);
	if (typeof army === 'string') return army;
	const holdContents = (list?: ({ contents: unknown } | null)[]): boolean =>
		Array.isArray(list) && list.every((item) => areContents(item?.contents));
	const whole =
		outbox?.format === OUTBOX_FORMAT &&
		Number.isInteger(outbox.version) &&
		(outbox.base === null || areContents(outbox.base)) &&
		areWrites(outbox.writes) &&
		typeof outbox.device === 'string' &&
		holdContents(outbox.attempts) &&
		outbox.attempts!.every(({ writes }) => areWrites(writes)) &&
		holdContents(outbox.spares);
	return whole ? (stored as AccountArmy) : 'damaged';
}

/** Whether the army has changes that the site has not confirmed. */
export function isWaiting(army: AccountArmy): boolean {
	const { base } = army.outbox;
	return base ? !areAlike(base, army) : army.version > 0 && !army.deleted;
}

const noting = (army: AccountArmy, changes: Partial<Outbox>): AccountArmy => ({
	...army,
	outbox: { ...army.outbox, ...changes },
});

export function applyToRecord(army: AccountArmy, action: AccountAction, time: number): AccountArmy {
	switch (action.type) {
		case 'attempt':
			return attempt(army, action.token);
		case 'receive':
			return receive(army, action);
		case 'adopt':
			return army.version ? army : { ...action.army, id: army.id, outbox: army.outbox };
		case 'spared':
			return noting(army, { spares: army.outbox.spares.filter(({ id }) => id !== action.id) });
		case 'acknowledge':
			return noting(army, { news: null });
		default:
			return applyAction(army, action, time) as AccountArmy;
	}
}

function attempt(army: AccountArmy, token: string): AccountArmy {
	const { attempts, writes } = army.outbox;
	const last = attempts.at(-1);
	if (!isWaiting(army) || (last && areAlike(last.contents, army))) return army;
	const device = army.outbox.device || token;
	const others = writes.filter(([by]) => by !== device).slice(1 - DEVICES_REMEMBERED);
	const next: Snapshot = {
		contents: contentsOf(army),
		updated: army.updated,
		writes: [...others, [device, token]],
	};
	return noting(army, { device, attempts: [...attempts, next].slice(-ATTEMPTS_REMEMBERED) });
}

function receive(
	army: AccountArmy,
	{ version, snapshot, known, spareId }: Extract<SyncAction, { type: 'receive' }>,
): AccountArmy {
	const { outbox } = army;
	// The site has gone back, as to a backup. Any other old answer was merely slow.
	const rewound = version < known && outbox.version === known;
	if (version <= outbox.version && !rewound) return army;
	const seen = { version, base: snapshot?.contents ?? null, attempts: [] };
	if (!snapshot) return noting(afterErasure(army, version), seen);

	const tokenIn = ({ writes }: Snapshot) => writes.find(([by]) => by === outbox.device)?.[1];
	const taken = outbox.attempts.find((sent) => tokenIn(sent) === tokenIn(snapshot));
	const base = rewound ? null : (taken?.contents ?? outbox.base);
	const mine = contentsOf(army);
	const { contents, clashed, revived } = base
		? merge(base, mine, snapshot.contents)
		: meet(army, snapshot.contents);
	const updated = Math.max(army.updated, snapshot.updated);
	const merged = withContents(army, contents) as AccountArmy;
	return noting(
		{ ...merged, updated, version: merged.version || 1 },
		{
			...seen,
			writes: snapshot.writes,
			spares: [...outbox.spares, ...(clashed ? [{ id: spareId, contents: mine }] : [])],
			news: clashed ? 'clashed' : revived ? 'revived' : outbox.news,
		},
	);
}

/** With no shared past, as when two devices restore one backup, nothing can be added up. */
function meet(army: Army, theirs: Contents): Merged {
	const isHeld = army.version > 0 && !army.deleted;
	const contents = isHeld && theirs.deleted ? contentsOf(army) : theirs;
	return { contents, clashed: isHeld && !areAlike(army, contents), revived: false };
}

/** The site no longer has the army. Only a change that it cannot have seen keeps it. */
function afterErasure(army: AccountArmy, version: number): AccountArmy {
	const { outbox } = army;
	if (!army.version || army.deleted) return army;
	const sent = version === outbox.version + 1 ? [] : outbox.attempts;
	const isSeen = [outbox.base, ...sent.map(({ contents }) => contents)].some(
		(contents) => contents && areAlike(contents, army),
	);
	if (isSeen) return { ...army, deleted: true, version: army.version + 1 };
	return outbox.base ? noting(army, { news: 'revived' }) : army;
}
