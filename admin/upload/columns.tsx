import { CheckboxControl } from '@wordpress/components';
import type { Field } from '../../core/cards/types.ts';
import { findField } from '../../core/cards/values.ts';
import { __ } from '../../core/i18n.ts';
import type { Reading } from '../../core/intake/types.ts';
import { NO_MARGIN } from '../shared/controls.ts';
import { Section } from '../shared/section.tsx';
import { Table } from '../shared/table.tsx';
import type { Choices } from './use-reading.ts';

interface Props {
	reading: Reading;
	mapping: Choices['mapping'];
	/** False when every field is inferred, and so all are new. */
	markNew: boolean;
	onChange: (mapping: Choices['mapping']) => void;
}

export function Columns({ reading: { columns, settings }, mapping, markNew, onChange }: Props) {
	return (
		<Section
			level={3}
			title={__('Columns')}
			description={__(
				'Published cards are public: anyone can download every ticked column. Untick a column to leave it out, and it never leaves this browser.',
			)}
		>
			<Table label={__('Columns')} headings={[__('Column'), __('Read as'), __('Examples')]}>
				{columns.map(({ index, header, key, known, samples }) => {
					const field = findField(settings, key);
					return (
						<tr key={index} className={key === null ? 'kb-muted' : undefined}>
							<th scope="row">
								<CheckboxControl
									{...NO_MARGIN}
									label={header}
									checked={!(mapping[index]?.leaveOut ?? key === null)}
									disabled={key === 'name'}
									onChange={(keep) =>
										onChange({ ...mapping, [index]: { ...mapping[index], leaveOut: !keep } })
									}
								/>
							</th>
							<td>
								{field ? describe(field) : __('Left out')}{' '}
								{field && markNew && !known && <span className="kb-badge">{__('New')}</span>}
							</td>
							<td className="kb-wide kb-muted">
								<span className="kb-clamp">{samples.join(' · ')}</span>
							</td>
						</tr>
					);
				})}
			</Table>
		</Section>
	);
}

function describe({ label, type }: Field): string {
	return {
		text: __('%s (text)', label),
		number: __('%s (number)', label),
		choice: __('%s (choice)', label),
		list: __('%s (list)', label),
	}[type];
}
