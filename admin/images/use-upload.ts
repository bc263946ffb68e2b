import { useRef, useState } from '@wordpress/element';
import type { ImageMatch } from '../../core/revise/images/match.ts';
import { useAction } from '../shared/hooks.ts';
import { useWarningOnLeaving } from '../shared/leaving.ts';
import { site } from '../shared/site.ts';
import type { TabProps } from '../shared/tab.ts';
import { transport } from '../shared/transport.ts';
import { attach } from './attach.ts';
import type { Files } from '../shared/files.ts';
import { sendImages, type Sent } from './uploader.ts';

/** Uploads a folder's matches. However that ends, the images that arrived are published. */
export function useUpload({ summary, onPublished }: TabProps, matchCount: number) {
	const [sent, setSent] = useState<Sent[]>([]);
	const [phase, setPhase] = useState<
		'ready' | 'sending' | 'publishing' | 'published' | 'unpublished'
	>('ready');
	const { run, busy, error } = useAction();
	const stopped = useRef(false);
	useWarningOnLeaving(busy || phase === 'unpublished' || sent.length < matchCount);

	const start = (matches: ImageMatch[], files: Files) =>
		run(async () => {
			stopped.current = false;
			const all: Sent[] = [];
			setSent([]);
			setPhase('sending');
			try {
				for await (const one of sendImages(transport, matches, files)) {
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
			if (all.some(({ image }) => image)) {
				onPublished(await attach(transport, summary.database, all, site.limits));
			}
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
