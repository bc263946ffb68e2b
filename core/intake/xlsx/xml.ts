import { Parser } from 'saxen';

export type XmlAttributes = Record<string, string | undefined>;

interface Visitor {
	open?(tag: string, attributes: () => XmlAttributes): void;
	text?(text: string): void;
	close?(tag: string): void;
}

const withoutPrefix = (name: string) => name.slice(name.indexOf(':') + 1);

/** Goes through XML without building a tree, and throws if it is broken. Names lose their prefixes. */
export function walk(xml: string, { open, text, close }: Visitor): void {
	const parser = new Parser();
	parser.on('openTag', (tag, read, decode) =>
		open?.(withoutPrefix(tag), () => {
			const attributes: XmlAttributes = {};
			for (const [name, value] of Object.entries(read()))
				attributes[withoutPrefix(name)] = decode(value);
			return attributes;
		}),
	);
	parser.on('text', (value, decode) => text?.(value.includes('&') ? decode(value) : value));
	parser.on('cdata', (value) => text?.(value));
	parser.on('closeTag', (tag) => close?.(withoutPrefix(tag)));
	parser.parse(xml.replace(/&#(x[0-9a-f]{5,6}|\d{5,7});/gi, astralLetter));
}

/** saxen would cut a character beyond U+FFFF, such as an emoji, down to 16 bits. */
function astralLetter(entity: string, digits: string): string {
	const code = Number(`0${digits}`);
	return code > 0xffff ? String.fromCodePoint(code) : entity;
}

/** The attributes of each element of one name, within one other if that is given. */
export function elements(xml: string, name: string, parent?: string): XmlAttributes[] {
	const found: XmlAttributes[] = [];
	let isWithin = !parent;
	walk(xml, {
		open(tag, attributes) {
			if (tag === parent) isWithin = true;
			else if (isWithin && tag === name) found.push(attributes());
		},
		close(tag) {
			if (tag === parent) isWithin = false;
		},
	});
	return found;
}

/** Like `walk`, but hands `close` the value gathered since the last `item` opened. */
export function walkValues(
	xml: string,
	item: string,
	{ open, close }: { open?: Visitor['open']; close(tag: string, value: string): void },
): void {
	let value = '';
	let isValue = false;
	// A reading aid for Japanese, which is not part of the cell.
	let isPhonetic = false;
	walk(xml, {
		open(tag, attributes) {
			if (tag === item) value = '';
			isPhonetic ||= tag === 'rPh';
			isValue = !isPhonetic && (tag === 't' || tag === 'v');
			open?.(tag, attributes);
		},
		text(text) {
			if (isValue) value += text;
		},
		close(tag) {
			isValue = false;
			isPhonetic &&= tag !== 'rPh';
			close(tag, value);
		},
	});
}
