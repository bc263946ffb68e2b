import { useRef, useState } from '@wordpress/element';
import { _n } from '../../core/shared/i18n.ts';
import type { ImageMatch } from '../../core/revise/images/match.ts';
import type { Summary } from '../../core/publish/index.ts';
import { amend } from '../shared/amend.ts';
import { useAction } from '../shared/hooks.ts';
import { useWarningOnLeaving } from '../shared/leaving.ts';
import type { TabProps } from '../shared/tab.ts';
import type { Files } from './files.ts';
import { sendImages, type Sent } from './uploader.ts';

/** Uploads a folder's matches. However that ends, the images that arrived are published. */
export function useUpload({ summary, onPublished }: TabProps) {
	const [sent, setSent] = useState<Sent[]>([]);
	const [phase, setPhase] = useState<
		'ready' | 'sending' | 'publishing' | 'published' | 'unpublished'
	>('ready');
	const { run, busy, error } = useAction();
	const stopped = useRef(false);
	useWarningOnLeaving(busy);

	const start = (matches: ImageMatch[], files: Files) =>
		run(async () => {
			stopped.current = false;
			const all: Sent[] = [];
			setSent([]);
			setPhase('sending');
			try {
				for await (const one of sendImages(matches, files)) {
					all.push(one);
					setSent([...all]);
					if (stopped.current) break;
				}
			} finally {
				await publish(all);
			}
		});

	async function publish(all: Sent[]) {
		setPhase('publishing');
		try {
			if (all.some(({ image }) => image)) onPublished(await attach(summary.database, all));
			setPhase('published');
		} catch (failure) {
			setPhase('unpublished');
			throw failure;
		}
	}

	function stop() {
		stopped.current = true;
	}
	return { sent, phase, busy, error, start, stop };
}

function attach(slug: string, sent: Sent[]): Promise<Summary> {
	const images = new Map(
		sent.flatMap(({ match, image }) => match.cards.map(({ id }) => [id, image])),
	);
	return amend(slug, (live, settings) => {
		const cards = live.map((card) => {
			const image = images.get(card.id);
			return image && String(image) !== String(card._image) ? { ...card, _image: image } : card;
		});
		const count = cards.filter((card, place) => card !== live[place]).length;
		if (!count) return undefined;
		return { cards, settings, note: _n('New image for %s card', 'New images for %s cards', count) };
	});
}
