import { Button } from '@wordpress/components';
import { Fragment, useRef, useState } from '@wordpress/element';
import type { ReactNode } from 'react';
import { __ } from '../../core/shared/i18n.ts';

interface Props {
	/** The settings that the options are part of. */
	of: object;
	/** The control for each, by its name there. */
	options: Record<string, ReactNode>;
	/** The action that ends the editor. */
	children: ReactNode;
}

/** Shows the options that are in use, and keeps the rest away until they are asked for. */
export function MoreOptions({ of, options, children }: Props) {
	const names = Object.keys(options).filter((name) => options[name]);
	const [shown, show] = useState<string[]>([]);
	// One that is emptied stays, so that it can be filled again.
	const used = names.filter((name) => Reflect.get(of, name) && !shown.includes(name));
	if (used.length) show([...shown, ...used]);
	const hidden = names.filter((name) => !shown.includes(name));
	const actions = useRef<HTMLDivElement>(null);

	function reveal() {
		show([...shown, ...hidden]);
		requestAnimationFrame(() => {
			const parts = [...(actions.current?.parentElement?.children ?? [])];
			parts
				.at(-1 - hidden.length)
				?.querySelector<HTMLElement>('input, select, textarea, button')
				?.focus();
		});
	}

	return (
		<>
			{shown.map((name) => (
				<Fragment key={name}>{options[name]}</Fragment>
			))}
			<div className="kb-actions kb-editor-end" ref={actions}>
				{hidden.length > 0 && (
					<Button variant="secondary" size="compact" onClick={reveal}>
						{__('More options')}
					</Button>
				)}
				{children}
			</div>
		</>
	);
}
