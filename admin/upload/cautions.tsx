import type { MouseEvent } from 'react';
import { __, _n } from '../../core/shared/i18n.ts';
import { hasColumn } from '../../core/revise/emptied.ts';
import type { Caution, Recipe } from '../../core/revise/index.ts';
import { Button, CheckboxControl } from '../shared/controls.tsx';
import { firstFew } from '../shared/words.ts';
import { withColumn } from './choices.ts';
import type { ReviewState } from './use-review.ts';

const NAMED_CARDS = 6;

/** A confirmation holds only for the very cards that it was given for. */
export const keyOf = ({ message, cards }: Caution) => `${message} ${cards.map(({ id }) => id)}`;

interface Props {
	review: ReviewState;
	confirmed: string[];
	onChange: (confirmed: string[]) => void;
}

export function Cautions({ review, confirmed, onChange }: Props) {
	const { cautions, likelyColumns } = review.plan!;
	const labels = {
		removes_most: __('Yes, remove these cards'),
		recipe_unmet: __('Yes, make this public'),
		undoes_edits: __('Yes, undo these edits'),
		empties_columns: __('Yes, erase these values'),
	};
	const empties = cautions.some(({ code }) => code === 'empties_columns');
	return (
		<>
			{cautions.map((caution) => {
				const { code, message, cards, fields } = caution;
				const key = keyOf(caution);
				const names = firstFew(
					cards.map(({ name }) => name),
					NAMED_CARDS,
				).join(' · ');
				const canKeep = fields?.some((field) => !hasColumn(review.reading!, field.key));
				return (
					<div key={message} className="kb-callout kb-warning kb-caution">
						<p role="alert">
							<strong>{message}</strong>
						</p>
						<p>
							{fields
								? _n(
										'%1$s card loses values: %2$s',
										'%1$s cards lose values: %2$s',
										cards.length,
										names,
									)
								: names}
						</p>
						{fields && <WaysOut review={review} canKeep={canKeep} />}
						<CheckboxControl
							label={labels[code]}
							checked={confirmed.includes(key)}
							onChange={(yes) =>
								onChange(yes ? [...confirmed, key] : confirmed.filter((one) => one !== key))
							}
						/>
					</div>
				);
			})}
			{!empties && likelyColumns.length > 0 && (
				<div className="kb-callout kb-warning">
					<p role="alert">
						<strong>
							{_n(
								'%s column seems to have a new header.',
								'%s columns seem to have new headers.',
								likelyColumns.length,
							)}
						</strong>{' '}
						{__('As it is, the file adds a further field and leaves the old one unchanged.')}
					</p>
					<WaysOut review={review} />
				</div>
			)}
		</>
	);
}

/** Gives a renamed header back to its field, or keeps the columns that the file lacks. */
function WaysOut({ review, canKeep }: { review: ReviewState; canKeep?: boolean }) {
	const { plan, sheet, recipe, setRecipe } = review;
	if (!plan!.likelyColumns.length && !canKeep) return null;
	function choose({ currentTarget }: MouseEvent, next: Recipe) {
		// The button is about to go.
		currentTarget.closest('.kb-review')?.querySelector('h2')?.focus();
		setRecipe(next);
	}
	return (
		<div className="kb-actions">
			{plan!.likelyColumns.map(({ field: { key, label }, column }) => (
				<Button
					key={key}
					variant="primary"
					className="kb-wrapping"
					onClick={(event: MouseEvent) =>
						choose(event, withColumn(recipe, sheet!, column.index, { key }))
					}
				>
					{__('Read “%1$s” as %2$s', column.header, label)}
				</Button>
			))}
			{canKeep && (
				<Button onClick={(event: MouseEvent) => choose(event, { ...recipe, mode: 'update' })}>
					{__('Keep the values: add and update')}
				</Button>
			)}
		</div>
	);
}
