import { Spinner } from '@wordpress/components';
import { useContext, useMemo, useState } from '@wordpress/element';
import type { Settings } from '../../core/cards/types.ts';
import type { ListLine } from '../../core/lists/read.ts';
import { startingFormat } from '../../core/cards/formats.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { orRefusal, Refusal } from '../../core/shared/refusal.ts';
import { SelectControl, TextareaControl } from '../shared/controls.tsx';
import { useAtPause, useOutcome } from '../shared/hooks.ts';
import { Lines } from '../shared/draft-form.tsx';
import { Section } from '../shared/section.tsx';
import { firstFew } from '../shared/words.ts';
import { CardsContext } from './cards-context.ts';
import type { Outcome, tryList } from './trial.ts';

const MOST_CARDS = 8;
const MOST_LINES = 20;
const LONGEST_LINE = 80;

const ICONS = { broken: 'no', unchecked: 'warning', met: 'yes', idle: 'minus' };

/** The list reader brings fuse.js, which the rest of the screen does without. */
const loadTrial = () => import('./trial.ts');

/** @param edited The settings with their unsaved changes. */
export function TryList({ edited }: { edited: Settings }) {
	const { catalog, error } = useContext(CardsContext);
	const code = useOutcome(loadTrial);
	const [typed, setTyped] = useState('');
	const [chosen, choose] = useState<string>();
	const text = useAtPause(typed).trimEnd();
	// The rules are tried even while they are switched off for players.
	const settings = useMemo(() => ({ ...edited, features: undefined }) as Settings, [edited]);
	const { formats = [] } = settings;
	const starting = startingFormat(settings);
	const format =
		chosen === '' && !starting ? null : (formats.find(({ key }) => key === chosen) ?? starting);
	const trial = useMemo(
		() =>
			text && catalog && code.value
				? orRefusal(() => code.value!.tryList(text, catalog, settings, format))
				: undefined,
		[text, catalog, code.value, settings, format],
	);
	const failure = trial instanceof Refusal ? trial : text && (error ?? code.failure);
	return (
		<Section title={__('Try a list')}>
			<TextareaControl
				label={__('A list to try')}
				hideLabelFromVision
				placeholder={__('Paste a list to see how it fares under these rules, saved or not.')}
				rows={5}
				spellCheck={false}
				value={typed}
				onChange={setTyped}
			/>
			{text && formats.length > 0 && (
				<SelectControl
					label={__('Format to try')}
					value={format?.key ?? ''}
					options={[
						...(starting ? [] : [{ value: '', label: __('None') }]),
						...formats.map(({ key, label }) => ({ value: key, label })),
					]}
					onChange={choose}
				/>
			)}
			<div className="kb-status" role="status">
				{failure && <p className="kb-invalid">{failure.message}</p>}
				{text && !trial && !failure && <Spinner />}
				{trial && !(trial instanceof Refusal) && <Summary {...trial} />}
			</div>
			{trial && !(trial instanceof Refusal) && <Report {...trial} />}
		</Section>
	);
}

type Trial = ReturnType<typeof tryList>;

function Summary({ isEmpty, legal, figures, outcomes, unknown }: Trial) {
	if (isEmpty) return <p>{__('No card was found in this list.')}</p>;
	const isWhole =
		unknown.every(({ optional }) => optional) &&
		!outcomes.some(({ state }) => state === 'unchecked');
	const fine = isWhole ? __('This list is legal.') : __('What could be checked is legal.');
	return (
		<>
			<p className={legal ? 'kb-verdict kb-done' : 'kb-verdict kb-invalid'}>
				{legal ? fine : __('This list is not legal.')}
			</p>
			<p className="kb-muted">{figures.join(' · ')}</p>
		</>
	);
}

function Report({ isEmpty, outcomes, unknown, skipped }: Trial) {
	const { catalog } = useContext(CardsContext);
	const states: Record<Outcome['state'], string> = {
		broken: __('Broken:'),
		unchecked: __('Not checked:'),
		met: __('Met:'),
		idle: __('Does not apply:'),
	};
	const quoted = (lines: (ListLine & { reason?: string })[]) => (
		<Lines
			lines={firstFew(
				lines.map(({ line, text, reason = '' }) =>
					/* translators: 1: a line's number; 2: its text; 3: why it was not read, if that is known. */
					__('Line %1$s: “%2$s” %3$s', line, text.slice(0, LONGEST_LINE), reason),
				),
				MOST_LINES,
			)}
		/>
	);
	return (
		<>
			{unknown.length > 0 && (
				<div className="kb-flags">
					<strong>{_n('%s line was not read', '%s lines were not read', unknown.length)}</strong>
					{quoted(unknown)}
				</div>
			)}
			{!isEmpty && outcomes.length > 0 && (
				<ul className="kb-outcomes" aria-label={__('Verdicts')}>
					{outcomes.map(({ state, text, cards = [] }, place) => (
						<li key={place} className={`is-${state}`}>
							<span className={`dashicons dashicons-${ICONS[state]}`} aria-hidden="true" />
							<div>
								<p>
									<span className={state === 'idle' ? undefined : 'screen-reader-text'}>
										{states[state]}
									</span>{' '}
									{text}
								</p>
								<p className="kb-muted">
									{firstFew(
										cards.map((card) => catalog!.label(card)),
										MOST_CARDS,
									).join(', ')}
								</p>
							</div>
						</li>
					))}
				</ul>
			)}
			{skipped.length > 0 && (
				<details>
					<summary>{_n('%s line was skipped', '%s lines were skipped', skipped.length)}</summary>
					{quoted(skipped)}
				</details>
			)}
		</>
	);
}
