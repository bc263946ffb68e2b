import { __ } from '../../core/shared/i18n.ts';
import type { Caution } from '../../core/revise/index.ts';
import { CheckboxControl } from '../shared/controls.tsx';
import { firstFew } from '../shared/words.ts';

const NAMED_CARDS = 6;

/** A confirmation holds only for the very cards that it was given for. */
export const keyOf = ({ message, cards }: Caution) => `${message} ${cards.map(({ id }) => id)}`;

interface Props {
	cautions: Caution[];
	confirmed: string[];
	onChange: (confirmed: string[]) => void;
}

export function Cautions({ cautions, confirmed, onChange }: Props) {
	const labels = {
		removes_most: __('Yes, remove these cards'),
		recipe_unmet: __('Yes, make this public'),
		undoes_edits: __('Yes, undo these edits'),
	};
	return cautions.map((caution) => {
		const { code, message, cards } = caution;
		const key = keyOf(caution);
		const names = cards.map(({ name }) => name);
		return (
			<div key={message} className="kb-callout kb-caution">
				<p role="alert">
					<strong>{message}</strong>
				</p>
				<p>{firstFew(names, NAMED_CARDS).join(' · ')}</p>
				<CheckboxControl
					label={labels[code]}
					checked={confirmed.includes(key)}
					onChange={(yes) =>
						onChange(yes ? [...confirmed, key] : confirmed.filter((one) => one !== key))
					}
				/>
			</div>
		);
	});
}
