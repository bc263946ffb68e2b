import { useEffect, useRef, useState } from '@wordpress/element';
import type { Catalog } from '../../core/cards/catalog.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { matchFiles, type Matching } from '../../core/revise/images/match.ts';
import { Button } from '../shared/controls.tsx';
import { Message } from '../shared/message.tsx';
import { Section } from '../shared/section.tsx';
import type { TabProps } from '../shared/tab.ts';
import { sentences } from '../shared/words.ts';
import { Working } from '../shared/working.tsx';
import { FileLists } from './file-lists.tsx';
import type { Files } from '../shared/files.ts';
import { FolderZone } from './folder-zone.tsx';
import { oncePerDoubleClick } from '../shared/once.ts';
import type { Sent } from './uploader.ts';
import { useUpload } from './use-upload.ts';

type Props = TabProps & { catalog: Catalog };
type Folder = Matching & { files: Files };

export function FolderUpload(props: Props) {
	// Null once the owner has come back from a folder.
	const [folder, setFolder] = useState<Folder | null>();
	const box = useRef<HTMLDivElement>(null);
	const { cards, settings } = props.catalog;
	useEffect(() => {
		if (folder !== undefined) box.current?.querySelector<HTMLElement>('input, button')?.focus();
	}, [folder]);

	const take = (files: Files) =>
		setFolder({ files, ...matchFiles([...files.keys()], cards, settings) });
	const having = cards.filter((card) => card._image).length;
	const backed = cards.filter((card) => card._back).length;
	return (
		<Section
			title={__('Upload images')}
			description={__(
				'Name each file after its card, such as Grunt.png, and its back Grunt back.png. You see the matches before anything goes to the media library.',
			)}
		>
			<div className="kb-stack" ref={box}>
				{folder ? (
					<Run {...props} folder={folder} onClose={() => setFolder(null)} />
				) : (
					<FolderZone onFiles={take} />
				)}
			</div>
			{!folder && having + backed > 0 && (
				<p className="kb-muted">
					{sentences(
						having &&
							_n('%s card has an uploaded image.', '%s cards have an uploaded image.', having),
						backed &&
							_n('%s card has an uploaded back.', '%s cards have an uploaded back.', backed),
					)}
				</p>
			)}
		</Section>
	);
}

function Run({ folder, onClose, ...props }: Props & { folder: Folder; onClose: () => void }) {
	const { matches, files } = folder;
	const { sent, phase, busy, error, start, stop } = useUpload(props, matches.length);
	const arrived = sent.filter(({ image }) => image).length;
	const finished = !matches.length || (phase === 'published' && sent.length === matches.length);
	const progress =
		phase === 'publishing'
			? __('Publishing…')
			: __('Uploading: %1$s of %2$s done.', sent.length, matches.length);

	// One button throughout, so that it keeps the focus.
	let main = { text: __('Continue'), act: (): unknown => start(matches, files) };
	if (phase === 'ready') main.text = _n('Upload %s image', 'Upload %s images', matches.length);
	if (finished) main = { text: arrived ? __('Done') : __('Back'), act: onClose };
	if (busy) main = { text: __('Stop'), act: stop };
	return (
		<>
			<p className="kb-outcome" role="status">
				{phase === 'ready' && preview(folder)}
				{phase === 'published' && outcome(sent, matches.length)}
			</p>
			{busy && (
				<div className="kb-progress">
					<p>{progress}</p>
					<Working label={__('Upload images')} share={sent.length / matches.length} />
				</div>
			)}
			{error && (
				<Message
					status="error"
					title={__('The upload was interrupted. Nothing that arrived will be sent again.')}
					text={error.message}
				/>
			)}
			<div className="kb-actions">
				<Button variant={busy ? 'secondary' : 'primary'} onClick={oncePerDoubleClick(main.act)}>
					{main.text}
				</Button>
				{!busy && finished && arrived < matches.length && (
					<Button onClick={() => start(matches, files)}>{__('Try the failed files again')}</Button>
				)}
				{!busy && !finished && (
					<Button variant="tertiary" onClick={onClose}>
						{phase === 'ready' ? __('Cancel') : __('Close')}
					</Button>
				)}
			</div>
			<FileLists
				matching={folder}
				sent={sent}
				catalog={props.catalog}
				started={phase !== 'ready'}
			/>
		</>
	);
}

function preview({ matches }: Matching): string {
	if (!matches.length) return __('No file matches a card. Name each image after its card.');
	const replaced = new Set(
		matches.flatMap(({ cards, back }) => cards.filter((card) => (back ? card._back : card._image))),
	).size;
	const backs = matches.filter(({ back }) => back).length;
	return sentences(
		_n('%s file matches a card.', '%s files match a card.', matches.length),
		backs && _n('%s is a card’s back.', '%s are cards’ backs.', backs),
		replaced &&
			_n(
				'%s of the cards has an uploaded image, which a different file replaces.',
				'%s of the cards have an uploaded image, which a different file replaces.',
				replaced,
			),
	);
}

function outcome(sent: Sent[], total: number): string {
	const count = (how: Sent['how']) => sent.filter((one) => one.how === how).length;
	const [known, scaled, left] = [count('known'), count('scaled'), total - sent.length];
	return sentences(
		_n('%s image is live.', '%s images are live.', known + scaled + count('whole')),
		known &&
			_n('%s was in the media library already.', '%s were in the media library already.', known),
		scaled && _n('%s was scaled down to fit.', '%s were scaled down to fit.', scaled),
		left && _n('%s file is still to go.', '%s files are still to go.', left),
	);
}
