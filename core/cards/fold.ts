const NEEDS_MORE_THAN_LOWERING = /[^ -_a-~]| {2}/;
/** Only accents and vowel points: in other scripts a combining mark makes a different letter. */
const ACCENTS = /[\u0300-\u036f\u0591-\u05bd\u064b-\u0652]|[\u00ad\u200b\u200e\u200f\ufeff]/g;
const UNACCENTED: Record<string, string> = {
	ß: 'ss',
	æ: 'ae',
	œ: 'oe',
	ø: 'o',
	ł: 'l',
	đ: 'd',
	ı: 'i',
	ς: 'σ',
};

/** The form in which texts are compared: without case, accents, odd spacing or curly quotes. */
export function fold(text: string): string {
	if (!NEEDS_MORE_THAN_LOWERING.test(text)) return text.toLowerCase().trim();
	return text
		.replace(/[‘’‚‛ʼ′´`]/g, "'")
		.normalize('NFKD')
		.replace(ACCENTS, '')
		.toLowerCase()
		.replace(/[ßæœøłđıς]/g, (letter) => UNACCENTED[letter])
		.replace(/[“”„‟]/g, '"')
		.replace(/[‐-―−]/g, '-')
		.replace(/\s{2,}|[^\S ]/g, ' ')
		.trim()
		.normalize('NFC');
}
