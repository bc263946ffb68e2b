import { Dropdown, Spinner } from '@wordpress/components';
import { useContext, useMemo, useState } from '@wordpress/element';
import { fold } from '../../core/cards/fold.ts';
import type { Card } from '../../core/cards/types.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { CheckboxControl, SearchControl } from '../shared/controls.tsx';
import { CardsContext } from './cards-context.ts';

const SEARCHABLE_FROM = 10;
const MOST_SHOWN = 50;

interface Props<T> {
	label: string;
	/** What the closed menu says. */
	text: string;
	chosen: T[];
	choicesIn: (cards: Card[]) => T[];
	show: (choice: T) => string;
	onChange: (chosen: T[]) => void;
}

/** A menu of checkboxes for what the cards hold, with a search when it is long. */
export function Picker<T>(props: Props<T>) {
	const { value: cards, error } = useContext(CardsContext);
	return (
		<Dropdown
			className="kb-picker"
			contentClassName="kb-picker-menu"
			popoverProps={{ placement: 'bottom-start', shift: true }}
			renderToggle={({ isOpen, onToggle }) => (
				<button
					type="button"
					aria-label={__('%1$s: %2$s', props.label, props.text)}
					aria-expanded={isOpen}
					onClick={onToggle}
				>
					<span>{props.text}</span>
					<span className="dashicons dashicons-arrow-down-alt2" aria-hidden="true" />
				</button>
			)}
			renderContent={() => {
				if (error) return <p role="alert">{error.message}</p>;
				return cards ? <Choices {...props} cards={cards} /> : <Spinner />;
			}}
		/>
	);
}

function Choices<T>({
	label,
	chosen,
	cards,
	choicesIn,
	show,
	onChange,
}: Props<T> & { cards: Card[] }) {
	const [search, setSearch] = useState('');
	// Fixed while the menu is open, so that a box stays under the pointer. The chosen come first.
	const [choices] = useState(() =>
		[...new Set([...chosen, ...choicesIn(cards)])].map((value) => ({ value, text: show(value) })),
	);
	const matches = useMemo(() => {
		const wanted = fold(search);
		return wanted ? choices.filter(({ text }) => fold(text).includes(wanted)) : choices;
	}, [choices, search]);
	const more = matches.length - MOST_SHOWN;
	return (
		<div role="group" aria-label={label}>
			{choices.length >= SEARCHABLE_FROM && (
				<SearchControl label={__('Search')} value={search} onChange={setSearch} />
			)}
			<div className="kb-picker-choices">
				{matches.slice(0, MOST_SHOWN).map(({ value, text }) => (
					<CheckboxControl
						key={JSON.stringify(value)}
						label={text}
						checked={chosen.includes(value)}
						onChange={(checked) =>
							onChange(checked ? [...chosen, value] : chosen.filter((one) => one !== value))
						}
					/>
				))}
			</div>
			<p role="status">
				{!matches.length && __('Nothing matches.')}
				{more > 0 && _n('%s more. Search to find it.', '%s more. Search to find them.', more)}
			</p>
		</div>
	);
}
