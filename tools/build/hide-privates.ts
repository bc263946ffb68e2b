import ts from 'typescript';
import { applyEdits, type Edit } from './edits.ts';

/**
 * A webpack loader that turns TypeScript's `private name` into JavaScript's `#name`, which a
 * minifier may shorten. A member that its class may reach other than as `this.name` is left alone.
 */
export default function hidePrivates(code: string): string {
	if (!/\bprivate\b/.test(code)) return code;
	const file = ts.createSourceFile('source.ts', code, ts.ScriptTarget.Latest, true);
	const edits: Edit[] = [];
	const hide = (name: ts.Node) =>
		edits.push({ start: name.getStart(), end: name.getStart(), text: '#' });

	for (const type of file.statements.filter(ts.isClassDeclaration)) {
		const mentions = identifiersIn(type);
		const privates = type.members.filter(isPlainPrivate);
		for (const name of new Set(privates.map(nameOf))) {
			const uses = mentions.filter((one) => one.text === name && namesProperty(one));
			if (!uses.every((use) => isOnThis(use, type))) continue;
			uses.forEach(hide);
			// A getter and its setter share a name.
			for (const member of privates.filter((one) => nameOf(one) === name)) {
				const keyword = ts.getModifiers(member as ts.HasModifiers)![0];
				edits.push({ start: keyword.getStart(), end: keyword.end, text: '' });
				hide(member.name!);
			}
		}
	}
	return applyEdits(code, edits);
}

const nameOf = (member: ts.ClassElement): string => member.name!.getText();

/** Lit finds a reactive property, which is `declare`d, by its name. */
function isPlainPrivate(member: ts.ClassElement): boolean {
	const { Private, Ambient, Static } = ts.ModifierFlags;
	const flags = ts.getCombinedModifierFlags(member);
	return !!member.name && !!(flags & Private) && !(flags & (Ambient | Static));
}

function identifiersIn(node: ts.Node): (ts.Identifier | ts.StringLiteral)[] {
	if (ts.isIdentifier(node) || ts.isStringLiteral(node)) return [node];
	return node.getChildren().flatMap(identifiersIn);
}

/** As in `a.name`, `a['name']`, `typeof a.name` and `{ name } = a`. */
function namesProperty(node: ts.Node): boolean {
	const { parent } = node;
	if (ts.isPropertyAccessExpression(parent)) return parent.name === node;
	if (ts.isBindingElement(parent)) return ts.isObjectBindingPattern(parent.parent);
	return ts.isElementAccessExpression(parent)
		? ts.isStringLiteral(node)
		: ts.isQualifiedName(parent);
}

function isOnThis({ parent }: ts.Node, type: ts.ClassDeclaration): boolean {
	if (!ts.isPropertyAccessExpression(parent)) return false;
	const owner = ts.findAncestor(
		parent,
		(node) =>
			ts.isPropertyDeclaration(node) || (ts.isFunctionLike(node) && !ts.isArrowFunction(node)),
	);
	return parent.expression.kind === ts.SyntaxKind.ThisKeyword && owner?.parent === type;
}
