/** One place to look for a card's handle. */
export interface HandleRule {
	from: 'image' | 'alt' | 'text' | 'link' | 'attribute';
	/** An element inside the card. Without it, the card itself, or its first image or link. */
	selector?: string;
	attribute?: string;
	/** A regular expression whose first group is the handle. */
	pattern?: string;
}

export const KEY_WAYS = ['none', 'header', 'bearer', 'query', 'body'] as const;

export const ROLES = [
	'handle',
	'name',
	'scores',
	'dates',
	'totalPoints',
	'average7',
	'average14',
	'average21',
] as const;

/** What a value in a reply means to the HUD. */
export type Role = (typeof ROLES)[number];

export interface ApiSource {
	kind: 'api';
	/** May hold `{handle}`, but not in its host. */
	url: string;
	method: 'GET' | 'POST';
	/** For POST: a JSON object, whose strings may hold `{handle}`. */
	body: string;
	/** How the key travels. The key itself is never part of a profile. */
	key: { via: (typeof KEY_WAYS)[number]; name: string };
	paths: Partial<Record<Role, string>>;
}

export interface SheetSource {
	kind: 'sheet';
	url: string;
}

export interface SiteSource {
	kind: 'site';
	url: string;
	/** A slug, or empty for the site's default database. */
	database: string;
}

export type StatsSource = ApiSource | SheetSource | SiteSource;

export type Days = 7 | 14 | 21;

export type Metric =
	{ kind: 'ev' } | { kind: 'average'; days: Days } | { kind: 'field'; path: string; label: string };

/** All that a page is told of a profile. */
export interface CardRules {
	/** A CSS selector. */
	card: string;
	/** Tried in order. */
	handle: HandleRule[];
}

/** Everything about one game site. This is also the exported file. */
export interface SiteProfile extends CardRules {
	format: 1;
	origin: string;
	/** Tried in order. */
	sources: StatsSource[];
	/** What a browser session starts with. */
	metrics: Metric[];
}

export interface GameSite {
	on: boolean;
	profile: SiteProfile;
}

export interface HudSettings {
	format: 1;
	sites: GameSite[];
}

export interface Score {
	points: number | null;
	/** In milliseconds since 1970. */
	time: number | null;
}

export interface FieldValue {
	path: string;
	label: string;
	value: string | number | null;
}

/** An API's JSON, less any other cards that it lists. */
export interface CardInReply {
	reply: unknown;
	/** What told this card from the others: the source's own path, or one that was found. */
	handlePath?: string;
}

/** What a source knows of a card, whatever kind of source it is. */
export interface Stats {
	name: string;
	scores: Score[];
	/** What to do, if the source is not set up to give scores for any card. */
	whyNoScores?: string;
	/** The headers that a sheet's scores are under, if it has a column for each tournament. */
	tournamentColumns?: string[];
	/** The headers of that sheet's other columns of numbers. */
	uncountedColumns?: string[];
	totalPoints: number | null;
	averages: Partial<Record<Days, number | null>>;
	fields: FieldValue[];
	/** An API's own JSON, in which any path can be followed. */
	record?: CardInReply;
}

/** The outcome of asking a profile's sources about one handle. */
export interface Finding {
	answer?: { stats: Stats; source: string; time: number };
	/** Whether some source replied that it has no such card. */
	unknown: boolean;
	/** A sentence for each source that failed. */
	failures: string[];
}

/** All that a page is told of a card. */
export interface CardReport {
	title: string;
	rows: { label: string; value: string }[];
	notes: string[];
	/** Which source answered, and when. */
	credit?: string;
}
