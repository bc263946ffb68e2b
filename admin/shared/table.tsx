import type { ReactNode } from 'react';

interface Props {
	label: string;
	headings: string[];
	/** Makes each heading a button. */
	sorting?: { column: number; isRising: boolean; onSort: (column: number) => void };
	children: ReactNode;
}

/** Scrolls within its own box, by keyboard too, so that the page never scrolls sideways. */
export function Table({ label, headings, sorting, children }: Props) {
	const direction = sorting?.isRising ? 'ascending' : 'descending';
	return (
		<div className="kb-table" role="group" aria-label={label} tabIndex={0}>
			<table aria-label={label}>
				<thead>
					<tr>
						{headings.map((heading, place) => (
							<th
								key={place}
								scope="col"
								aria-sort={place === sorting?.column ? direction : undefined}
							>
								{sorting ? (
									<button type="button" onClick={() => sorting.onSort(place)}>
										{heading}
									</button>
								) : (
									heading
								)}
							</th>
						))}
					</tr>
				</thead>
				<tbody>{children}</tbody>
			</table>
		</div>
	);
}
