import type { Line } from '../army/roster.ts';
import { readable } from '../../cards/plain-text.ts';
import type { Settings } from '../../cards/types.ts';
import { fieldsInUse } from './fields.ts';
import { cardSize } from '../../cards/card-size.ts';

/** About how tall a card is in the game at scale 1, in millimetres. */
const UNIT_HEIGHT = 80;

export interface Deck {
	title: string;
	/** `image` and `back` are whole addresses, since the game has no page to start from. */
	lines: (Line & { image: string | null })[];
	back: string | null;
}

/**
 * A Tabletop Simulator saved object, or null if it would hold no card. Where a card lacks one of
 * its two images the other stands in; with neither it is left out.
 */
export function savedObject({ title, lines, back }: Deck, settings: Settings): string | null {
	const scale = cardSize(settings)[1] / UNIT_HEIGHT;
	const placed = (rotZ: number) => ({
		Transform: {
			...{ posX: 0, posY: 0, posZ: 0 },
			...{ rotX: 0, rotY: 180, rotZ },
			...{ scaleX: scale, scaleY: 1, scaleZ: scale },
		},
		GUID: '',
		HideWhenFaceDown: true,
		SidewaysCard: false,
	});
	const cards = lines
		.filter(({ image }) => image ?? back)
		.flatMap((line, place) => {
			const sheet = {
				FaceURL: line.image ?? back,
				BackURL: back ?? line.image,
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
				CardID: (place + 1) * 100,
				CustomDeck: { [place + 1]: sheet },
				Hands: true,
				...placed(0),
			};
			return Array<typeof card>(line.quantity).fill(card);
		});
	if (!cards.length) return null;
	const deck = {
		Name: 'Deck',
		Nickname: title,
		Description: '',
		DeckIDs: cards.map(({ CardID }) => CardID),
		CustomDeck: Object.assign({}, ...cards.map(({ CustomDeck }) => CustomDeck)),
		ContainedObjects: cards,
		Hands: false,
		...placed(180),
	};
	const blank = ['SaveName', 'Date', 'GameMode', 'Table', 'Sky', 'Note', 'VersionNumber'];
	const root = {
		...Object.fromEntries(blank.map((key) => [key, ''])),
		Gravity: 0.5,
		PlayArea: 0.5,
		ObjectStates: cards.length > 1 ? [deck] : cards,
	};
	return JSON.stringify(root, null, 2);
}

function describe(line: Line, settings: Settings): string {
	return fieldsInUse([line], settings)
		.map((field) => `${field.label}: ${readable(line.card, field, settings.nullLabel)}`)
		.join('\n');
}
