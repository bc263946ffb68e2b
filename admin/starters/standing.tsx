import type { StarterCheck } from '../../core/builder/starters/check.ts';
import type { Settings } from '../../core/cards/types.ts';
import { findField } from '../../core/cards/values.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { Lines } from '../shared/draft-form.tsx';
import { firstFew } from '../shared/words.ts';

const MOST_FAULTS = 8;

/** A starter's verdict and total, and why it is not legal. */
export function Standing({ check, settings }: { check: StarterCheck; settings: Settings }) {
	const { format, budget, verdict, faults } = check;
	const cost = findField(settings, settings.costField);
	const isCosted = budget !== null || (cost && settings.counter !== 'size');
	const total = budget === null ? verdict.total : __('%1$s / %2$s', verdict.total, budget);
	const facts = [
		format?.label,
		isCosted && __('%1$s: %2$s', cost?.label ?? __('Cards'), total),
		_n('%s card', '%s cards', verdict.size),
	];
	const fine = verdict.unchecked.length ? __('Not fully checked') : __('Legal');
	return (
		<>
			<p>
				<strong className={faults.length ? 'kb-invalid' : 'kb-done'}>
					{faults.length ? __('Not legal') : fine}
				</strong>
				<span className="kb-muted"> · {facts.filter(Boolean).join(' · ')}</span>
			</p>
			{faults.length > 0 && <Lines lines={firstFew(faults, MOST_FAULTS)} />}
		</>
	);
}
