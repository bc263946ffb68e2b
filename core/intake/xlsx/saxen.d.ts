/** The part of saxen that is used here. It comes without types. */
declare module 'saxen' {
	type Decode = (text: string) => string;

	export class Parser {
		on(
			event: 'openTag',
			handle: (tag: string, attributes: () => Record<string, string>, decode: Decode) => void,
		): void;
		on(event: 'text' | 'cdata' | 'closeTag', handle: (text: string, decode: Decode) => void): void;
		parse(xml: string): void;
	}
}
