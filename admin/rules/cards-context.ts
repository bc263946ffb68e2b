import { createContext } from '@wordpress/element';
import type { Catalog } from '../../core/cards/catalog.ts';

/** The live cards, once they have loaded. */
export const CardsContext = createContext<{ catalog?: Catalog; error?: Error }>({});
