import { filledSections, type Line } from '../army/roster.ts';
import { readable } from '../../cards/plain-text.ts';
import { inWords } from '../../cards/symbols.ts';
import type { Settings } from '../../cards/types.ts';
import { __ } from '../../shared/i18n.ts';
import { fieldsInUse } from './fields.ts';
import { cardSize } from '../../cards/card-size.ts';

/** About how tall a card is in the game at scale 1, in millimetres. */
const UNIT_HEIGHT = 80;

/** From one pile to the next, at scale 1: a card's width and a gap. */
const PILE_SPACING = 3;

export interface Deck {
	title: string;
	/** The addresses are whole, since the game has no page to start from. */
	lines: (Line & { image: string | null; ownBack?: string | null })[];
	/** For the cards that have no back of their own. */
	back: string | null;
}

/**
 * A Tabletop Simulator saved object with a pile for each section, or null if it would hold no
 * card. Where a card lacks one of its two images the other stands in; with neither it is left out.
 */
export function savedObject({ title, lines, back }: Deck, settings: Settings): string | null {
	const scale = cardSize(settings)[1] / UNIT_HEIGHT;
	const placed = (rotZ: number, pile: number) => ({
		Transform: {
			...{ posX: pile * PILE_SPACING * scale, posY: 0, posZ: 0 },
			...{ rotX: 0, rotY: 180, rotZ },
			...{ scaleX: scale, scaleY: 1, scaleZ: scale },
		},
		GUID: '',
		HideWhenFaceDown: true,
		SidewaysCard: false,
	});
	const shown = lines.filter(({ image, ownBack }) => image ?? ownBack ?? back);
	const sheets = new Map(shown.map((line, place) => [line, place + 1]));
	const cardsOf = (held: Deck['lines'], pile: number) =>
		held.flatMap((line) => {
			const number = sheets.get(line)!;
			const sheet = {
				FaceURL: line.image ?? line.ownBack ?? back,
				BackURL: line.ownBack ?? back ?? line.image,
				NumWidth: 1,
				NumHeight: 1,
				BackIsHidden: true,
				UniqueBack: false,
				Type: 0,
			};
			const card = {
				Name: 'CardCustom',
				Nickname: line.label,
				Description: describe(line, settings),
				// The hundreds name the sheet, and the rest a place on it.
				CardID: number * 100,
				CustomDeck: { [number]: sheet },
				Hands: true,
				...placed(0, pile),
			};
			return Array<typeof card>(line.quantity).fill(card);
		});
	const piles = filledSections(shown, settings.sections ?? []).map(
		({ section, lines: held }, pile) => {
			const cards = cardsOf(held, pile);
			if (cards.length === 1) return cards[0];
			return {
				Name: 'Deck',
				Nickname: section ? __('%1$s: %2$s', title, section.label) : title,
				Description: '',
				DeckIDs: cards.map(({ CardID }) => CardID),
				CustomDeck: Object.assign({}, ...cards.map(({ CustomDeck }) => CustomDeck)),
				ContainedObjects: cards,
				Hands: false,
				...placed(180, pile),
			};
		},
	);
	if (!piles.length) return null;
	const blank = ['SaveName', 'Date', 'GameMode', 'Table', 'Sky', 'Note', 'VersionNumber'];
	const root = {
		...Object.fromEntries(blank.map((key) => [key, ''])),
		Gravity: 0.5,
		PlayArea: 0.5,
		ObjectStates: piles,
	};
	return JSON.stringify(root, null, 2);
}

function describe(line: Line, settings: Settings): string {
	return fieldsInUse([line], settings)
		.map(
			(field) =>
				`${field.label}: ${inWords(readable(line.card, field, settings.nullLabel), settings.symbols)}`,
		)
		.join('\n');
}
