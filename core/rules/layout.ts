import type { Card, Section, Settings } from '../cards/types.ts';
import { memo } from '../shared/memo.ts';
import { Refusal } from '../shared/refusal.ts';
import { type CardTest, cardTestReader, compileCardTest } from './evaluate.ts';
import { meetsAll } from './read-rule.ts';

export const appliesIn = ({ formats }: { formats?: string[] }, formatKey: string | null): boolean =>
	!formats || formats.includes(formatKey!);

/** A text that cannot be read, which only a script could have stored, is about no card. */
function cardTest(text: string, settings: Settings): CardTest {
	const test = cardTestReader(settings)(text);
	return test instanceof Refusal ? () => false : test;
}

/** Whether the builder offers a card. */
export function listedTest(settings: Settings): CardTest {
	if (!settings.unlisted?.trim()) return () => true;
	const isUnlisted = cardTest(settings.unlisted, settings);
	return (card) => !isUnlisted(card);
}

/** Where the cards of a list go in one format. Null stands for outside every section. */
export class Layout {
	readonly sections: Section[];
	private readonly tests: Map<Section, CardTest>;
	private readonly isLeader?: CardTest;

	constructor(settings: Settings, formatKey: string | null) {
		const { sections = [], leader } = settings;
		this.sections = sections.filter((section) => appliesIn(section, formatKey));
		this.tests = new Map(this.sections.map((one) => [one, cardTest(one.cards ?? '', settings)]));
		if (leader?.length && !this.sections.some(({ leads }) => leads)) {
			this.isLeader = compileCardTest(meetsAll(leader), settings);
		}
	}

	admits(section: Section, card: Card): boolean {
		return !!this.tests.get(section)?.(card);
	}

	/** The section that the player chose, if this format has it, or else the one that Add uses. */
	place(card: Card, chosen?: string | null): Section | null {
		return (
			this.sections.find(({ key, byChoice }) => byChoice && key === chosen) ??
			this.sections.find((section) => !section.byChoice && this.admits(section, card)) ??
			null
		);
	}

	/** The sections that the player may choose for a card, besides the one that Add uses. */
	choices(card: Card): Section[] {
		return this.sections.filter((section) => section.byChoice && this.admits(section, card));
	}

	leads(card: Card, section: Section | null): boolean {
		return this.isLeader ? this.isLeader(card) : !!section?.leads;
	}
}

const layouts = memo((settings: Settings) =>
	memo((formatKey: string | null) => new Layout(settings, formatKey), new Map()),
);

export const layoutOf = (settings: Settings, formatKey: string | null): Layout =>
	layouts(settings)(formatKey);
