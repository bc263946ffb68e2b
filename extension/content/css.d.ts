/** The build bundles the style sheet, and gives its text. */
declare const LAYER_CSS: string;
