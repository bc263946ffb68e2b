/** The chunk that the first bundle asks for when a game has icons or symbols. */
export { picture } from './picture.ts';
export { withSymbols } from './symbols.ts';
