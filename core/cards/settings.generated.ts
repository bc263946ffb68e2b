// Made from core/settings/settings.schema.json by `npm run types`. Edit that, not this.

/** Given once, and never changed. */
export type Key = string;
export type Color = string;
/** One of the plugin's icons. An image takes its place. */
export type IconName =
	| 'crown'
	| 'sword'
	| 'shield'
	| 'axe'
	| 'arrow'
	| 'tower'
	| 'flag'
	| 'person'
	| 'skull'
	| 'fangs'
	| 'heart'
	| 'eye'
	| 'flame'
	| 'drop'
	| 'leaf'
	| 'tree'
	| 'mountain'
	| 'snow'
	| 'bolt'
	| 'sun'
	| 'moon'
	| 'star'
	| 'spark'
	| 'potion'
	| 'gem'
	| 'coin'
	| 'book'
	| 'key'
	| 'lock'
	| 'chip'
	| 'link'
	| 'clock'
	| 'turn'
	| 'next'
	| 'bin'
	| 'circle';
/** Relative, http or https. Whatever precedes an early colon counts as a scheme. */
export type WebAddress = string;
/** Rules warn and never block. */
export type Rule = {
	/** Shown to players in place of the sentence made from the rule. */
	label?: string;
	off?: boolean;
	/** It guides suggestions, and never warns. */
	advice?: boolean;
	/** The keys of the formats in which it holds. All when absent. */
	formats?: string[];
	/** The ids of cards that it ignores. */
	exempt?: string[];
} & Rule1;
export type Rule1 = CountRule | SumRule | MatchRule | MeasureRule;
/** The cards that it is about: those that meet every condition, so all cards if there is none. */
export type Where = Condition[];

/** Everything about a database but its cards. A preset is a file of these. */
export interface Settings {
	format: 1;
	title: string;
	fields: Field[];
	/** The key of a number field, or null to count cards. */
	costField: string | null;
	/** The key of the field that holds the sheet's own card ids, if it has one. */
	idField?: string | null;
	/** What is shown for an empty value. */
	nullLabel: string;
	/** What a block allows unless it sets its own budget; null for no limit. */
	budget: number | null;
	/** An address with `{key}` places, or empty for no images. */
	imagePattern: string;
	/** The key of a field that holds each card's image address or file name. */
	imageField?: string | null;
	/** What goes before a file name in the image field, such as `/images/`. */
	imageFolder?: string;
	/** Like the image pattern, for each card's own back. */
	backPattern?: string;
	/** The key of a field that holds the address or file name of each card's own back. */
	backField?: string | null;
	/** @maxItems 200 */
	symbols?: CardSymbol[];
	/** The key of the field by which “By type” groups a list. A likely one when absent. */
	typeField?: string | null;
	/** The builder shows the rows that are the same card as one. */
	groupPrintings?: boolean;
	/** @maxItems 12 */
	starters?: Starter[];
	formats?: Format[];
	/** The key of a new list's format. When absent, that of the first with the default budget. */
	startFormat?: string | null;
	sections?: Section[];
	/** The keys of the fields whose equal values make two rows one card. When absent, none are. */
	sameCard?: string[];
	/** The key of a field that holds other names by which a list may ask for a card. */
	otherNamesField?: string | null;
	derived?: DerivedField[];
	/** The cards that the builder does not offer, such as tokens. */
	unlisted?: string;
	/** What the counter shows of a list that has no budget. Its cost when absent. */
	counter?: 'cost' | 'size';
	/** What the game calls a list. An army when absent. */
	listWord?: 'army' | 'deck' | 'squad';
	/** Which card leads a list, in a format where no section holds the leader. */
	leader?: Condition[];
	rules?: Rule[];
	features?: Features;
	/** Relative, http or https. Whatever precedes an early colon counts as a scheme. */
	cardBack?: string;
	/** Width and height in millimetres, for proxies. 63 × 88 when absent. */
	cardSize?: [number, number];
	/** The ids of cards deleted on the site, which an upload asks before bringing back. */
	withdrawn?: string[];
	/** The ids of a roll table's rows, in its file's order. Cards that it lacks follow, by name. */
	rowOrder?: string[];
	/** Marks the invented demo cards. */
	demo?: boolean;
	/** Marks entries or a roll table for the reference sheet, which a builder shows only if told to. */
	purpose?: 'reference' | 'table';
	/** The attribution that the cards' licence asks for. */
	credit?: string;
}
/** A column of the cards. One is text with the key `name`; none has the key `id`. */
export interface Field {
	key: Key;
	label: string;
	type: 'text' | 'number' | 'choice' | 'list';
	/** Other column headers that mean this field. */
	aliases?: string[];
	/** Choices that a filter offers, in order, whether or not a card has them. */
	options?: string[];
	/** Whole numbers that a filter offers, lowest and highest. */
	range?: [number, number];
	/** What splits a list cell. A comma when absent. */
	separator?: string;
	/** Whether players can filter by it. True when absent. */
	filter?: boolean;
	/** Whether the card list shows it. */
	column?: boolean;
	/** Its values are offered as one-press filters. */
	pinned?: boolean;
	/** @maxItems 500 */
	looks?: Look[];
	/** How a text field's values are marked up. They are stored as typed; plain text when absent. */
	markup?: 'markdown' | 'html';
	/** Whether `pot` and `POT` are different items of a list field. */
	caseSensitive?: boolean;
	/** What the reference sheet calls a number field's 0, such as `Cantrip`. */
	zeroLabel?: string;
}
/** How one of a field's values is drawn. */
export interface Look {
	value: string;
	color?: Color;
	icon?: IconName;
	/** An icon of the owner's own. */
	image?: string;
}
/** A token in the cards' text, such as `{r}`, which shows as an image, an icon or else its word. */
export interface CardSymbol {
	token: string;
	/** Also the spoken name of its icon or image. */
	word: string;
	color?: Color;
	icon?: IconName;
	image?: WebAddress;
}
/** A ready-made list, which a player opens as a copy. */
export interface Starter {
	name: string;
	description: string;
	/** The starting format when absent. */
	formatKey?: string | null;
	/** @maxItems 120 */
	entries: StarterEntry[];
}
export interface StarterEntry {
	id: string;
	/** Shown if the card leaves the game. */
	name: string;
	quantity: number;
	section?: Key;
}
/** A size of game, such as a 160-gold kingdom. */
export interface Format {
	key: Key;
	label: string;
	/** Null for no limit. */
	budget: number | null;
	/** The key of the format whose lists this one can be drafted from. */
	draftedFrom?: string | null;
}
/** A part of a list. A card goes to the first whose condition it meets, leaving aside those by choice. */
export interface Section {
	key: Key;
	label: string;
	/** Other headings that mean it in a pasted list. */
	aliases?: string[];
	/** The keys of the formats that have it. All when absent. */
	formats?: string[];
	/** The cards that it may hold. All when absent. */
	cards?: string;
	/** Only the player puts cards here. */
	byChoice?: boolean;
	/** Its cards lead the list. */
	leads?: boolean;
	/** The fewest cards. */
	least?: string;
	/** The most cards. */
	most?: string;
	/** Left out of the total and the size. */
	uncounted?: boolean;
	/** No rule sees its cards. */
	unseen?: boolean;
	/** It is shuffled, and an opening hand has this many cards. */
	hand?: number;
}
/** A list field for rules: those of the words that occur, whole, in some other fields. */
export interface DerivedField {
	key: Key;
	label: string;
	from: string[];
	words: string[];
}
/** Holds for a card whose field has any of the values. */
export interface Condition {
	field: string;
	values: (string | number | null)[];
}
/** So many cards in all, or at most so many copies of each. */
export interface CountRule {
	type: 'exactly' | 'atMost' | 'atLeast' | 'copies';
	amount: number;
	where: Where;
}
/** The sum of a number field is at most so much. */
export interface SumRule {
	type: 'sum';
	field: string;
	amount: number;
	where: Where;
}
/** A field must equal one of the leader's. Null on either side never breaks it. */
export interface MatchRule {
	type: 'match';
	field: string;
	leaderField: string;
	where: Where;
}
/** Takes some of the list's cards, measures them, and compares. The other kinds are cases of it. */
export interface MeasureRule {
	type: 'measure';
	when?: Holding;
	unless?: Holding;
	/** The cards that it takes. All when absent. */
	cards?: string;
	/** True to measure each card alone, or the key of a field to measure each of its values. */
	each?: boolean | string;
	/** `copies` when absent. */
	measure?: string;
	least?: string;
	most?: string;
	/** The name under which the builder shows the measure beside the budget. */
	total?: string;
}
/** True of a list that holds enough such cards. */
export interface Holding {
	cards: string;
	/** 1 when absent. */
	copies?: number;
}
/** Where the owner has departed from the defaults. */
export interface Features {
	search?: boolean;
	ranges?: boolean;
	counts?: boolean;
	views?: boolean;
	links?: boolean;
	armies?: boolean;
	undo?: boolean;
	backup?: boolean;
	rules?: boolean;
	draft?: boolean;
	affordable?: boolean;
	spend?: boolean;
	changes?: boolean;
	charts?: boolean;
	share?: boolean;
	csv?: boolean;
	print?: boolean;
	offline?: boolean;
	proxies?: boolean;
	tabletop?: boolean;
	cardPages?: boolean;
	accounts?: boolean;
	publishing?: boolean;
}
