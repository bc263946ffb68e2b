import { useId, useRef } from '@wordpress/element';
import type { KeyboardEvent, ReactNode } from 'react';
import { Kept } from './kept.tsx';

interface Props {
	label: string;
	tabs: { name: string; title: string; content: ReactNode }[];
	selected?: string;
	onSelect: (name: string) => void;
}

/** Unlike WordPress's TabPanel, it follows the address and keeps the panels that were left. */
export function Tabs({ label, tabs, selected, onSelect }: Props) {
	const id = useId();
	const list = useRef<HTMLDivElement>(null);
	const open = tabs.find(({ name }) => name === selected) ?? tabs[0];

	function move(event: KeyboardEvent, from: number) {
		const step = document.dir === 'rtl' ? -1 : 1;
		const to = { ArrowRight: from + step, ArrowLeft: from - step, Home: 0, End: -1 }[event.key];
		if (to === undefined || event.altKey || event.metaKey) return;
		event.preventDefault();
		list.current?.querySelectorAll('button')[(to + tabs.length) % tabs.length].focus();
	}

	return (
		<>
			<div className="kb-tabs" role="tablist" aria-label={label} ref={list}>
				{tabs.map(({ name, title }, place) => (
					<button
						key={name}
						type="button"
						role="tab"
						id={`${id}-${name}`}
						aria-controls={`${id}-${name}-panel`}
						aria-selected={name === open.name}
						tabIndex={name === open.name ? 0 : -1}
						onClick={() => onSelect(name)}
						onKeyDown={(event) => move(event, place)}
					>
						{title}
					</button>
				))}
			</div>
			{tabs.map(({ name, content }) => (
				<Kept
					key={name}
					shown={name === open.name}
					role="tabpanel"
					id={`${id}-${name}-panel`}
					aria-labelledby={`${id}-${name}`}
				>
					{content}
				</Kept>
			))}
		</>
	);
}
