import type { CardRules, CardReport } from '../core/types.ts';
import { Refusal } from '../../core/shared/refusal.ts';

/** What the worker can be asked. Only the first three are open to a content script. */
export interface Requests {
	/** Null if the HUD is off for the sender's site. */
	rules(): (CardRules & { picking: boolean }) | null;
	look(handle: string): CardReport;
	/** Ends "Pick a card", with null if it was cancelled. */
	picked(rules: CardRules | null): void;
	changed(): void;
	pick(origin: string): void;
}

export type Answer = { value?: unknown; error?: string };

export async function ask<Type extends keyof Requests>(
	type: Type,
	...[detail]: Parameters<Requests[Type]>
): Promise<ReturnType<Requests[Type]>> {
	const { value, error }: Answer = await chrome.runtime.sendMessage({ type, detail });
	if (error) throw new Refusal('worker', error);
	return value as ReturnType<Requests[Type]>;
}

export const messageOf = (error: unknown) =>
	error instanceof Error ? error.message : String(error);
