import { encodeShare, type SharedArmy } from '../../core/builder/link/army.ts';
import { readPart } from '../shared/view/markup.ts';

/** Gives a published army's button its link, from what php/Blocks/Army/PublishedMarkup.php prints beside it. */
export async function linkToBuilder(button: HTMLAnchorElement): Promise<void> {
	const copy = await readPart<{ page: string; army: SharedArmy }>(button.parentElement!, 'copy');
	if (copy) button.href = `${copy.page}#army=${encodeShare(copy.army)}`;
}
