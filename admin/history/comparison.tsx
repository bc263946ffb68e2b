import { Modal } from '@wordpress/components';
import { useCallback, useState } from '@wordpress/element';
import { __ } from '../../core/shared/i18n.ts';
import type { HistoryEntry } from '../../core/publish/history.ts';
import { diffCards } from '../../core/revise/index.ts';
import { SelectControl } from '../shared/controls.tsx';
import { DifferenceView } from '../shared/difference.tsx';
import { useOutcome } from '../shared/hooks.ts';
import { LoadFailure } from '../shared/load-failure.tsx';
import { firstFew } from '../shared/words.ts';
import { Working } from '../shared/working.tsx';
import { PatchForm } from './patch-form.tsx';
import { loadPair, type Pair } from './patch.ts';
import { when } from './when.ts';

interface Props {
	revisions: HistoryEntry[];
	initial: Pair;
	onClose: () => void;
}

const NOTE_LENGTH = 40;

/** The difference between any two of the listed revisions. */
export function Comparison({ revisions, initial, onClose }: Props) {
	const [pair, setPair] = useState(initial);
	const { value, failure, pending, retry } = useOutcome(useCallback(() => compare(pair), [pair]));
	const options = revisions.map((entry) => ({ value: entry.revision, label: labelOf(entry) }));
	const choice = (side: keyof Pair, label: string) => (
		<SelectControl
			label={label}
			value={pair[side].revision}
			options={options}
			onChange={(token) =>
				setPair({ ...pair, [side]: revisions.find(({ revision }) => revision === token) })
			}
		/>
	);
	return (
		<Modal title={__('Compare revisions')} className="kb-comparison" onRequestClose={onClose}>
			<div className="kb-admin">
				<div className="kb-pair">
					{choice('from', __('From'))}
					{choice('to', __('To'))}
				</div>
				{pending && <Working label={__('Comparing the cards…')} />}
				<LoadFailure title={__('The cards could not be loaded.')} error={failure} onRetry={retry} />
				{!pending && value && (
					<>
						<PatchForm pair={pair} patch={value.patch} />
						<DifferenceView
							difference={value.difference}
							before={pair.from.settings}
							after={pair.to.settings}
						/>
					</>
				)}
			</div>
		</Modal>
	);
}

async function compare(pair: Pair) {
	const { before, after, patch } = await loadPair(pair);
	return { difference: diffCards(before, after), patch };
}

function labelOf(entry: HistoryEntry): string {
	if (entry.isCurrent) return __('%s (live)', when(entry));
	const note = firstFew([...entry.note], NOTE_LENGTH).join('');
	return entry.note ? `${when(entry)} · ${note}` : when(entry);
}
