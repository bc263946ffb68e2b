import { Button } from '@wordpress/components';
import { useMemo, useState } from '@wordpress/element';
import { fold } from '../../core/cards/fold.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { excerpt } from '../../core/intake/problems.ts';
import { groupBy } from '../../core/intake/tally.ts';
import type { Sheet } from '../../core/intake/types.ts';
import type { Recipe } from '../../core/revise/index.ts';
import { CheckboxControl, SelectControl } from '../shared/controls.tsx';
import { Disclosure } from '../shared/disclosure.tsx';
import { Paged } from '../shared/paged.tsx';
import { headingsOf, sameHeading, withSkipped } from './choices.ts';

type Rules = NonNullable<Recipe['skipRows']>;

interface Props {
	sheet: Sheet;
	rules?: Rules;
	onChange: (rules: Rules) => void;
}

const show = (value: string) => (value ? excerpt(value, 60) : __('(empty)'));
const describe = ({ header, values }: Rules[number]) =>
	__('%1$s is %2$s', header, values.map(show).join(' / '));

/** Leaves rows out by value, as with Status = Draft. */
export function SkipRows({ sheet, rules = [], onChange }: Props) {
	const [picked, setPicked] = useState<string>();
	const headings = headingsOf(sheet);
	const index = headings.findIndex((heading) =>
		sameHeading(heading, picked ?? rules[0]?.header ?? ''),
	);
	const header = headings[index] ?? '';
	const counts = useMemo(() => (index < 0 ? [] : countValues(sheet, index)), [sheet, index]);
	const rule = rules.find((one) => sameHeading(one.header, header));
	const ticked = rule?.values ?? [];

	function tick(value: string, leaveOut: boolean) {
		setPicked(header);
		onChange(withSkipped(rules, header, value, leaveOut));
	}
	return (
		<Disclosure
			title={__('Leave out rows')}
			hint={
				rules.map(describe).join('; ') ||
				__('Every row is included. You can leave out some, such as unfinished cards.')
			}
		>
			<SelectControl
				label={__('Leave out by the column')}
				value={header}
				options={[
					{ value: '', label: __('Choose a column'), disabled: true },
					...[...new Set(headings)].map((value) => ({ value, label: value })),
				]}
				onChange={setPicked}
			/>
			{index >= 0 && (
				<Paged key={header} items={counts} size={24}>
					{(page) => (
						<div className="kb-values" role="group" aria-label={__('Values to leave out')}>
							{page.map(({ value, count }) => (
								<CheckboxControl
									key={value}
									label={_n('%2$s (%1$s row)', '%2$s (%1$s rows)', count, show(value))}
									checked={ticked.some((one) => fold(one) === fold(value))}
									onChange={(leaveOut) => tick(value, leaveOut)}
								/>
							))}
						</div>
					)}
				</Paged>
			)}
			{rules.length > 0 && (
				<div className="kb-actions">
					<Button variant="link" onClick={() => onChange([])}>
						{__('Include every row')}
					</Button>
				</div>
			)}
		</Disclosure>
	);
}

/** The commonest first. Spellings that the reader takes for one value count as one. */
function countValues({ rows }: Sheet, index: number) {
	const cells = rows.map((row) => row.cells[index] ?? '');
	return [...groupBy(cells, (cell) => [fold(cell)]).values()]
		.map((group) => ({ value: group[0], count: group.length }))
		.sort((a, b) => b.count - a.count);
}
