import type { ReactNode } from 'react';
import { Paged } from './paged.tsx';
import { Table } from './table.tsx';

interface Props<Item> {
	label: string;
	headings: string[];
	items: Item[];
	perPage: number;
	/** One item's row. */
	children: (item: Item, place: number) => ReactNode;
}

export function PagedTable<Item>({ items, perPage, children, ...table }: Props<Item>) {
	return (
		<Paged items={items} size={perPage}>
			{(page) => <Table {...table}>{page.map(children)}</Table>}
		</Paged>
	);
}
