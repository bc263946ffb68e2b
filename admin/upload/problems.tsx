import { Button } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __, _n } from '../../core/i18n.ts';
import type { Problem } from '../../core/intake/types.ts';
import { TALL } from '../shared/controls.ts';
import { Section } from '../shared/section.tsx';
import { Table } from '../shared/table.tsx';

const PAGE = 100;

export function Problems({ problems }: { problems: Problem[] }) {
	const [shown, setShown] = useState(PAGE);
	if (!problems.length) return null;
	return (
		<Section
			level={3}
			title={_n('%s thing to check', '%s things to check', problems.length)}
			description={__('You can publish as it is, or correct your spreadsheet and choose it again.')}
		>
			<Table label={__('Problems')} headings={[__('Row'), __('Column'), __('What was found')]}>
				{problems.slice(0, shown).map(({ row, column, message }, place) => (
					<tr key={place} className="kb-problem">
						<td>{row ?? '–'}</td>
						<td>{column ?? '–'}</td>
						<td className="kb-wide">{message}</td>
					</tr>
				))}
			</Table>
			{shown < problems.length && (
				<div className="kb-actions">
					<Button {...TALL} variant="secondary" onClick={() => setShown(shown + PAGE)}>
						{__('Show more')}
					</Button>
				</div>
			)}
		</Section>
	);
}
