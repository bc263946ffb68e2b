import { fold } from '../cards/fold.ts';
import type { Settings } from '../cards/types.ts';

/** The form in which headers are compared: `Card name`, `card_name:` and `CardName` are one. */
export function foldHeader(header: string): string {
	return fold(header)
		.replace(/[\s_-]/g, '')
		.replace(/(?<=.)[:.*]$/, '');
}

const words = (list: string) => new Set(list.trim().split(/\s+/).map(foldHeader));

/** Common headers, by what they say of their column. */
export const HEADERS = {
	name: words(`
		name card-name names nom nom-de-la-carte nombre nome naam navn namn nafn nimi nazwa nazwa-karty
		název jméno naziv ime név nume denumire isim adı kartenname kaartnaam bezeichnung nama tên
		название имя наименование назва име όνομα שם اسم الاسم नाम ชื่อ 名称 名稱 名字 卡名 卡牌名称 卡牌名稱
		名前 カード名 이름 카드명 카드이름`),
	/** Names the card unless a better column does. */
	title: words(`
		title card-title titre titel título titolo tytuł заголовок 标题 タイトル 제목 card carte carta
		karte karta kaart kort карта 卡牌 カード 카드 unit spell item character hero model monster label`),
	id: words(`
		id card-id unique-id uid uuid guid code card-code identifier identifiant identificador código
		codice kod kennung sku ид код 编号 編號`),
	/** Numbers the rows, or the cards of one set. */
	counter: words('# no nr n° nº № lp num number row index idx 序号 番号 번호'),
	cost: words(`
		cost costs coût kosten coste costo custo koszt kostnad költség maliyet стоимость вартість 费用
		費用 消耗 コスト 비용 코스트`),
	/** What is paid, where no column is called the cost. */
	price: words(`
		points pts price gold mana cmc mana-value energy capacity prix preis precio prezzo preço prijs pris cena
		punkte puntos punti pontos punkty цена очки 价格 点数`),
	choice: words(`
		type card-type subtype typ tipo kind category catégorie kategorie categoría class classe klasse
		clase faction fraktion facción fazione frakcja rarity rareté seltenheit rareza color colour
		couleur farbe colore kolor cor set expansion element school suit clan race status тип фракция
		редкость 类型 類型 种类 稀有度 タイプ 種類 종류`),
	list: words('keywords traits tags types subtypes classes colors colours categories mots-clés'),
	text: words(`
		text card-text rules rules-text description effect effects flavor flavour flavor-text notes note
		comment comments texte effet effets beschreibung effekt texto descripción efecto descrição efeito
		testo descrizione effetto tekst opis efekt текст описание эффект 描述 效果 说明 テキスト 効果 설명 효과`),
	file: words(
		'image img image-file image-url picture art artwork file file-name url link bild imagen',
	),
	image: words(
		'image img picture art artwork bild imagen imagem immagine obraz изображение 图片 画像',
	),
	/** An image's file name, often without its folder or extension. */
	imageName: words('image-file image-name image-file-name'),
	/** The release that a card is printed in. */
	set: words('set card-set set-name set-code expansion edition'),
	/** Says that a row is a header, and no more. */
	other: words(`
		power attack defense defence health hp atk def level range speed movement strength quantity qty
		count copies artist quantité niveau force angriff stufe anzahl ataque nivel cantidad ilość
		уровень атака 等级 攻击力 数量`),
};

export const TOTALS = words(
	'total totals sum grand-total summe gesamt totale totaal suma razem итого 合计 合計',
);

const ALL_HEADERS = new Set(Object.values(HEADERS).flatMap((set) => [...set]));

export type HeaderTest = (cell: string) => boolean;

/** Tells whether a cell is a common header or one of the settings' own. */
export function headerTest(settings?: Settings): HeaderTest {
	const own = settings?.fields.flatMap(({ key, label, aliases = [] }) => [key, label, ...aliases]);
	const known = new Set([...ALL_HEADERS, ...(own ?? []).map(foldHeader)]);
	return (cell) => cell.length < 100 && known.has(foldHeader(cell));
}

export function isHeaderFor(kind: keyof typeof HEADERS, header: string): boolean {
	return HEADERS[kind].has(foldHeader(header));
}

/** Whether one word of a longer header, such as `cp_cost` or `ManaCost`, is of that kind. */
export function mentions(kind: keyof typeof HEADERS, header: string): boolean {
	const parts = header.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').split(/[^\p{L}\p{M}]+/u);
	// Chinese, Japanese and Korean put no space before the word that ends a compound.
	const endings = parts
		.filter((part) => part > '\u3000')
		.flatMap((part) => [part.slice(-2), part.slice(-3)]);
	return [header, ...parts, ...endings].some((part) => isHeaderFor(kind, part));
}
