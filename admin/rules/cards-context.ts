import { createContext } from '@wordpress/element';
import type { Card, Manifest } from '../../core/cards/types.ts';

/** The live cards, from which values and exempt cards are picked. */
export const CardsContext = createContext<{
	value?: Card[];
	error?: Error;
	manifest?: Manifest;
}>({});
