import { getDefaults, Lexer, Parser, type Token } from 'marked';

const OPTIONS = { ...getDefaults(), breaks: true };

/** In characters read. A full cell of ordinary Markdown takes less than half of it. */
const MOST_WORK = 600_000;
/** What a stretch costs beyond its characters, so that empty cells of a table count too. */
const WORK_A_STRETCH = 20;

/** marked reads a text again for each level of nesting, with no limit of its own. */
class BoundedLexer extends Lexer {
	private work = 0;

	private count(stretch: string): string {
		this.work += stretch.length + WORK_A_STRETCH;
		if (this.work > MOST_WORK) throw new RangeError('Too much Markdown');
		return stretch;
	}

	override blockTokens(source: string, tokens?: Token[], clipped?: boolean): never {
		return super.blockTokens(this.count(source), tokens, clipped) as never;
	}

	override inline(source: string, tokens?: Token[]): Token[] {
		return super.inline(this.count(source), tokens);
	}

	override inlineTokens(source: string, tokens?: Token[]): Token[] {
		return super.inlineTokens(this.count(source), tokens);
	}
}

/** Throws for a text that would take too long. */
export const markdownToHtml = (text: string): string =>
	Parser.parse(new BoundedLexer({ ...OPTIONS }).lex(text), { ...OPTIONS });
