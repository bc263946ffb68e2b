import type { ReactNode } from 'react';
import { Fault } from '../shared/inputs.tsx';

interface Props {
	label: string;
	help?: string;
	/** Shown in place of the help. */
	problem?: string;
	children: ReactNode;
}

/** One line of an editor: its name, and its controls beside that. */
export function Part({ label, help, problem, children }: Props) {
	return (
		<div className="kb-part" role="group" aria-label={label}>
			<span aria-hidden="true">{label}</span>
			<div>
				{children}
				<div className="kb-status" aria-live="polite">
					<Fault problem={problem} />
				</div>
				{help && !problem && <p className="kb-muted">{help}</p>}
			</div>
		</div>
	);
}
