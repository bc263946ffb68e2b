import { useEffect, useState } from '@wordpress/element';
import { imageAddresses } from '../../core/cards/images.ts';
import type { Card, Manifest } from '../../core/cards/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import { absolute, firstImage } from './probe.ts';

const TYPING_PAUSE_MS = 600;

interface Props {
	cards: Card[];
	manifest: Manifest;
	/** Whether the manifest's addresses are the backs'. */
	back?: boolean;
}

/** Where players' browsers will look for one card's image, and whether it is there. */
export function ImageExample({ cards, manifest, back }: Props) {
	const addressesOf = (card: Card) => imageAddresses({ ...card, _image: null }, manifest);
	const { imagePattern, imageField } = manifest.settings;
	if (!imagePattern && !imageField) return null;
	// A name with a space also shows how names are encoded.
	const card =
		cards.find((one) => !one._image && one.name.includes(' ') && addressesOf(one).length) ??
		cards.find((one) => addressesOf(one).length);
	if (!card) return <p className="kb-muted">{__('These settings give no card an address.')}</p>;
	const lines = addressesOf(card).map(absolute).join('\n');
	return <Lookup key={lines} name={card.name} lines={lines} back={back} />;
}

function Lookup({ name, lines, back }: { name: string; lines: string; back?: boolean }) {
	// Null where no address has an image.
	const [found, setFound] = useState<string | null>();
	useEffect(() => {
		const leaving = new AbortController();
		const look = async () =>
			setFound((await firstImage(lines.split('\n'), leaving.signal)) ?? null);
		const timer = setTimeout(look, TYPING_PAUSE_MS);
		return () => {
			clearTimeout(timer);
			leaving.abort();
		};
	}, [lines]);

	let verdict = __('Looking for the image…');
	if (found) verdict = __('The image is there.');
	if (found === null)
		verdict = back
			? __('No image is there, so this card has one face.')
			: __('No image is there yet, so this card is drawn from its data.');
	return (
		<div className="kb-image-example">
			<div className="kb-thumbnail">
				{found ? (
					<img alt="" src={found} />
				) : (
					<span className="dashicons dashicons-format-image" aria-hidden="true" />
				)}
			</div>
			<div>
				<p>
					{back
						? __('For example, the back of “%s” is looked for at:', name)
						: __('For example, “%s” is looked for at:', name)}
				</p>
				<code>{found ?? lines.split('\n')[0]}</code>
				<p className={found ? 'kb-done' : 'kb-muted'}>{verdict}</p>
			</div>
		</div>
	);
}
