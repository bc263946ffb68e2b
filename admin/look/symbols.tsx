import { useMemo, useState } from '@wordpress/element';
import { findTokens, LONGEST_TOKEN } from '../../core/cards/find-tokens.ts';
import type { CardSymbol } from '../../core/cards/types.ts';
import { printedFields } from '../../core/search/printed.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { withSymbols } from '../../web-components/browse/symbols.ts';
import { Button } from '../shared/controls.tsx';
import { Fault, TextInput } from '../shared/inputs.tsx';
import { Paged } from '../shared/paged.tsx';
import { Section } from '../shared/section.tsx';
import { Drawing } from './drawing.tsx';
import { withSymbol } from './edits.ts';
import { ClearButton, ColourInput, IconPicker, NO_PICTURE } from './picture-controls.tsx';
import type { PartProps } from './values.tsx';

/** `[credit]` names itself, but `{r}` does not. */
const suggestWord = (token: string): string =>
	/\p{L}{4}/u.test(token) ? token.replace(/[^\p{L}\p{N}]+/gu, ' ').trim() : '';

/** The tokens in the cards, each with its word and picture. */
export function Symbols({ draft, cards, onSample }: PartProps) {
	const { live, settings, change, problemAt } = draft;
	const [added, setAdded] = useState<string[]>([]);
	const [found, tokens] = useMemo(() => {
		const known = [...added, ...(live.symbols ?? []).map(({ token }) => token)];
		const all = findTokens(cards, printedFields(live), known);
		const byToken = new Map(all.map((one) => [one.token, one]));
		return [byToken, [...new Set([...added, ...byToken.keys(), ...known])]];
	}, [cards, live, added]);
	const symbols = new Map(settings.symbols?.map((symbol) => [symbol.token, symbol]));
	const unset = [...found.keys()].filter((token) => !symbols.has(token)).length;

	const row = (token: string) => {
		const { count = 0, card, example = '' } = found.get(token) ?? {};
		const symbol = symbols.get(token);
		const sample = () => card && onSample(card);
		const edit = (changes: Partial<CardSymbol>) => change((now) => withSymbol(now, token, changes));
		const onChange = (changes: Partial<CardSymbol>) => {
			const isDrawn = Object.values(changes).some(Boolean);
			edit(isDrawn && !symbol ? { word: suggestWord(token), ...changes } : changes);
			sample();
		};
		const control = { name: token, picture: symbol, onChange };
		return (
			<li key={token} className="kb-look-row kb-look-symbol" onFocus={sample}>
				<div>
					<p>
						<code>{token}</code>{' '}
						<span className="kb-muted">{_n('%s card', '%s cards', count)}</span>
					</p>
					<Drawing className="kb-muted" of={withSymbols(example, settings)} />
				</div>
				<TextInput
					bare
					label={__('Word for %s', token)}
					placeholder={__('Word')}
					value={symbol?.word ?? ''}
					problem={problemAt(`symbols.${token}`)}
					onChange={(word) => edit({ word })}
				/>
				<ColourInput {...control} />
				<IconPicker {...control} />
				<ClearButton
					name={token}
					isSet={Boolean(symbol)}
					onClear={() => edit({ ...NO_PICTURE, word: '' })}
				/>
			</li>
		);
	};
	return (
		<Section
			title={__('Symbols')}
			description={__(
				'A token in a card’s text, such as {r} or [credit], can show as an icon or a word. The word is also read aloud, and found by a search.',
			)}
		>
			<p role="status">
				{!tokens.length && __('No tokens were found in the cards.')}
				{unset > 0 && _n('%s token still shows as typed.', '%s tokens still show as typed.', unset)}
				{tokens.length > 0 && !unset && __('Every token in the cards is set.')}
			</p>
			{tokens.length > 0 && (
				<Paged key={added.length} items={tokens} size={15}>
					{(page) => (
						<ul className="kb-look-rows" aria-label={__('Tokens')}>
							{page.map(row)}
						</ul>
					)}
				</Paged>
			)}
			<Fault problem={problemAt('symbols')} />
			<TokenAdder onAdd={(token) => setAdded([token, ...added])} />
		</Section>
	);
}

function TokenAdder({ onAdd }: { onAdd: (token: string) => void }) {
	const [token, setToken] = useState('');
	const problem =
		token.length > LONGEST_TOKEN ? __('Use at most %s characters.', LONGEST_TOKEN) : undefined;
	const add = () => {
		if (!token || problem) return;
		onAdd(token);
		setToken('');
	};
	return (
		<div
			className="kb-look-adder"
			role="presentation"
			onKeyDown={(event) => {
				if (event.key !== 'Enter') return;
				event.preventDefault();
				add();
			}}
		>
			<TextInput
				label={__('Another token')}
				placeholder=":tap:"
				value={token}
				problem={problem}
				onChange={setToken}
			/>
			<Button aria-disabled={!token || Boolean(problem)} onClick={add}>
				{__('Add the token')}
			</Button>
		</div>
	);
}
