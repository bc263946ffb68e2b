declare module 'itemsjs' {
	export default function itemsjs(
		items: object[],
		configuration: object,
	): { search(options: object): { pagination: { total: number } } };
}
