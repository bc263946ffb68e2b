import { Button } from '@wordpress/components';
import { useRef, useState } from '@wordpress/element';
import type { Section as ListSection, Settings } from '../../core/cards/types.ts';
import { describePhrase } from '../../core/settings/phrases.ts';
import { sectionLabels } from '../../core/settings/rule-words.ts';
import { __ } from '../../core/shared/i18n.ts';
import { Section } from '../shared/section.tsx';
import type { Draft } from '../shared/use-draft.ts';
import { scopeNote } from './format-scope.tsx';
import { focusEditorIn, KeyedAdder } from './keyed-adder.tsx';
import { Remover } from './remover.tsx';
import { Row } from './row.tsx';
import { SectionEditor } from './section-editor.tsx';

export function SectionList({ draft }: { draft: Draft }) {
	const { settings, change, problemAt } = draft;
	const { sections = [] } = settings;
	const [open, setOpen] = useState<string>();
	const [announcement, announce] = useState('');
	const list = useRef<HTMLUListElement>(null);
	const adder = useRef<HTMLButtonElement>(null);
	const setSections = (next: ListSection[]) => change((now) => ({ ...now, sections: next }));

	function move(from: number, to: number) {
		if (to < 0 || to >= sections.length) return;
		setSections(sections.toSpliced(from, 1).toSpliced(to, 0, sections[from]));
		announce(
			__('%1$s is now section %2$s of %3$s.', sections[from].label, to + 1, sections.length),
		);
	}

	function add(section: ListSection) {
		setSections([...sections, section]);
		setOpen(section.key);
		focusEditorIn(list);
	}

	return (
		<Section
			title={__('Sections')}
			description={
				sections.length
					? __('A card goes to the first section that holds it, so their order matters.')
					: __('The parts of a list, such as a main deck and a sideboard. A game needs none.')
			}
		>
			<ul className="kb-rows" ref={list}>
				{sections.map((section, place) => {
					const { key, label, cards } = section;
					const [at, name] = [`sections.${key}`, __('Section %s', place + 1)];
					const held = !problemAt(`${at}.cards`) && describePhrase(cards, 'cards', settings);
					return (
						<Row
							key={key}
							{...{ draft, at, name }}
							lead={
								<div className="kb-order">
									<Button
										icon="arrow-up-alt2"
										size="small"
										aria-label={__('Move %s up', label)}
										aria-disabled={place === 0}
										onClick={() => move(place, place - 1)}
									/>
									<Button
										icon="arrow-down-alt2"
										size="small"
										aria-label={__('Move %s down', label)}
										aria-disabled={place === sections.length - 1}
										onClick={() => move(place, place + 1)}
									/>
								</div>
							}
							text={label || name}
							/* translators: %s: a condition, such as "Type is Unit". */
							detail={held ? __('Holds cards where %s', held) : undefined}
							notes={notesOn(section, settings)}
							isOpen={key === open}
							onToggle={() => setOpen(key === open ? undefined : key)}
						>
							<SectionEditor
								{...{ section, settings }}
								problemAt={(part) => problemAt(`${at}.${part}`)}
								onChange={(next) => setSections(sections.with(place, next))}
							>
								<Remover
									draft={draft}
									list="sections"
									itemKey={key}
									label={__('Remove this section')}
									onRemoved={() => adder.current?.focus()}
								/>
							</SectionEditor>
						</Row>
					);
				})}
			</ul>
			<KeyedAdder
				label={__('Add a section')}
				fallback="section"
				taken={sections}
				button={adder}
				onAdd={add}
			/>
			<p className="screen-reader-text" role="status">
				{announcement}
			</p>
		</Section>
	);
}

function notesOn(section: ListSection, settings: Settings) {
	const names = sectionLabels();
	const [least, most] = [section.least, section.most].map((one) =>
		describePhrase(one, 'bound', settings),
	);
	const limits =
		least === most
			? [least && __('Exactly %s', least)]
			: [least && __('At least %s', least), most && __('At most %s', most)];
	return [
		...limits,
		...(['byChoice', 'leads', 'uncounted', 'unseen'] as const).map(
			(name) => section[name] && names[name],
		),
		scopeNote(section.formats, settings.formats),
	];
}
