import { CENTRE, type DemoRow, escape, OPENING, wrapEvenly } from './face.ts';
import { termsOf } from './keywords.ts';
import { GOLD, INK, paletteFor, PARCHMENT } from './palettes.ts';

const LINE_HEIGHT = 18;
/** Of the parchment. */
const MIDDLE = 240;

/** The other side of a card, in its frame, which explains its keywords. */
export function drawBack(card: DemoRow): string {
	const { frame, accent } = paletteFor(card.Faction);
	const titleSize = Math.min(23, Math.floor(420 / card.Name.length));
	return [
		OPENING,
		`<rect width="315" height="440" rx="14" fill="${frame}"/>`,
		`<g fill="none" stroke="${GOLD}"><rect x="7" y="7" width="301" height="426" rx="9" opacity=".5"/>`,
		`<path d="M16 64H299V412H16Z" fill="${PARCHMENT}"/>`,
		`<path d="M62 52H252l10 12-10 12H62l-10-12Z" fill="${frame}"/>`,
		`<path d="M22 390v16h16M293 390v16h-16M22 86V70h16M293 86V70h-16" stroke="${accent}" stroke-width="2"/></g>`,
		`<g fill="${PARCHMENT}"><text x="${CENTRE}" y="38" font-size="${titleSize}" font-weight="700">${escape(card.Name)}</text>`,
		`<text x="${CENTRE}" y="68" font-size="11" letter-spacing="1.2">KEYWORDS</text>`,
		`<text x="${CENTRE}" y="427" font-size="8" opacity=".7">Invented demo card</text></g>`,
		drawTerms(termsOf(card), frame),
		'</svg>\n',
	].join('');
}

function drawTerms(terms: [string, string][], colour: string): string {
	let y = 0;
	const next = (gap: number): string => `x="${CENTRE}" y="${(y += gap)}"`;
	const texts = terms.flatMap(([term, meaning]) => [
		`<text class="term" ${next(y ? 2 * LINE_HEIGHT : LINE_HEIGHT)} font-size="19" font-weight="700" fill="${colour}">${term}</text>`,
		...wrapEvenly(meaning).map((line) => `<text ${next(LINE_HEIGHT)}>${escape(line)}</text>`),
	]);
	return `<g transform="translate(0 ${MIDDLE - y / 2})" font-size="15" fill="${INK}">${texts.join('')}</g>`;
}
