import { useState } from '@wordpress/element';
import type { ReactNode } from 'react';

interface Props {
	title: string;
	/** What can be seen at a glance while it is closed. */
	hint?: string;
	/** Opens it whenever this turns true. Only the user closes it. */
	urgent?: boolean;
	children: ReactNode;
}

export function Disclosure({ title, hint, urgent = false, children }: Props) {
	const [open, setOpen] = useState(urgent);
	const [wasUrgent, setWasUrgent] = useState(urgent);
	if (urgent !== wasUrgent) {
		setWasUrgent(urgent);
		if (urgent) setOpen(true);
	}
	return (
		<details
			className="kb-disclosure"
			open={open}
			onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
		>
			<summary>
				<strong>{title}</strong> {hint && <span className="kb-muted">{hint}</span>}
			</summary>
			{open && <div className="kb-stack">{children}</div>}
		</details>
	);
}
