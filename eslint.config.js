import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import compat from 'eslint-plugin-compat';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { importDirection } from './tools/lint/import-direction.ts';

const TESTS = ['**/*.test.{ts,tsx}', '**/testing/**', 'tests/**'];

/** core/ runs in browsers and in Node, so it may use only what both have. */
const HOST_GLOBALS = [
	...Object.keys({ ...globals.browser, ...globals.node }).filter(
		(name) => !(name in globals['shared-node-browser']),
	),
	// Newer Node has these, but they are the browser's all the same.
	...['localStorage', 'sessionStorage', 'navigator'],
];

export default defineConfig(
	globalIgnores(['build', 'dist', 'vendor', '.*/', 'tests/fixtures']),
	js.configs.recommended,
	tseslint.configs.recommended,
	{
		linterOptions: { reportUnusedDisableDirectives: 'error' },
		rules: {
			eqeqeq: ['error', 'always', { null: 'ignore' }],
			'no-eval': 'error',
			'no-new-func': 'error',
			'@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
		},
	},
	{ files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
	{
		files: ['{admin,blocks}/**/*.{ts,tsx}'],
		extends: [jsxA11y.flatConfigs.recommended],
		plugins: { 'react-hooks': reactHooks },
		rules: {
			'react-hooks/rules-of-hooks': 'error',
			'react-hooks/exhaustive-deps': 'error',
			// A region that scrolls must take focus, or a keyboard cannot scroll it.
			'jsx-a11y/no-noninteractive-tabindex': ['error', { roles: ['region', 'group', 'tabpanel'] }],
		},
	},
	{
		// The demo's art is drawn by a script that is never bundled.
		ignores: [...TESTS, 'demo/draw/**'],
		plugins: { project: { rules: { 'import-direction': importDirection } } },
		rules: {
			'project/import-direction': 'error',
			'no-restricted-imports': [
				'error',
				{
					name: '@wordpress/i18n',
					message: 'Use core/shared/i18n.ts, whose text the build collects.',
				},
			],
		},
	},
	{
		files: ['{core,extension/core}/**/*.ts'],
		ignores: TESTS,
		rules: {
			'no-restricted-globals': [
				'error',
				{
					globals: HOST_GLOBALS.map((name) => ({
						name,
						message: 'core/ knows no DOM and no Node.',
					})),
					checkGlobalObject: true,
				},
			],
		},
	},
	{
		// Against `browserslist` in package.json. tsconfig.json's `lib` sees to the language itself.
		files: ['{admin,blocks,core,demo,presets,web-components}/**/*.{ts,tsx}'],
		ignores: [...TESTS, 'demo/draw/**'],
		extends: [compat.configs['flat/recommended']],
		settings: {
			lintAllEsApis: true,
			// Otherwise whatever is inside any `if` is taken to have been tested for.
			ignoreConditionalChecks: true,
			// Not polyfilled, but used only where the browser has them.
			polyfills: ['requestIdleCallback', 'scheduler'],
		},
	},
	{
		// It is printed as it is, also for browsers that are too old.
		files: ['php/**/*.js'],
		languageOptions: { ecmaVersion: 5, sourceType: 'script', globals: globals.browser },
	},
	{
		files: ['web-components/**/*.ts'],
		ignores: TESTS,
		rules: {
			'no-restricted-syntax': [
				'error',
				...[
					'TemplateElement[value.raw=/\\sstyle=|<style/]',
					'CallExpression[callee.property.name=/^(createElement|setAttribute)$/][arguments.0.value=style]',
				].map((selector) => ({
					selector,
					message: 'A strict style-src refuses this. Bind `.style`, or adopt a style sheet.',
				})),
			],
		},
	},
	{
		files: TESTS,
		rules: {
			// Chai's assertions, such as `.to.be.true`, are bare expressions.
			'@typescript-eslint/no-unused-expressions': 'off',
			'@typescript-eslint/no-explicit-any': 'off',
			// tsc does not read tests, so this is what catches a mistyped name in them.
			'no-undef': 'error',
			'no-restricted-properties': [
				'error',
				...['describe', 'it', 'test'].map((object) => ({ object, property: 'only' })),
			],
		},
		languageOptions: { globals: { ...globals.node, ...globals.browser, ...globals.mocha } },
	},
);
