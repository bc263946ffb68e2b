/** Joins the sentences that apply. */
export const sentences = (...all: (string | number | false)[]) => all.filter(Boolean).join(' ');

/** The start of a list, and an ellipsis for any more. */
export const firstFew = (items: string[], most: number) =>
	items.length > most ? [...items.slice(0, most), '…'] : items;
