import { __, _n } from '../../core/shared/i18n.ts';
import type { Problem } from '../../core/intake/types.ts';
import { Disclosure } from '../shared/disclosure.tsx';
import { Paged } from '../shared/paged.tsx';
import { Table } from '../shared/table.tsx';

export function Problems({ problems }: { problems: Problem[] }) {
	if (!problems.length) return null;
	return (
		<Disclosure
			title={_n('%s thing to check', '%s things to check', problems.length)}
			hint={__('You can publish as it is.')}
			urgent
		>
			<Paged items={problems} size={10}>
				{(page) => (
					<Table label={__('Problems')} headings={[__('Row'), __('Column'), __('What was found')]}>
						{page.map(({ row, column, message }, place) => (
							<tr key={place} className="kb-problem">
								<td>{row ?? '–'}</td>
								<td>{column ?? '–'}</td>
								<td className="kb-wide">{message}</td>
							</tr>
						))}
					</Table>
				)}
			</Paged>
		</Disclosure>
	);
}
