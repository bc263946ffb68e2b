import { InspectorControls, useBlockProps } from '@wordpress/block-editor';
import { Button } from '@wordpress/components';
import { useEffect, useRef } from '@wordpress/element';
import { __, _n } from '../../../core/shared/i18n.ts';
import type { Summary } from '../../../core/publish/index.ts';
import { useBlockDatabase } from '../../shared/editor/databases.tsx';
import { NoCards } from '../../shared/editor/placeholders.tsx';
import type { AttributeProps } from './attributes.ts';
import { Controls } from './controls.tsx';
import { ListForm } from './list-form.tsx';
import { Preview } from './preview.tsx';
import { useList } from './use-list.ts';
import { usePaste } from './use-paste.ts';

type Props = AttributeProps & { isSelected: boolean };

export function Edit({ attributes, setAttributes, isSelected }: Props) {
	const ref = useRef<HTMLDivElement>(null);
	const blockProps = useBlockProps({ className: 'kb-army-editor', ref });
	const takePaste = usePaste(ref, isSelected, !attributes.list);
	const slug = attributes.database;
	const { databases, shown, waiting } = useBlockDatabase({ attributes, setAttributes });
	// The text is then read again, against the other database's cards.
	const moveTo = (database: string) =>
		setAttributes({
			database,
			entries: [],
			sections: [],
			share: '',
			format: '',
			groupBy: undefined,
			page: 0,
		});

	function content() {
		if (!databases) return waiting;
		if (!shown) return <NoCards {...{ slug, databases }} onChoose={moveTo} />;
		const props = { attributes, setAttributes, isSelected, databases, shown, moveTo, takePaste };
		return <Army key={shown.database} {...props} />;
	}
	return <div {...blockProps}>{content()}</div>;
}

interface ArmyProps extends Props {
	databases: Summary[];
	shown: Summary;
	moveTo: (database: string) => void;
	takePaste: () => string | undefined;
}

function Army({ isSelected, databases, shown, moveTo, takePaste, ...block }: ArmyProps) {
	const { attributes } = block;
	const list = useList(block, shown);
	const isEmpty = !attributes.entries.length;
	const leftOut = list.leftOut.length;

	const unread = useRef(isEmpty);
	useEffect(() => {
		if (!list.reading) return;
		const wasUnread = unread.current && list.reading.entries.length > 0;
		unread.current = false;
		const text = takePaste() ?? (wasUnread && list.text);
		if (text) list.setText(text);
	}, [list, takePaste]);

	return (
		<>
			<InspectorControls>
				<Controls {...{ attributes, databases, shown, moveTo, list }} />
			</InspectorControls>
			{(isSelected || isEmpty) && <ListForm list={list} title={attributes.title} />}
			{!isEmpty && <Preview attributes={attributes} summary={shown} />}
			{list.isOutdated && (
				<div className="kb-army-form kb-army-problem">
					{__('The game’s sections have changed. Readers still see these cards where they were.')}
					<Button variant="secondary" size="compact" onClick={() => list.setText(list.text)}>
						{__('Sort into today’s sections')}
					</Button>
				</div>
			)}
			{!isSelected && !isEmpty && leftOut > 0 && (
				<p className="kb-army-form kb-army-problem">
					{_n(
						'%s line is left out. Select this block to correct it.',
						'%s lines are left out. Select this block to correct them.',
						leftOut,
					)}
				</p>
			)}
			{isSelected && !isEmpty && !attributes.share && (
				<p className="kb-army-form kb-army-problem">
					{__('This list is too long for a link, so it has no “Open in builder”.')}
				</p>
			)}
		</>
	);
}
