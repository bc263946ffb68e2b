import { Button } from '@wordpress/components';
import { useRef } from '@wordpress/element';
import type { ReactNode } from 'react';
import type { Settings } from '../../core/cards/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import { Menu } from './sentence.tsx';
import { type Reach, TermMenus } from './term-menus.tsx';
import type { Group, Term } from './terms.ts';

interface Props {
	group: Group;
	reach: Reach;
	settings: Settings;
	isNested?: boolean;
	/** On the button that adds a condition, if not the usual words. */
	addLabel?: string;
	onChange: (group: Group) => void;
	/** Further actions, beside those that add. */
	children?: ReactNode;
}

/** Lines of menus that are all joined by "and", or all by "or". A group within mixes the two. */
export function GroupMenus({ group, isNested, addLabel, onChange, children, ...shared }: Props) {
	const { joiner, parts } = group;
	const actions = useRef<HTMLDivElement>(null);
	const setParts = (next: Group['parts']) => onChange({ joiner, parts: next });
	const isPlain = shared.reach === 'values';

	function newTerm(): Term {
		const unused = shared.settings.fields.filter(
			({ key }) => !parts.some((part) => 'field' in part && part.field === key),
		);
		const field = unused.find(({ type }) => type === 'choice' || type === 'list') ?? unused.at(0);
		return { field: field?.key ?? 'name', verb: 'is', denied: false, values: [] };
	}

	function add(part: Term | Group) {
		setParts([...parts, part]);
		requestAnimationFrame(() =>
			actions.current?.previousElementSibling
				?.querySelector<HTMLElement>('.kb-term select')
				?.focus(),
		);
	}

	function remove(place: number) {
		setParts(parts.toSpliced(place, 1));
		actions.current?.querySelector('button')?.focus();
	}

	function joining(place: number) {
		const options = [
			{ key: 'and' as const, label: __('and') },
			{ key: 'or' as const, label: __('or') },
		];
		/* translators: It follows "cards", and a condition such as "Type is Unit" follows it. */
		if (!place) return <span>{isNested ? '' : __('where')}</span>;
		if (place > 1 || isPlain)
			return <span>{options.find(({ key }) => key === joiner)!.label}</span>;
		return (
			<Menu
				label={__('How the conditions are joined')}
				value={joiner}
				options={options}
				onChange={(next) => onChange({ joiner: next, parts })}
			/>
		);
	}

	return (
		<div className={isNested ? 'kb-conditions is-nested' : 'kb-conditions'}>
			{parts.map((part, place) => (
				<div
					key={place}
					className="kb-condition"
					role="group"
					aria-label={'joiner' in part ? __('Group %s', place + 1) : __('Condition %s', place + 1)}
				>
					<div className="kb-sentence kb-joiner">{joining(place)}</div>
					{'joiner' in part ? (
						<GroupMenus
							{...shared}
							isNested
							addLabel={__('Add to this group')}
							group={part}
							onChange={(next) =>
								next.parts.length ? setParts(parts.with(place, next)) : remove(place)
							}
						/>
					) : (
						<>
							<div className="kb-sentence kb-term">
								<TermMenus
									{...shared}
									term={part}
									onChange={(next) => setParts(parts.with(place, next))}
								/>
							</div>
							<Button
								icon="no-alt"
								size="compact"
								label={__('Remove this condition')}
								onClick={() => remove(place)}
							/>
						</>
					)}
				</div>
			))}
			<div className="kb-actions kb-links" ref={actions}>
				<Button variant="link" onClick={() => add(newTerm())}>
					{addLabel ?? __('Add a condition')}
				</Button>
				{parts.length > 0 && !isPlain && !isNested && (
					<Button
						variant="link"
						onClick={() => add({ joiner: joiner === 'and' ? 'or' : 'and', parts: [newTerm()] })}
					>
						{__('Add a group')}
					</Button>
				)}
				{children}
			</div>
		</div>
	);
}
