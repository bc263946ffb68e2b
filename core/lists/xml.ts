import { walk, type XmlAttributes } from '../intake/xlsx/xml.ts';
import { __, _n } from '../shared/i18n.ts';
import { LIMITS } from '../shared/limits.ts';
import { Refusal } from '../shared/refusal.ts';
import type { Line } from './classify.ts';
import { LONGEST_LINE } from './lines.ts';
import { matchLine } from './match.ts';
import { type NameIndex, oneLine } from './names.ts';
import { MAIN, type Piles } from './piles.ts';

/** A `card` element. Programs differ in which of its values are attributes and which are elements. */
interface XmlCard {
	line: number;
	zone: string;
	values: XmlAttributes;
}

const ZONES = ['zone', 'superzone', 'section'];
const DETAILS = ['set', 'setshortname', 'collectornumber'];

export const isXml = (text: string): boolean =>
	/^\s*<(?:\?xml|!DOCTYPE|!--|\w*deck[\s>])/i.test(text);

/** The cards of a deck file, each as the line that a text list would have for it. */
export function readXml(text: string, index: NameIndex, piles: Piles): Line[] {
	const merged = new Map<string, XmlCard & { name: string; count: string }>();
	for (const card of xmlCards(text)) {
		const { values, zone } = card;
		const details = DETAILS.flatMap((key) => values[key]?.trim() || []).join(' ');
		const name = oneLine(`${values.name ?? values.card ?? ''} ${details && `[${details}]`}`);
		const count = values.qty ?? values.number ?? values.quantity ?? values.count;
		// Where each copy is an element, a card that is unknown should still be asked about once.
		const key = count === undefined ? `${zone}\n${name}` : String(merged.size);
		const earlier = merged.get(key);
		if (earlier) earlier.count = String(+earlier.count + 1);
		else merged.set(key, { ...card, name, count: count?.trim() ?? '1' });
	}
	if (!merged.size) {
		throw new Refusal(
			'list-not-a-deck',
			__(
				'This XML file has no cards in it. Choose a deck that was saved by Lackey, OCTGN or Cockatrice.',
			),
		);
	}
	return [...merged.values()].map(({ line, zone, name, count }) => {
		const said = `${count} ${name}`;
		// The count is known, so it must not be read as the start of a name.
		const found = matchLine(`(1) ${name}`, index);
		const pile = piles.meaning(zone.slice(0, LONGEST_LINE))?.pile ?? MAIN;
		const wish = { text: said, match: found && { ...found, count }, pile };
		return { line, text: said, kind: 'cards', wishes: [wish] };
	});
}

function xmlCards(text: string): XmlCard[] {
	if (/<!ENTITY/i.test(text)) {
		throw new Refusal(
			'list-entities',
			__(
				'This XML file defines entities, which a deck never needs. Save it again from the program that made it.',
			),
		);
	}
	const cards: XmlCard[] = [];
	const open: { tag: string; zone: string; card?: XmlCard }[] = [];
	const lineOf = lineFinder(text);
	try {
		walk(text.trim(), {
			open(name, read) {
				const tag = name.toLowerCase();
				const values = Object.fromEntries(
					Object.entries(read()).map(([key, value]) => [key.toLowerCase(), value]),
				);
				let { zone = '', card } = open.at(-1) ?? {};
				if (ZONES.includes(tag)) zone = values.name ?? '';
				if (tag === 'card' || (tag === 'cards' && values.name)) {
					card = { line: lineOf(name), zone: values.sideboard === 'true' ? 'side' : zone, values };
					if (cards.push(card) > LIMITS.listLines) throw tooManyCards();
				}
				if (open.push({ tag, zone, card }) > LIMITS.listDepth) throw tooDeep();
			},
			text(words) {
				const { tag, card } = open.at(-1) ?? {};
				if (card && tag) card.values[tag] = (card.values[tag] ?? '') + words;
			},
			close: () => void open.pop(),
		});
	} catch (error) {
		throw error instanceof Refusal ? error : damaged();
	}
	if (open.length) throw damaged();
	return cards;
}

/** The line of each next tag of a name. The parser would count from the top every time. */
function lineFinder(text: string): (tag: string) => number {
	const tags = text.matchAll(/\r\n|[\r\n]|<(?:\w+:)?(cards?)[\s/>]/gi);
	let line = 1;
	return (tag) => {
		for (let next = tags.next(); !next.done; next = tags.next()) {
			const [found, name] = next.value;
			const here = line;
			if (/[\r\n]/.test(found)) line++;
			if (name === tag) return here;
		}
		return line;
	};
}

const damaged = () =>
	new Refusal(
		'list-damaged',
		__('This XML file is damaged or cut off. Copy the whole of it, or save it again.'),
	);

const tooDeep = () =>
	new Refusal(
		'list-too-deep',
		__(
			'This XML file nests more than %s levels deep, so it is not a deck. Choose another file.',
			LIMITS.listDepth,
		),
	);

const tooManyCards = () =>
	new Refusal(
		'list-too-long',
		_n(
			'This file lists more than %s card. Split it into shorter lists.',
			'This file lists more than %s cards. Split it into shorter lists.',
			LIMITS.listLines,
		),
	);
