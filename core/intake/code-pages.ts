/**
 * The characters of bytes 0x80 to 0xFF. `TextDecoder` lacks these DOS code pages, and Node 20's
 * reads Windows-1252 as Latin-1, which turns curly quotes into control characters.
 */
const UPPER_HALVES = new Map([
	[
		'windows-1252',
		'€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ' +
			'\u00a0¡¢£¤¥¦§¨©ª«¬\u00ad®¯°±²³´µ¶·¸¹º»¼½¾¿' +
			'ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞß' +
			'àáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ',
	],
	[
		'cp437',
		'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ' +
			'áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
			'└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀' +
			'αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0',
	],
	[
		'cp850',
		'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒ' +
			'áíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
			'└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀' +
			'ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0',
	],
	[
		'cp852',
		'ÇüéâäůćçłëŐőîŹÄĆÉĹĺôöĽľŚśÖÜŤťŁ×č' +
			'áíóúĄąŽžĘę¬źČş«»░▒▓│┤ÁÂĚŞ╣║╗╝Żż┐' +
			'└┴┬├─┼Ăă╚╔╩╦╠═╬¤đĐĎËďŇÍÎě┘┌█▄ŢŮ▀' +
			'ÓßÔŃńňŠšŔÚŕŰýÝţ´\u00ad˝˛ˇ˘§÷¸°¨˙űŘř■\u00a0',
	],
]);

/** The one name of an encoding that has several, or null if it is unknown. */
export function encodingName(label: string): string | null {
	const name = label
		.trim()
		.toLowerCase()
		.replace(/^(?:cp|ibm|dos)?-?(\d{3})$/, 'cp$1');
	if (UPPER_HALVES.has(name) || name === 'cp866') return name;
	try {
		return new TextDecoder(name).encoding;
	} catch {
		return null;
	}
}

/** Bytes that mean nothing in the encoding become U+FFFD. */
export function decode(bytes: Uint8Array, encoding: string): string {
	const upperHalf = UPPER_HALVES.get(encoding);
	if (!upperHalf) return new TextDecoder(encoding).decode(bytes);
	const units = new DataView(new ArrayBuffer(bytes.length * 2));
	for (let place = 0; place < bytes.length; place++) {
		const byte = bytes[place];
		units.setUint16(place * 2, byte < 0x80 ? byte : upperHalf.charCodeAt(byte - 0x80), true);
	}
	return new TextDecoder('utf-16le').decode(units);
}
