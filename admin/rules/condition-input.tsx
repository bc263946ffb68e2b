import { Button } from '@wordpress/components';
import { useRef, useState } from '@wordpress/element';
import { describePhrase } from '../../core/settings/phrases.ts';
import { __ } from '../../core/shared/i18n.ts';
import { GroupMenus } from './group-menus.tsx';
import { type PhraseProps, rowsFor, usePhraseBox } from './phrase-box.ts';
import { type Group, readGroup, writeGroup } from './terms.ts';

interface Props extends PhraseProps {
	language: 'cards' | 'condition';
	/** What no condition at all means. */
	blank: string;
}

/** A condition that is built from menus, or typed. */
export function ConditionInput(props: Props) {
	const { value = '', settings, problem, language, blank, onChange } = props;
	const [typing, setTyping] = useState(false);
	// The menus can hold more than their text does, such as a range with one end.
	const [built, setBuilt] = useState<Group>();
	const group = built && writeGroup(built) === value ? built : readGroup(value, settings);
	const root = useRef<HTMLDivElement>(null);
	const box = usePhraseBox(props, language);

	function switchTo(typed: boolean) {
		setTyping(typed);
		requestAnimationFrame(() =>
			root.current?.querySelector<HTMLElement>('textarea, select, button')?.focus(),
		);
	}

	if (typing || !group) {
		return (
			<div className="kb-conditions" ref={root}>
				<textarea
					{...box}
					className="kb-phrase"
					aria-label={__('Typed condition')}
					rows={rowsFor(box.value)}
					onFocus={() => setTyping(true)}
				/>
				{!problem && (
					<p className="kb-muted">
						{describePhrase(value, language, settings) ||
							/* translators: %s: an example of a condition. */
							__(
								'Write it as in the search box, such as: %s',
								'type:(Unit or Item) -has:banned cost:0..2',
							)}
					</p>
				)}
				<div className="kb-actions kb-links">
					<Button variant="link" aria-disabled={!group} onClick={() => group && switchTo(false)}>
						{__('Use menus')}
					</Button>
				</div>
			</div>
		);
	}
	return (
		<div className="kb-menus" ref={root}>
			{!group.parts.length && <span>{blank}</span>}
			<GroupMenus
				{...{ group, settings }}
				reach={language}
				onChange={(next) => {
					setBuilt(next);
					onChange(writeGroup(next) || undefined);
				}}
			>
				<Button variant="link" onClick={() => switchTo(true)}>
					{__('Type it')}
				</Button>
			</GroupMenus>
		</div>
	);
}
