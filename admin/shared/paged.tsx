import { useEffect, useState } from '@wordpress/element';
import type { ReactNode } from 'react';
import { __, locale } from '../../core/shared/i18n.ts';
import { Button } from './controls.tsx';

interface Props<T> {
	items: T[];
	size?: number;
	/** Goes back to the first page when this changes. */
	restartOn?: string;
	children: (page: T[]) => ReactNode;
}

/** Draws one page of a long list. */
export function Paged<T>({ items, size = 25, restartOn, children }: Props<T>) {
	const [wanted, setWanted] = useState(0);
	useEffect(() => setWanted(0), [restartOn]);
	const last = Math.max(Math.ceil(items.length / size) - 1, 0);
	const page = Math.min(wanted, last);
	const shown = items.slice(page * size, (page + 1) * size);
	const places = [page * size + 1, page * size + shown.length, items.length];
	const turn = (label: string, to: number) => (
		<Button
			variant="tertiary"
			aria-disabled={to < 0 || to > last}
			onClick={() => to >= 0 && to <= last && setWanted(to)}
		>
			{label}
		</Button>
	);
	return (
		<>
			{children(shown)}
			{last > 0 && (
				<div className="kb-actions">
					{turn(__('Previous'), page - 1)}
					<span className="kb-muted" role="status">
						{__('%1$s–%2$s of %3$s', ...places.map((place) => place.toLocaleString(locale())))}
					</span>
					{turn(__('Next'), page + 1)}
				</div>
			)}
		</>
	);
}
