import type { Settings } from '../../core/cards/types.ts';
import type { Language } from '../../core/rules/parse.ts';
import { storedPhrase } from '../../core/settings/phrases.ts';
import { useTyped } from '../shared/inputs.tsx';

export interface PhraseProps {
	value?: string;
	settings: Settings;
	problem?: string;
	/** Given nothing for a blank text. */
	onChange: (value?: string) => void;
}

/** What a box needs in which a condition or a formula is typed. Labels may be typed; keys are stored. */
export function usePhraseBox(
	{ value = '', settings, problem, onChange }: PhraseProps,
	language: Language,
) {
	const typed = useTyped(
		{ value, onChange: (text: string) => onChange(text || undefined) },
		// A decimal comma, as some keyboards for numbers have.
		(text: string) => storedPhrase(text.replace(/^(\d+),(\d\d?)$/, '$1.$2'), language, settings),
		String,
	);
	return {
		value: typed.value,
		onChange: ({ target }: { target: { value: string } }) => typed.onChange(target.value),
		'aria-invalid': Boolean(problem),
		autoComplete: 'off',
		autoCapitalize: 'off',
		spellCheck: false,
	};
}

/** Room for the whole text, as far as can be told without measuring. */
export const rowsFor = (text: string): number => Math.min(8, 1 + Math.floor(text.length / 60));
