import { __ } from '../../core/shared/i18n.ts';

interface Attachment {
	url: string;
	sizes?: { medium?: { url: string } };
}

/** What is used of the dialog that `wp_enqueue_media()` loads. */
type OpenMedia = (options: object) => {
	on(event: 'select', listener: () => void): void;
	open(): void;
	state(): { get(name: 'selection'): { first(): { toJSON(): Attachment } } };
};

/** Lets the owner choose or upload an image. One on this host is given as a path, to survive a move. */
export function chooseImage(onChosen: (address: string) => void): void {
	const dialog = (window as unknown as { wp: { media: OpenMedia } }).wp.media({
		title: __('Choose an icon'),
		library: { type: 'image' },
		multiple: false,
	});
	dialog.on('select', () => {
		const { url, sizes } = dialog.state().get('selection').first().toJSON();
		const address = new URL(sizes?.medium?.url ?? url, location.href);
		onChosen(address.origin === location.origin ? address.pathname + address.search : address.href);
	});
	dialog.open();
}
