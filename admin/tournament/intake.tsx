import { useState } from '@wordpress/element';
import type { DragEvent } from 'react';
import { __, _n } from '../../core/shared/i18n.ts';
import { Button, TextareaControl } from '../shared/controls.tsx';
import { FileButton } from '../shared/file-button.tsx';
import { chosenFiles, droppedFiles, type Files } from '../shared/files.ts';
import { useAction } from '../shared/hooks.ts';
import { Message } from '../shared/message.tsx';

/** What a system leaves in a folder. */
const LITTER = /(?:^|\/)(?:\.[^/]*|thumbs\.db|desktop\.ini)$/i;

interface Props {
	text: string;
	onText: (text: string) => void;
	files: File[];
	onFiles: (files: File[]) => void;
}

export function Intake({ text, onText, files, onFiles }: Props) {
	const [over, setOver] = useState(false);
	const [replaced, setReplaced] = useState(0);
	const { run, error } = useAction();

	/** A file of the same name is a corrected list. Its path tells apart those of different folders. */
	function add(more: Files) {
		const added = [...more]
			.filter(([path]) => !LITTER.test(path))
			.map(([path, file]) => new File([file], path));
		const kept = files.filter(({ name }) => !more.has(name));
		setReplaced(files.length - kept.length);
		onFiles([...kept, ...added]);
	}
	function hover(event: DragEvent) {
		if (!event.dataTransfer.types.includes('Files')) return;
		event.preventDefault();
		setOver(true);
	}
	function drop(event: DragEvent) {
		if (!event.dataTransfer.types.includes('Files')) return;
		event.preventDefault();
		setOver(false);
		void run(async () => add(await droppedFiles(event.dataTransfer)));
	}
	return (
		<>
			<div
				className="kb-intake"
				onDragOver={hover}
				onDragLeave={() => setOver(false)}
				onDrop={drop}
			>
				<TextareaControl
					label={__('Players and their links')}
					placeholder={__(
						'Paste a name and a share link on each line, or the cells of your sign-up sheet.',
					)}
					rows={7}
					spellCheck={false}
					value={text}
					onChange={onText}
				/>
				<div className={`kb-upload-zone kb-folder-zone${over ? ' is-over' : ''}`}>
					<p>{__('Or drop a file for each player, a folder of them, or your sign-up sheet')}</p>
					<FileButton
						label={__('Choose lists')}
						variant="secondary"
						multiple
						onFile={(_, all) => add(chosenFiles(all))}
					/>
					<div className="kb-actions">
						<span className="kb-muted" role="status">
							{files.length > 0 && _n('%s file.', '%s files.', files.length)}{' '}
							{files.length > 0 &&
								replaced > 0 &&
								_n(
									'%s replaced a file of the same name.',
									'%s replaced files of the same names.',
									replaced,
								)}
						</span>
						{files.length > 0 && (
							<Button variant="link" onClick={() => onFiles([])}>
								{__('Remove the files')}
							</Button>
						)}
					</div>
				</div>
			</div>
			{error && (
				<Message
					status="error"
					text={__('The browser could not read what was dropped. Use “Choose lists” instead.')}
				/>
			)}
		</>
	);
}
