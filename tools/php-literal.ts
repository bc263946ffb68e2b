/** `value` as PHP source. */
export function phpLiteral(value: string | number | boolean): string {
	return typeof value === 'string' ? `'${value.replace(/[\\']/g, '\\$&')}'` : String(value);
}
