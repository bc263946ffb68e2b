import { Button, Spinner } from '@wordpress/components';
import { useCallback, useEffect, useMemo, useRef, useState } from '@wordpress/element';
import type { KeyboardEvent } from 'react';
import { SelectControl, TextControl } from '../../../admin/shared/controls.tsx';
import { DatabaseOptions } from '../../../admin/shared/database-options.tsx';
import { useDatabases, useOutcome } from '../../../admin/shared/hooks.ts';
import { __, _n } from '../../../core/shared/i18n.ts';
import type { Summary } from '../../../core/publish/index.ts';
import { downloadWith } from '../../shared/editor/fetch-cards.ts';
import { databaseToOffer } from '../../shared/editor/placeholders.tsx';
import type { Link } from './format.ts';
import type { CardChoice, Matches } from './matches.ts';

interface Props {
	/** The text that is to become the link. */
	words: string;
	/** Where it leads now, if it is one already. */
	linked?: Partial<Link>;
	onChoose: (link: Link, name: string) => void;
	onRemove: () => void;
}

/** An article's links mostly lead to one database. */
let lastChosen: string | undefined;

export function Picker({ words, linked, onChoose, onRemove }: Props) {
	const [typed, setTyped] = useState(words);
	const [slug, setSlug] = useState(linked?.database ?? lastChosen);
	const { databases, error: unlisted, refresh } = useDatabases();
	const shown =
		databases?.find(({ database }) => database === slug) ?? databaseToOffer(databases ?? []);
	const { matches, error = unlisted } = useMatches(shown, typed);
	const offered = matches ? [...matches.named, ...matches.others] : [];

	function choose({ card }: CardChoice) {
		if (!shown) return;
		lastChosen = shown.database;
		onChoose({ database: shown.database, card: card.id }, card.name);
	}

	// With one database and one card of the selected name, there is nothing to ask.
	const isUntouched = useRef(!linked);
	useEffect(() => {
		if (!matches || !isUntouched.current) return;
		isUntouched.current = false;
		const isPlain = typed === words && databases?.length === 1 && matches.named.length === 1;
		if (isPlain) choose(matches.named[0]);
	});

	function onKeyDown(event: KeyboardEvent) {
		if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
		event.preventDefault();
		if (offered.length) choose(offered[0]);
	}

	function status() {
		if (matches) return describe(matches, typed.trim());
		if (error) return error.message;
		if (databases && !shown) return __('This site has no cards yet.');
		return __('Loading the cards…');
	}

	const isLinked = ({ card }: CardChoice) =>
		card.id === linked?.card && shown?.database === linked.database;
	return (
		<div className="kb-card-picker">
			<TextControl
				label={__('Card name')}
				autoComplete="off"
				value={typed}
				onChange={setTyped}
				onKeyDown={onKeyDown}
			/>
			{databases && databases.length > 1 && (
				<SelectControl label={__('Database')} value={shown?.database} onChange={setSlug}>
					<DatabaseOptions databases={databases} />
				</SelectControl>
			)}
			<p role="status">
				{!matches && !error && (!databases || shown) && <Spinner />}
				{status()}
			</p>
			{error && !matches && (
				<Button variant="secondary" size="compact" onClick={refresh}>
					{__('Try again')}
				</Button>
			)}
			{offered.length > 0 && (
				<ul>
					{offered.map((match) => (
						<li key={match.card.id}>
							<Button size="compact" aria-current={isLinked(match)} onClick={() => choose(match)}>
								<bdi>{match.label}</bdi>
								{isLinked(match) && <small>{__('Linked')}</small>}
							</Button>
						</li>
					))}
				</ul>
			)}
			{linked && (
				<Button variant="secondary" size="compact" isDestructive onClick={onRemove}>
					{__('Remove link')}
				</Button>
			)}
		</div>
	);
}

/** A refreshed list of databases brings a new summary, and so another try. */
function useMatches(summary: Summary | undefined, typed: string) {
	const { value, error, pending } = useOutcome(
		useCallback(async () => {
			if (!summary) return undefined;
			const [cards, { matcher }] = await downloadWith(summary.cardsUrl, import('./matches.ts'));
			return matcher(cards, summary.settings);
		}, [summary]),
	);
	const matches = useMemo(() => (pending ? undefined : value?.(typed)), [pending, value, typed]);
	return { matches, error: pending ? undefined : error };
}

function describe({ named, others }: Matches, typed: string): string {
	if (!typed) return __('Type a card’s name.');
	if (named.length) return _n('%s card has this name.', '%s cards have this name.', named.length);
	return others.length
		? __('Names close to “%s”:', typed)
		: __('No card is called “%s”. Check the spelling, or type part of the name.', typed);
}
