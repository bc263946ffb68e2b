import { useContext } from '@wordpress/element';
import type { ReactNode } from 'react';
import { __, _n } from '../../core/shared/i18n.ts';
import { Button } from '../shared/controls.tsx';
import { Fault } from '../shared/inputs.tsx';
import type { Draft } from '../shared/use-draft.ts';
import { FindingsContext } from './findings.ts';

const MOST_FLAGS = 3;

/** The first problem at a place or within it. */
export const problemWithin = ({ problems }: Draft, place: string): string | undefined =>
	problems.find(({ at }) => `${at}.`.startsWith(`${place}.`))?.message;

interface Props {
	draft: Draft;
	/** Its place in the settings, and that in words. */
	at: string;
	name: string;
	/** The controls before the text. */
	lead?: ReactNode;
	text: string;
	isOff?: boolean;
	/** What it means, where the text does not say. */
	detail?: string;
	notes?: (string | false | undefined)[];
	isOpen: boolean;
	onToggle: () => void;
	/** Its editor. */
	children: ReactNode;
}

/** A rule, a section or a derived field: a line that opens. */
export function Row(props: Props) {
	const { draft, at, name, lead, text, isOff, detail, notes = [], isOpen, onToggle } = props;
	const count = useContext(FindingsContext)?.counts.get(at);
	return (
		<li>
			<div role="group" aria-label={name}>
				<div className="kb-rule">
					{lead}
					<div className="kb-rule-words">
						<p className={isOff ? 'kb-muted' : 'kb-rule-text'}>{text}</p>
						{detail && <p className="kb-muted kb-rule-notes">{detail}</p>}
						<p className="kb-muted kb-rule-notes">
							{[count, ...notes].filter(Boolean).join(' · ')}
						</p>
						<Flags at={at} />
						<Fault problem={isOpen ? draft.problemAt(at) : problemWithin(draft, at)} />
					</div>
					<Button variant="tertiary" size="compact" aria-expanded={isOpen} onClick={onToggle}>
						{isOpen ? __('Close') : __('Edit')}
					</Button>
				</div>
				{isOpen && <div className="kb-row-details kb-editor">{props.children}</div>}
			</div>
		</li>
	);
}

export function Flags({ at }: { at: string }) {
	const flags = useContext(FindingsContext)?.flags.filter((flag) => flag.at === at) ?? [];
	const more = flags.length - MOST_FLAGS;
	if (!flags.length) return null;
	return (
		<div className="kb-flags">
			{flags.slice(0, MOST_FLAGS).map(({ message }) => (
				<p key={message}>{message}</p>
			))}
			{more > 0 && <p>{_n('And %s more.', 'And %s more.', more)}</p>}
		</div>
	);
}
