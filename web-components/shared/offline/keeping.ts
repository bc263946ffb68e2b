import { __ } from '../../../core/shared/i18n.ts';
import type { Keeper, KeptStatus } from '../../../core/shared/keeping.ts';
import { Refusal } from '../../../core/shared/refusal.ts';
import type { LoadKeeper } from './offer.ts';

/** How the page's copy stands, and the work on it, which goes on when its dialog is closed. */
export class Keeping extends EventTarget {
	status?: KeptStatus;
	sizes?: Awaited<ReturnType<Keeper['measure']>>;
	/** Present while the page is being stored. */
	progress?: { done: number; all: number };
	/** What the last step came to. */
	outcome?: { text: string; failed: boolean };
	missingArt = 0;

	private readonly load: LoadKeeper;
	private stop?: AbortController;
	/** Counts the steps, so that a slow one cannot overwrite what came after it. */
	private turn = 0;

	constructor(load: LoadKeeper) {
		super();
		this.load = load;
	}

	/** Finds out what is kept, or what keeping would take. */
	look(): Promise<void> {
		return this.step(async (keeper) => {
			const status = await this.readStatus(keeper);
			if (status.kept ? status.withArt : status.refused) return;
			const sizes = await keeper.measure().catch((error: unknown) => {
				// With no connection a copy cannot grow, and that is no fault.
				if (!status.kept) throw error;
			});
			this.sizes = sizes ?? undefined;
		});
	}

	keep(withArt: boolean): Promise<void> {
		const step = this.step(async (keeper) => {
			try {
				const { missingArt } = await keeper.keep(
					withArt,
					(done, all) => this.show({ progress: { done, all } }),
					this.stop!.signal,
				);
				this.missingArt = missingArt;
				await this.readStatus(keeper);
			} catch (error) {
				if (!this.stop!.signal.aborted) throw error;
				this.outcome = { text: __('Cancelled. Nothing was changed.'), failed: false };
			}
		});
		if (this.progress) return step;
		this.stop = new AbortController();
		this.show({ progress: { done: 0, all: 0 } });
		return step.then(() => this.show({ progress: undefined }));
	}

	cancel(): void {
		this.stop?.abort();
	}

	async forget(): Promise<void> {
		await this.step((keeper) => keeper.forget());
		if (this.outcome) return;
		this.missingArt = 0;
		// Measuring fails with no connection, and must not hide that the copy has gone.
		const looking = this.look();
		const outcome = {
			text: __('Removed from this device. What you saved is still here.'),
			failed: false,
		};
		this.show({ outcome, status: { kept: false } });
		await looking;
		this.show({ outcome });
	}

	private async readStatus(keeper: Keeper): Promise<KeptStatus> {
		const status = await keeper.status();
		this.show({ status });
		return status;
	}

	private async step(work: (keeper: Keeper) => Promise<void>): Promise<void> {
		if (this.progress) return;
		const turn = ++this.turn;
		this.show({ outcome: undefined });
		try {
			await work(await this.load());
		} catch (error) {
			const text =
				error instanceof Refusal
					? error.message
					: __('That did not work. Check your connection and try again.');
			if (turn === this.turn) this.outcome = { text, failed: true };
		}
		this.show({});
	}

	private show(changes: Partial<Keeping>): void {
		Object.assign(this, changes);
		this.dispatchEvent(new Event('change'));
	}
}
