import { useId } from '@wordpress/element';
import type { ReactNode } from 'react';

interface Props {
	title: string;
	description?: ReactNode;
	/** 3 inside a view that has a heading of its own. */
	level?: 2 | 3;
	children?: ReactNode;
}

export function Section({ title, description, level = 2, children }: Props) {
	const id = useId();
	const Heading = `h${level}` as const;
	return (
		<section className="kb-section" aria-labelledby={id}>
			<header>
				<Heading id={id}>{title}</Heading>
				{description && <p className="kb-muted">{description}</p>}
			</header>
			{children}
		</section>
	);
}
