/** The little that a journey asks of a browser. Clicks and keys are real ones. */
export interface Driver {
	goto(address: string): Promise<unknown>;
	/** The value of a JavaScript expression in the page. */
	evaluate(expression: string): Promise<any>;
	click(x: number, y: number): Promise<unknown>;
	type(text: string): Promise<unknown>;
	/** Presses Ctrl and V. */
	paste(): Promise<unknown>;
	/** A PNG. */
	screenshot(): Promise<Uint8Array>;
	stop(): Promise<unknown>;
}

export interface OtherBrowser {
	name: string;
	/** What to install, where the machine lacks it. */
	missing?: string;
	start(): Promise<Driver>;
}

export const WINDOW = { width: 1440, height: 900 };
