import { Dropdown, Spinner } from '@wordpress/components';
import { useContext, useMemo, useState } from '@wordpress/element';
import { fold } from '../../core/cards/fold.ts';
import type { Card } from '../../core/cards/types.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { CheckboxControl, SearchControl, SelectControl } from '../shared/controls.tsx';
import { CardsContext } from './cards-context.ts';

const SEARCHABLE_FROM = 10;
const MOST_SHOWN = 50;

export interface Source<T> {
	/** Needed where there are several. */
	label?: string;
	choicesIn: (cards: Card[]) => T[];
	/** Lets the owner type a choice that no card has. */
	fromText?: (text: string) => T;
}

interface Props<T> {
	label: string;
	/** What the closed menu says. */
	text: string;
	chosen: T[];
	sources: Source<T>[];
	show: (choice: T) => string;
	onChange: (chosen: T[]) => void;
}

/** A menu of checkboxes for what the cards hold, with a search when it is long. */
export function Picker<T>(props: Props<T>) {
	const { catalog, error } = useContext(CardsContext);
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
				return catalog ? <Sources {...props} cards={catalog.cards} /> : <Spinner />;
			}}
		/>
	);
}

function Sources<T>(props: Props<T> & { cards: Card[] }) {
	const { label, sources } = props;
	const [place, setPlace] = useState(0);
	return (
		<div className="kb-picker-parts" role="group" aria-label={label}>
			{sources.length > 1 && (
				<SelectControl
					label={__('Where the values come from')}
					hideLabelFromVision
					value={String(place)}
					options={sources.map((one, at) => ({ value: String(at), label: one.label! }))}
					onChange={(at) => setPlace(Number(at))}
				/>
			)}
			<Choices key={place} {...props} {...sources[place]} />
		</div>
	);
}

function Choices<T>(props: Props<T> & Omit<Source<T>, 'label'> & { cards: Card[] }) {
	const { chosen, cards, choicesIn, fromText, show, onChange } = props;
	const [search, setSearch] = useState('');
	const keyOf = (value: T) => JSON.stringify(value);
	const toChoice = (value: T) => ({ value, key: keyOf(value), text: show(value) });
	// Kept while the menu is open, so that a box stays under the pointer. The chosen come first.
	const [choices, setChoices] = useState(() => [
		...new Map([...chosen, ...choicesIn(cards)].map((one) => [keyOf(one), toChoice(one)])).values(),
	]);
	const wanted = fold(search);
	const [matches, isKnown] = useMemo(() => {
		if (!wanted) return [choices, true];
		const found = choices.filter(({ text }) => fold(text).includes(wanted));
		const exact = new Set(found.filter(({ text }) => fold(text) === wanted));
		return [[...new Set([...exact, ...found])], exact.size > 0];
	}, [choices, wanted]);
	const typed = fromText && !isKnown ? [toChoice(fromText(search.trim()))] : [];
	const shown = [
		...matches.slice(0, MOST_SHOWN),
		...typed.filter(({ key }) => !matches.some((one) => one.key === key)),
	];
	const more = matches.length - MOST_SHOWN;
	const searchLabel = fromText ? __('Search, or type a value') : __('Search');
	return (
		<>
			{(fromText || choices.length >= SEARCHABLE_FROM) && (
				<SearchControl
					label={searchLabel}
					placeholder={searchLabel}
					value={search}
					onChange={setSearch}
				/>
			)}
			<div className="kb-picker-choices">
				{shown.map((choice) => (
					<CheckboxControl
						key={choice.key}
						label={choice.text}
						checked={chosen.some((one) => keyOf(one) === choice.key)}
						onChange={(checked) => {
							if (!choices.some(({ key }) => key === choice.key)) setChoices([choice, ...choices]);
							onChange(
								checked
									? [...chosen, choice.value]
									: chosen.filter((one) => keyOf(one) !== choice.key),
							);
						}}
					/>
				))}
			</div>
			<p role="status">
				{!shown.length && wanted && __('Nothing matches.')}
				{more > 0 && _n('%s more. Search to find it.', '%s more. Search to find them.', more)}
			</p>
		</>
	);
}
