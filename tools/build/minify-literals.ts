import { transformSync } from 'esbuild';
import ts from 'typescript';
import { applyEdits, type Edit } from './edits.ts';

/** Where the spaces in a template may be content. */
const KEEPS_SPACES = /<(pre|textarea)\b[^]*>[^<>]*\n[^<>]*<\/\1|white-space:\s*pre/;

/** A webpack loader that shrinks Lit's `css`, `html` and `svg` templates, which minifiers leave alone. */
export default function minifyLiterals(code: string): string {
	if (!/\b(css|html|svg)`/.test(code)) return code;
	const file = ts.createSourceFile('source.ts', code, ts.ScriptTarget.Latest, true);
	const edits: Edit[] = [];

	function edit(part: ts.TemplateLiteralLikeNode, shrink: (raw: string) => string): void {
		const start = part.getStart() + 1;
		const end = part.end - (ts.isTemplateHead(part) || ts.isTemplateMiddle(part) ? 2 : 1);
		edits.push({ start, end, text: shrink(code.slice(start, end)) });
	}

	function visit(node: ts.Node): void {
		if (ts.isTaggedTemplateExpression(node)) {
			const { template } = node;
			const tag = node.tag.getText();
			if (tag === 'css' && ts.isNoSubstitutionTemplateLiteral(template)) {
				edit(template, () => minifyCss(template.text));
			} else if (tag === 'css' || (/^(html|svg)$/.test(tag) && !keepsSpaces(template))) {
				for (const part of partsOf(template)) edit(part, dropIndents);
			}
		}
		ts.forEachChild(node, visit);
	}

	visit(file);
	return applyEdits(code, edits);
}

function partsOf(template: ts.TemplateLiteral): ts.TemplateLiteralLikeNode[] {
	if (ts.isNoSubstitutionTemplateLiteral(template)) return [template];
	return [template.head, ...template.templateSpans.map(({ literal }) => literal)];
}

const keepsSpaces = (template: ts.TemplateLiteral): boolean =>
	KEEPS_SPACES.test(partsOf(template).reduce((all, { text }) => all + text, ''));

/** One space stays, since between two words or inline elements it shows. */
const dropIndents = (raw: string): string => raw.replace(/[ \t]*\r?\n[ \t\r\n]*/g, ' ');

function minifyCss(css: string): string {
	const { code, warnings } = transformSync(css, {
		loader: 'css',
		minify: true,
		logLevel: 'silent',
	});
	// It warns of what is not a whole stylesheet, such as declarations to be used in another.
	return (warnings.length ? dropIndents(css) : code.trim()).replace(/\\|`|\$\{/g, '\\$&');
}
