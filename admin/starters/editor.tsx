import { Modal } from '@wordpress/components';
import { flushSync, useDeferredValue, useMemo, useRef, useState } from '@wordpress/element';
import type { FormEvent } from 'react';
import { checkStarter } from '../../core/builder/starters/check.ts';
import { correctLine, readStarter, spellOutLink } from '../../core/builder/starters/text.ts';
import type { Catalog } from '../../core/cards/catalog.ts';
import { formatsOf, startingFormat } from '../../core/cards/formats.ts';
import type { Settings, Starter } from '../../core/cards/types.ts';
import type { UnknownLine } from '../../core/lists/types.ts';
import { writeList } from '../../core/lists/write.ts';
import { __ } from '../../core/shared/i18n.ts';
import { LIMITS } from '../../core/shared/limits.ts';
import { orRefusal, Refusal } from '../../core/shared/refusal.ts';
import { Button, SelectControl, TextareaControl } from '../shared/controls.tsx';
import { TextInput } from '../shared/inputs.tsx';
import { useWarningOnLeaving } from '../shared/leaving.ts';
import { Standing } from './standing.tsx';
import { UnreadLines } from './unread-lines.tsx';

interface Props {
	/** Absent for a new one. */
	starter?: Starter;
	others: Starter[];
	catalog: Catalog;
	settings: Settings;
	onDone: (starter: Starter) => void;
	onCancel: () => void;
}

const lengthProblem = (text: string, most: number) =>
	[...text].length > most ? __('Use at most %s characters.', most) : undefined;

function nameProblem(name: string, others: Starter[]) {
	if (!name) return __('Give the starter a name.');
	if (others.some((other) => other.name === name))
		return __('Another starter has this name. Choose something else.');
	return lengthProblem(name, LIMITS.armyName);
}

export function StarterEditor({ starter, others, catalog, settings, onDone, onCancel }: Props) {
	const { cards, manifest } = catalog;
	const [formats, starting] = [formatsOf(settings), startingFormat(settings)];
	const [name, setName] = useState(starter?.name ?? '');
	const [description, setDescription] = useState(starter?.description ?? '');
	const [chosen, choose] = useState(starter?.formatKey ?? starting?.key);
	// A starter keeps its format while formats are switched off, but is read without it.
	const formatKey = formats.find(({ key }) => key === chosen)?.key ?? null;
	const [given] = useState(() => writeList(starter?.entries ?? [], cards, settings, { formatKey }));
	const [text, setText] = useState(given);
	const [insist, setInsist] = useState(false);
	const box = useRef<HTMLTextAreaElement>(null);
	useWarningOnLeaving(text !== given);

	const settled = useDeferredValue(text);
	const options = useMemo(
		() => ({ formatKey, database: manifest.database }),
		[formatKey, manifest],
	);
	const read = useMemo(
		() => orRefusal(() => readStarter(settled, cards, settings, options)),
		[settled, cards, settings, options],
	);
	const list = read instanceof Refusal ? undefined : read;
	const listProblem = read instanceof Refusal ? read.message : read.problem;
	const shownProblem = (insist || settled.trim()) && listProblem;
	// A line of text has no place among XML.
	const isDeckFile = settled.trimStart().startsWith('<');
	const problems = {
		name: nameProblem(name, others),
		description: lengthProblem(description, LIMITS.starterDescription),
	};

	function enter(next: string) {
		const link = orRefusal(() => spellOutLink(next, cards, settings, manifest.database));
		if (!link || link instanceof Refusal) return setText(next);
		setText(link.text);
		setName(name || link.name);
		choose(link.formatKey ?? chosen);
	}
	function correct(line: UnknownLine, id: string) {
		setText(correctLine(settled, line, id, { cards, settings }, formatKey));
		box.current?.focus();
	}
	function submit(event: FormEvent<HTMLFormElement>) {
		event.preventDefault();
		// React would pass it on to the tab's own form.
		event.stopPropagation();
		const latest = orRefusal(() => readStarter(text, cards, settings, options));
		if (latest instanceof Refusal || latest.problem || problems.name || problems.description) {
			flushSync(() => setInsist(true));
			return event.currentTarget.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
		}
		onDone({ name, description, ...(chosen && { formatKey: chosen }), entries: latest.entries });
	}

	return (
		<Modal
			title={starter ? __('Edit the starter') : __('Add a starter')}
			size="large"
			shouldCloseOnClickOutside={false}
			onRequestClose={onCancel}
		>
			<form className="kb-admin kb-starter-editor" noValidate onSubmit={submit}>
				<div className="kb-pair">
					<div className="kb-stack">
						<TextareaControl
							ref={box}
							label={__('List or share link')}
							rows={9}
							spellCheck={false}
							value={text}
							aria-invalid={Boolean(shownProblem)}
							help={
								shownProblem ? (
									<span className="kb-invalid">{shownProblem}</span>
								) : (
									__(
										'Put each card on a line, after its count. A share link turns into such a list.',
									)
								)
							}
							onChange={enter}
						/>
						{list && <UnreadLines {...list} onCorrect={isDeckFile ? undefined : correct} />}
					</div>
					<div className="kb-stack">
						<TextInput
							label={__('Name')}
							value={name}
							problem={insist || name ? problems.name : undefined}
							onChange={setName}
						/>
						{formats.length > 0 && (
							<SelectControl
								label={__('Format')}
								value={formatKey ?? ''}
								options={[
									...(starting ? [] : [{ value: '', label: __('None') }]),
									...formats.map(({ key, label }) => ({ value: key, label })),
								]}
								onChange={choose}
							/>
						)}
						<TextInput
							label={__('Description')}
							help={__('One line that tells a newcomer how it plays.')}
							value={description}
							problem={problems.description}
							onChange={setDescription}
						/>
						<div className="kb-status" role="status">
							{Boolean(list?.entries.length) && (
								<Standing
									check={checkStarter({ formatKey, entries: list!.entries }, catalog, settings)}
									settings={settings}
								/>
							)}
						</div>
					</div>
				</div>
				<div className="kb-actions">
					<Button variant="primary" type="submit">
						{__('Done')}
					</Button>
					<Button variant="tertiary" onClick={onCancel}>
						{__('Cancel')}
					</Button>
				</div>
			</form>
		</Modal>
	);
}
