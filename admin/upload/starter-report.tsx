import type { BrokenStarter } from '../../core/builder/starters/broken.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { firstFew } from '../shared/words.ts';

const MOST_LINES = 6;

export function StarterReport({ broken }: { broken: BrokenStarter[] }) {
	if (!broken.length) return null;
	return (
		<div className="kb-callout kb-warning" role="group" aria-label={__('Effects on the starters')}>
			<p role="alert">
				<strong>{_n('This breaks %s starter.', 'This breaks %s starters.', broken.length)}</strong>
			</p>
			<ul className="kb-bullets">
				{broken.map(({ name, faults, changes }) => (
					<li key={name}>
						<strong>{name}</strong>
						{firstFew(faults, MOST_LINES).map((fault, place) => (
							<p key={place}>{fault}</p>
						))}
						<p className="kb-muted">{firstFew(changes, MOST_LINES).join(' · ')}</p>
					</li>
				))}
			</ul>
			<p className="kb-muted">
				{__('Correct the file now, or publish and then edit them under Starters on the Rules tab.')}
			</p>
		</div>
	);
}
