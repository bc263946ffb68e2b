import { __, _n } from '../../core/shared/i18n.ts';
import { Paged } from '../shared/paged.tsx';
import type { Trouble } from './rule-trouble.ts';

export function RuleReport({ troubles }: { troubles: Trouble[] }) {
	if (!troubles.length) return null;
	return (
		<div className="kb-callout kb-warning" role="group" aria-label={__('Effects on the rules')}>
			<p role="alert">
				<strong>
					{_n('%s thing to check in the rules', '%s things to check in the rules', troubles.length)}
				</strong>
			</p>
			<Paged items={troubles} size={5}>
				{(page) => (
					<ul className="kb-bullets">
						{page.map(({ message, places }, place) => (
							<li key={place}>
								{message}
								{places.length > 0 && <p className="kb-muted">{places.join(' · ')}</p>}
							</li>
						))}
					</ul>
				)}
			</Paged>
			<p className="kb-muted">
				{__(
					'Correct the file or its columns now, or publish and then change the rules on the Rules tab.',
				)}
			</p>
		</div>
	);
}
