import { fold } from '../cards/fold.ts';
import type { Card, Section } from '../cards/types.ts';
import { startingFormat } from '../cards/formats.ts';
import { type Layout, layoutOf } from '../rules/layout.ts';
import { memo } from '../shared/memo.ts';
import type { NameMatch } from './match.ts';
import type { NameIndex } from './names.ts';
import type { ListOptions } from './types.ts';

type Role = 'main' | 'leader' | 'side' | 'maybe' | 'companion' | 'tokens';

/** Where a heading, a tag or a zone sends cards. */
export interface Pile {
	role: Role;
	/** Only one that is filled by choice. */
	section?: Section;
	/** Named by its key, so it takes whatever cards follow. */
	pinned?: boolean;
}

/** What a heading's words mean. Without a pile it only groups cards, as a type does. */
export interface Meaning {
	pile?: Pile;
	/** It is a heading even if a card has the same name. */
	isFirm?: boolean;
}

const USUAL_WORDS: Record<Role, string> = {
	main: 'main mainboard maindeck deck decklist list army kingdom roster squad extra',
	leader: 'commander cmdr leader hero identity investigator',
	side: 'side sideboard sidedeck sb reserve',
	maybe: 'maybe maybeboard considering wishlist',
	companion: 'companion',
	tokens: 'token',
};
const USUAL_TYPES =
	'unit ability item spell creature character equipment upgrade land weapon other';
const TAG = /\[([^[\]]+)\]|\((\p{L}{5,})\)|\*(\w+)\*|#\s?!?(\p{L}+)$|!(\p{L}+)/gu;
const PINNED = /\[section:([\w-]+)\]$/;

export const MAIN: Pile = { role: 'main' };

/** Whether a pile holds only a card or two, so that lists often leave its end unmarked. */
export const isShort = ({ role, pinned }: Pile): boolean =>
	(role === 'leader' || role === 'companion') && !pinned;

export const labelWords = (text: string): string[] =>
	fold(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

export function withPlurals(words: string[]): string[] {
	return words
		.filter(Boolean)
		.flatMap((word) => [
			word,
			`${word}s`,
			`${word}es`,
			word.replace(/y$/, 'ies'),
			word.replace(/f$/, 'ves'),
		]);
}

const keyOf = (label: string): string => labelWords(label).join(' ');
/** "Side deck" and "Side cards" are the side. */
const stemOf = (key: string): string => key.replace(/(?: (?:deck|board|pile|list|cards?))+$/, '');

const ROLES = new Map(
	Object.entries(USUAL_WORDS).flatMap(([role, words]) =>
		withPlurals(words.split(' ')).map((word) => [word, role as Role]),
	),
);

/** The values by which lists group cards, such as types and factions. */
const groupsOf = memo(({ byId, settings }: NameIndex) => {
	const values = new Set<string>();
	for (const { key, type, options = [] } of settings.fields) {
		if (type !== 'choice' && type !== 'list') continue;
		for (const option of options) values.add(option);
		for (const { [key]: value } of byId.values()) {
			if (typeof value === 'string') values.add(value);
			else if (Array.isArray(value)) for (const item of value) values.add(item);
		}
	}
	// An owner called "Orin" is no heading where it could mean the card "Orin, the Bold".
	const shortNames = new Set([...byId.values()].map(({ name }) => fold(name).split(/,| the /)[0]));
	const groups = [...values].filter(
		(value) => /\p{L}/u.test(value) && !shortNames.has(fold(value)),
	);
	return new Set(withPlurals([...USUAL_TYPES.split(' '), ...groups.map(keyOf)]));
});

/** The piles of one format, and the words for them. */
export class Piles {
	readonly layout: Layout;
	private readonly index: NameIndex;
	private readonly named = new Map<string, Pile>();
	private readonly usual = new Map<Role, Pile>([['main', MAIN]]);
	private readonly chosen: Pile[];

	constructor(index: NameIndex, layout: Layout) {
		this.index = index;
		this.layout = layout;
		const all = layout.sections.map((section) => {
			const names = namesOf(section);
			const pile = section.byChoice ? { role: roleOf(section), section } : MAIN;
			return { names, pile, roles: names.flatMap((name) => ROLES.get(stemOf(name)) ?? []) };
		});
		const chosen = all.filter(({ pile }) => pile.section);
		this.chosen = chosen.map(({ pile }) => pile);
		// A section that has one of the usual words has them all. Failing that, what it does decides.
		for (const { pile, roles } of chosen) {
			for (const role of roles) if (!this.usual.has(role)) this.usual.set(role, pile);
		}
		for (const { pile, roles } of chosen) {
			const isTaken = pile.role === 'side' && roles.length > 0;
			if (!isTaken && !this.usual.has(pile.role)) this.usual.set(pile.role, pile);
		}
		// A maybe pile that only other formats have must still stay out of the list.
		for (const section of index.settings.sections ?? []) {
			if (!section.byChoice || layout.sections.includes(section)) continue;
			const pile = this.forRole(roleOf(section));
			all.push({ names: namesOf(section), pile, roles: [] });
		}
		// An exact name wins over another section's stem or plural.
		for (const forms of [(name: string) => [name], (name: string) => withPlurals([stemOf(name)])]) {
			for (const { names, pile } of all) {
				for (const name of names.flatMap(forms)) {
					if (name && !this.named.has(name)) this.named.set(name, pile);
				}
			}
		}
	}

	/** The game's own pile for a role, or else one without a section. */
	forRole(role: Role): Pile {
		return this.usual.get(role) ?? { role };
	}

	meaning(label: string): Meaning | undefined {
		const key = keyOf(label);
		const stem = stemOf(key);
		const own = this.named.get(key) ?? this.named.get(stem);
		if (own?.section || own?.role === 'maybe') return { pile: own, isFirm: true };
		const role = ROLES.get(stem);
		const pile = role && this.forRole(role);
		if (role === 'maybe') return { pile, isFirm: true };
		if (role === 'main' || role === 'side' || pile?.section)
			return { pile: own ?? pile, isFirm: !!own };
		const groups = groupsOf(this.index);
		const isGroup =
			groups.has(stem) || label.split(/[/&,]| and /).every((part) => groups.has(keyOf(part)));
		if (isGroup) return {};
		return own || pile ? { pile: own ?? pile, isFirm: !!own } : undefined;
	}

	/** The pile of a heading that ends as `withKey` ends it. */
	pinned(line: string): Pile | undefined {
		const [, key] = PINNED.exec(line) ?? [];
		const pile = key
			? (this.chosen.find(({ section }) => section!.key === key) ?? this.named.get(keyOf(key)))
			: undefined;
		return pile && { ...pile, pinned: true };
	}

	/** The pile that a tag after a card's name gives it: `[Sideboard]`, `*CMDR*` or `# !Commander`. */
	tagged({ rest, cards: [card] }: NameMatch): Pile | undefined {
		if (!rest) return undefined;
		const tags = [...rest.matchAll(TAG)].flatMap(([tag, ...words]) =>
			words
				.join('')
				.split(',')
				.map((word) => this.meaning(word.replace(/\{.*/, ''))?.pile)
				// Round brackets may hold a set that is called "Commander".
				.filter(
					(pile) => tag[0] !== '(' || !pile?.section || this.layout.admits(pile.section, card),
				),
		);
		return (
			tags.find((pile) => pile?.role === 'maybe') ??
			tags.find((pile) => pile?.section) ??
			(/\{noDeck\}/i.test(rest) ? this.forRole('maybe') : undefined)
		);
	}

	/** The pile in which a card would lead the list, if it can. */
	leading(card: Card): Pile | undefined {
		const { layout } = this;
		if (layout.leads(card, layout.place(card))) return MAIN;
		const pile = this.chosen.find(({ section }) => section!.leads && layout.admits(section!, card));
		if (pile || this.index.settings.leader?.length || layout.sections.some(({ leads }) => leads))
			return pile;
		// A game that has set no leader may still call some cards heroes.
		const isCalledOne = this.index.settings.fields.some(
			({ key, type }) =>
				type === 'choice' && ROLES.get(labelWords(String(card[key])).at(-1) ?? '') === 'leader',
		);
		return isCalledOne ? MAIN : undefined;
	}
}

const namesOf = ({ label, key, aliases = [] }: Section): string[] =>
	[label, key, ...aliases].map(keyOf);

function roleOf({ leads, uncounted, unseen }: Section): Role {
	if (leads) return 'leader';
	if (uncounted) return unseen ? 'maybe' : 'side';
	return 'main';
}

/** The heading that the writer falls back on, which names a section whatever it is called. */
export const withKey = (heading: string, key: string): string => `${heading} [section:${key}]`;

const known = memo((index: NameIndex) => memo((layout: Layout) => new Piles(index, layout)));

export function pilesOf(index: NameIndex, { formatKey }: ListOptions): Piles {
	const key = formatKey === undefined ? (startingFormat(index.settings)?.key ?? null) : formatKey;
	return known(index)(layoutOf(index.settings, key));
}
