import type { ReactNode } from 'react';

interface Props {
	label: string;
	headings: string[];
	children: ReactNode;
}

/** Scrolls within its own box, by keyboard too, so that the page never scrolls sideways. */
export function Table({ label, headings, children }: Props) {
	return (
		<div className="kb-table" role="group" aria-label={label} tabIndex={0}>
			<table aria-label={label}>
				<thead>
					<tr>
						{headings.map((heading, place) => (
							<th key={place} scope="col">
								{heading}
							</th>
						))}
					</tr>
				</thead>
				<tbody>{children}</tbody>
			</table>
		</div>
	);
}
