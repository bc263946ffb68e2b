import { __ } from '../../../core/shared/i18n.ts';
import type { Keeper, KeptStatus, LoadKeeper } from '../../../core/shared/keeping.ts';
import { Refusal } from '../../../core/shared/refusal.ts';

interface Outcome {
	text: string;
	failed?: boolean;
}

const failure = (error: unknown): Outcome => ({
	text:
		error instanceof Refusal
			? error.message
			: __('That did not work. Check your connection and try again.'),
	failed: true,
});

/** How the page's copy stands, and the work on it, which goes on when its dialog is closed. */
export class Keeping extends EventTarget {
	status?: KeptStatus;
	sizes?: Awaited<ReturnType<Keeper['measure']>>;
	looking = false;
	/** Present while the page is being stored. */
	progress?: { done: number; all: number };
	/** What the last step came to. */
	outcome?: Outcome;
	missingArt = 0;

	private readonly load: LoadKeeper;
	private stop?: AbortController;
	/** Counts the steps, so that a slow look cannot overwrite what came after it. */
	private turn = 0;

	constructor(load: LoadKeeper) {
		super();
		this.load = load;
	}

	/**
	 * Finds out what is kept, and what keeping would take.
	 *
	 * @param outcome Of the step before, which matters more than a size that cannot be learnt.
	 */
	async look(outcome?: Outcome): Promise<void> {
		if (this.progress) return;
		const turn = ++this.turn;
		const show = (changes: Partial<Keeping>) => turn === this.turn && this.show(changes);
		show({ outcome, looking: true });
		try {
			const keeper = await this.load();
			const status = await keeper.status();
			show({ status });
			if (!(status.kept ? status.withArt : status.refused)) show({ sizes: await keeper.measure() });
		} catch (error) {
			// With no connection a copy cannot grow, and that is no fault.
			if (!this.status?.kept) show({ outcome: outcome ?? failure(error) });
		}
		show({ looking: false });
	}

	async keep(withArt: boolean): Promise<void> {
		if (this.progress) return;
		this.turn++;
		const { signal } = (this.stop = new AbortController());
		const report = (done: number, all: number) => this.show({ progress: { done, all } });
		this.show({ outcome: undefined, looking: false });
		report(0, 0);
		try {
			const keeper = await this.load();
			this.missingArt = (await keeper.keep(withArt, report, signal)).missingArt;
			this.status = await keeper.status();
		} catch (error) {
			this.outcome = signal.aborted
				? { text: __('Cancelled. Nothing was changed.') }
				: failure(error);
		}
		this.show({ progress: undefined });
	}

	cancel(): void {
		this.stop?.abort();
	}

	async forget(): Promise<void> {
		try {
			await (await this.load()).forget();
		} catch (error) {
			return this.show({ outcome: failure(error) });
		}
		this.missingArt = 0;
		await this.look({ text: __('Removed from this device. What you saved is still here.') });
	}

	private show(changes: Partial<Keeping>): void {
		Object.assign(this, changes);
		this.dispatchEvent(new Event('change'));
	}
}
