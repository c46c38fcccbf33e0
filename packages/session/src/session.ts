import type { AnalyzeOptions } from "@ocrl/analyze";
import { type ChangeSource, OcrlError, type ReviewDocument } from "@ocrl/contracts";
import { Memo, openRepository, type Repository } from "@ocrl/git";
import type { ModelHost, RemoteModel } from "@ocrl/model";
import type { Change, ChangeRequest } from "./change.ts";
import type { Models } from "./models.ts";
import { type OpenProject, type ProjectOptions, projectIn } from "./project.ts";

/** Thrown from `onProgress`, it ends a review and leaves the models loaded. */
export class Cancelled extends OcrlError {
  constructor() {
    super("The review was cancelled.", "Finished work is cached.");
  }
}

export interface SessionOptions extends ProjectOptions {
  threads?: number;
  /** Of model calls; on by default. */
  useCache?: boolean;
  log?(message: string): void;
}

type Supplied = keyof OpenProject | "model" | "confirm" | "embedding" | "remote" | "deadline" | "log";

export interface ReviewOptions extends Omit<AnalyzeOptions, Supplied> {
  /** An installed model, a GGUF file or "none", in place of the pinned one. */
  model?: string;
  budgetMs?: number;
  /** Gives the model that answers inspect's requests, if that is not the local one. */
  connect?(host: ModelHost, deadline: number | undefined): Promise<RemoteModel>;
}

/**
 * Reviews changes in one folder, one at a time. It keeps only what cannot go stale: loaded models, and git's
 * objects. A stage's code loads when it is first needed, since most commands use only one.
 */
export class Session {
  readonly #memo = new Memo();
  #models: Models | undefined;
  #ahead: Promise<Repository | undefined> | undefined;

  constructor(private readonly options: SessionOptions) {}

  /** Starts on the next `open`, for a stage of a pipe that must first wait for its input. */
  openAhead(): void {
    this.#ahead = this.#repository();
    // A failure is thrown where the repository is needed.
    this.#ahead.catch(() => {});
  }

  /**
   * `source` is that of a document, whose choice of settings then stands. Outside a repository that choice cannot be
   * had and yields, so that the document stays portable.
   */
  async open(source?: ChangeSource): Promise<OpenProject> {
    const repository = await this.#repository();
    return { repository, project: await projectIn(repository, this.options, async () => source?.config_ref) };
  }

  async change(request: ChangeRequest): Promise<Change> {
    const [repository, { readChange }] = await Promise.all([this.#repository(), import("./change.ts")]);
    return readChange(request, repository, this.options);
  }

  async review({ document, ...opened }: Change, options: ReviewOptions): Promise<ReviewDocument> {
    const { analyze } = await import("@ocrl/analyze");
    return this.withModels(opened, options, (ready) => analyze(document, ready));
  }

  /** Runs work with the analyzer's options, its models found and verified. */
  async withModels<T>(
    { project, repository }: OpenProject,
    { model, budgetMs, connect, ...options }: ReviewOptions,
    work: (options: AnalyzeOptions) => Promise<T>,
  ): Promise<T> {
    const { passes } = options;
    const deadline = budgetMs === undefined ? undefined : performance.now() + budgetMs;
    this.#models ??= new (await import("./models.ts")).Models(this.options);
    const models = this.#models;
    const remote = (passes?.includes("inspect") ?? true) ? await connect?.(models.host, deadline) : undefined;
    const local = await models.localFor(project, { passes, flag: model, hasRemote: remote !== undefined });
    try {
      return await work({ ...options, ...local, project, repository, remote, deadline, log: this.options.log });
    } catch (error) {
      // A model remembers that it failed to load, and the cause may be mended before the next review.
      if (!(error instanceof Cancelled)) await models.unload();
      throw error;
    }
  }

  /** Must be called before the process ends. */
  async close(): Promise<void> {
    await this.#models?.unload();
  }

  #repository(): Promise<Repository | undefined> {
    const opening = this.#ahead ?? openRepository(this.options.cwd, this.options.env, this.#memo);
    this.#ahead = undefined;
    return opening;
  }
}
