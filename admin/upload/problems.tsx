import { __, _n } from '../../core/shared/i18n.ts';
import type { Problem } from '../../core/intake/types.ts';
import { Disclosure } from '../shared/disclosure.tsx';
import { PagedTable } from '../shared/paged-table.tsx';

export function Problems({ problems }: { problems: Problem[] }) {
	if (!problems.length) return null;
	const headings = [__('Row'), __('Column'), __('What was found')];
	return (
		<Disclosure
			title={_n('%s thing to check', '%s things to check', problems.length)}
			hint={__('You can publish as it is.')}
			urgent
		>
			<PagedTable label={__('Problems')} headings={headings} items={problems} perPage={10}>
				{({ row, column, message }, place) => (
					<tr key={place} className="kb-problem">
						<td>{row ?? '–'}</td>
						<td>{column ?? '–'}</td>
						<td className="kb-wide">{message}</td>
					</tr>
				)}
			</PagedTable>
		</Disclosure>
	);
}
