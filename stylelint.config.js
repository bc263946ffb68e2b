/** A browser that lacks one of these loses only a nicety. */
const OPTIONAL = [
	'css-media-scripting',
	'css-overflow-anchor',
	'css-resize',
	'css-scrollbar',
	'css-touch-action',
];

/** Only holds styles to the browsers in package.json. Prettier sees to their form. */
export default {
	plugins: ['stylelint-no-unsupported-browser-features'],
	overrides: [{ files: ['**/*.ts'], customSyntax: 'postcss-lit' }],
	rules: {
		'plugin/no-unsupported-browser-features': [
			true,
			{ ignorePartialSupport: true, ignore: OPTIONAL },
		],
	},
};
