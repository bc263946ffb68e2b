import type { Summary } from '../../core/publish/index.ts';
import { amend } from '../shared/amend.ts';
import { type CardEdit, withEdit, withoutCard } from './edits.ts';

export const saveCard = (slug: string, edit: CardEdit): Promise<Summary> =>
	amend(slug, (cards, settings) => withEdit(cards, settings, edit));

export const deleteCard = (slug: string, id: string): Promise<Summary> =>
	amend(slug, (cards, settings) => withoutCard(cards, settings, id));
