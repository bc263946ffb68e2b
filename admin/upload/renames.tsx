import { useMemo, useRef, useState } from '@wordpress/element';
import { fold } from '../../core/cards/fold.ts';
import { distinguishers, fullName } from '../../core/cards/labels.ts';
import type { Card, Settings } from '../../core/cards/types.ts';
import type { Plan } from '../../core/revise/index.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { Button, CheckboxControl, SelectControl, TextControl } from '../shared/controls.tsx';
import { Disclosure } from '../shared/disclosure.tsx';
import { Paged } from '../shared/paged.tsx';
import type { ReviewState } from './use-review.ts';

/** A longer menu is narrowed by a search box. */
const MENU_LENGTH = 100;

interface Props {
	review: ReviewState;
	plan: Plan;
}

/** The renames that were found or named, each with a box to accept it. */
export function Renames({ review: { mode, answers, setAnswers }, plan: { renames } }: Props) {
	if (!renames.length) return null;
	return (
		<div className="kb-callout" role="group" aria-label={__('Likely renames')}>
			<p>
				<strong>
					{_n('%s card seems to be renamed.', '%s cards seem to be renamed.', renames.length)}
				</strong>{' '}
				{mode === 'update'
					? __(
							'A ticked card takes the old one’s place, also in saved armies and old lists. Otherwise both stay.',
						)
					: __(
							'A ticked card keeps working in saved armies and old lists. Untick it if it is a different card.',
						)}
			</p>
			<Paged items={renames} size={10}>
				{(page) =>
					page.map(({ before: { id, name }, after, accepted }) => (
						<CheckboxControl
							key={id}
							label={__('“%1$s” is now “%2$s”', name, after.name)}
							checked={Object.hasOwn(answers.renames, id) ? answers.renames[id] : accepted}
							onChange={(yes) =>
								setAnswers({ ...answers, renames: { ...answers.renames, [id]: yes } })
							}
						/>
					))
				}
			</Paged>
		</div>
	);
}

/** Pairs any card that the file lacks with any that it adds. */
export function PairRename({ review: { answers, setAnswers }, plan }: Props) {
	const { lacking, difference, settings } = plan;
	const [[from, to], setPair] = useState(['', '']);
	const [last, setLast] = useState('');
	const form = useRef<HTMLDivElement>(null);
	if (!last && !(lacking.length && difference.added.length)) return null;
	const before = lacking.find(({ id }) => id === from);
	const after = difference.added.find(({ id }) => id === to);

	function pair() {
		if (!before || !after) return form.current?.querySelectorAll('select')[before ? 1 : 0].focus();
		const others = Object.entries(answers.pairs).filter(([old, id]) => old !== from && id !== to);
		setAnswers({
			pairs: Object.fromEntries([[from, to], ...others]),
			renames: { ...answers.renames, [from]: true },
		});
		setLast(__('“%1$s” is now “%2$s”', before.name, after.name));
		setPair(['', '']);
	}
	return (
		<div className="kb-disclosures" ref={form}>
			<Disclosure
				title={__('Pair a renamed card')}
				hint={__('So that saved armies and old lists follow it')}
			>
				<div className="kb-pair">
					<CardMenu
						label={__('Old card')}
						search={__('Find the old card')}
						cards={lacking}
						settings={settings}
						chosen={before}
						onChange={(id) => setPair([id, to])}
					/>
					<CardMenu
						label={__('New card')}
						search={__('Find the new card')}
						cards={difference.added}
						settings={settings}
						chosen={after}
						onChange={(id) => setPair([from, id])}
					/>
				</div>
				<div className="kb-actions">
					<Button aria-disabled={!before || !after} onClick={pair}>
						{__('These are the same card')}
					</Button>
					<span className="kb-done" role="status">
						{last}
					</span>
				</div>
			</Disclosure>
		</div>
	);
}

interface MenuProps {
	label: string;
	search: string;
	cards: Card[];
	settings: Settings;
	chosen?: Card;
	onChange: (id: string) => void;
}

function CardMenu({ label, search, cards, settings, chosen, onChange }: MenuProps) {
	const [typed, setTyped] = useState('');
	const marks = useMemo(() => distinguishers(cards, settings), [cards, settings]);
	const isLong = cards.length > MENU_LENGTH;
	const wanted = isLong ? fold(typed) : '';
	const found = useMemo(
		() => (wanted ? cards.filter(({ name }) => fold(name).includes(wanted)) : cards),
		[cards, wanted],
	);
	const shown = new Set([...found.slice(0, MENU_LENGTH), ...(chosen ? [chosen] : [])]);
	return (
		<div className="kb-sources">
			{isLong && <TextControl type="search" label={search} value={typed} onChange={setTyped} />}
			<SelectControl
				label={label}
				help={
					found.length > MENU_LENGTH &&
					_n(
						'%s more card is found by searching.',
						'%s more cards are found by searching.',
						found.length - MENU_LENGTH,
					)
				}
				value={chosen?.id ?? ''}
				options={[
					{ value: '', label: shown.size ? __('Choose a card') : __('No cards'), disabled: true },
					...[...shown].map((card) => ({
						value: card.id,
						label: fullName(card, marks.get(card.id)),
					})),
				]}
				onChange={onChange}
			/>
		</div>
	);
}
