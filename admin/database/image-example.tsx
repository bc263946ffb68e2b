import { useCallback, useEffect, useState } from '@wordpress/element';
import { imageAddresses } from '../../core/cards/images.ts';
import { __ } from '../../core/i18n.ts';
import { loadCards, type Summary } from '../../core/publish/index.ts';
import { useOutcome } from '../shared/hooks.ts';
import { site } from '../shared/site.ts';

const TYPING_PAUSE_MS = 600;

/** Where players' browsers will look for one card's image, and whether it is there. */
export function ImageExample({ live, pattern }: { live: Summary; pattern: string }) {
	const { cardsUrl } = live;
	const { value: card } = useOutcome(
		useCallback(async () => {
			const cards = await loadCards({ cardsUrl });
			// A name with a space also shows how names are encoded.
			return cards.find(({ name }) => name.includes(' ')) ?? cards.at(0);
		}, [cardsUrl]),
	);
	if (!card || !pattern) return null;
	const manifest = { ...live, settings: { ...live.settings, imagePattern: pattern } };
	const addresses = imageAddresses(card, manifest).map(absolute);
	if (!addresses.length) return null;
	return <Lookup key={addresses[0]} name={card.name} addresses={addresses} />;
}

function absolute(address: string): string {
	try {
		return new URL(address, site.homeUrl).href;
	} catch {
		return address;
	}
}

function Lookup({ name, addresses }: { name: string; addresses: string[] }) {
	const [started, setStarted] = useState(false);
	const [misses, setMisses] = useState(0);
	const [found, setFound] = useState(false);
	useEffect(() => {
		const timer = setTimeout(() => setStarted(true), TYPING_PAUSE_MS);
		return () => clearTimeout(timer);
	}, []);

	const missing = misses >= addresses.length;
	let verdict = __('Looking for the image…');
	if (found) verdict = __('The image is there.');
	if (missing) verdict = __('No image is there yet, so this card is drawn from its data.');
	return (
		<div className="kb-image-example">
			<div className="kb-thumbnail">
				{!found && <span className="dashicons dashicons-format-image" aria-hidden="true" />}
				{started && !missing && (
					<img
						alt=""
						hidden={!found}
						src={addresses[misses]}
						onLoad={() => setFound(true)}
						onError={() => setMisses(misses + 1)}
					/>
				)}
			</div>
			<div>
				<p>{__('For example, “%s” is looked for at:', name)}</p>
				<code>{addresses[found ? misses : 0]}</code>
				<p className={found ? 'kb-done' : 'kb-muted'}>{verdict}</p>
			</div>
		</div>
	);
}
