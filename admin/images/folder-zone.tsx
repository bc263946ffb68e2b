import { useState } from '@wordpress/element';
import type { DragEvent } from 'react';
import { __ } from '../../core/shared/i18n.ts';
import { IMAGE_EXTENSIONS } from '../../core/revise/images/match.ts';
import { FileButton } from '../shared/file-button.tsx';
import { useAction } from '../shared/hooks.ts';
import { Message } from '../shared/message.tsx';
import { chosenFiles, droppedFiles, type Files } from '../shared/files.ts';

/** WordPress's DropZone does not look inside a folder. */
export function FolderZone({ onFiles }: { onFiles: (files: Files) => void }) {
	const [over, setOver] = useState(false);
	const { run, busy, error } = useAction();

	function hover(event: DragEvent) {
		event.preventDefault();
		setOver(true);
	}
	function drop(event: DragEvent) {
		event.preventDefault();
		setOver(false);
		void run(async () => onFiles(await droppedFiles(event.dataTransfer)));
	}
	const chooser = { multiple: true, onFile: (_: File, all: File[]) => onFiles(chosenFiles(all)) };
	const folder = { ...chooser, webkitdirectory: '' };
	const accept = IMAGE_EXTENSIONS.map((extension) => `.${extension}`).join();
	return (
		<>
			<div
				className={`kb-upload-zone kb-folder-zone${over ? ' is-over' : ''}`}
				onDragOver={hover}
				onDragLeave={() => setOver(false)}
				onDrop={drop}
			>
				<span className="dashicons dashicons-images-alt2" aria-hidden="true" />
				<p>{busy ? __('Reading the folder…') : __('Drop a folder of card images here')}</p>
				<div className="kb-actions">
					<FileButton label={__('Choose a folder')} variant="primary" {...folder} />
					<FileButton
						label={__('Choose images')}
						variant="secondary"
						accept={accept}
						{...chooser}
					/>
				</div>
			</div>
			{error && (
				<Message
					status="error"
					text={__('The browser could not read what was dropped. Use “Choose a folder” instead.')}
				/>
			)}
		</>
	);
}
