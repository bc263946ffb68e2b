// Only types and JSX are compiled away. Every browser that WordPress supports runs the rest.
export default {
	presets: [
		['@babel/preset-typescript', { allowDeclareFields: true, onlyRemoveTypeImports: true }],
		['@babel/preset-react', { runtime: 'automatic' }],
	],
	// Translators' notes reach them through build/strings, so visitors need not download them.
	shouldPrintComment: (comment) => !/translators:/i.test(comment),
};
