import { stat } from "node:fs/promises";
import type { Llama } from "node-llama-cpp";
import { countParameters } from "./engine/backend.ts";
import type { Engine, EngineOptions } from "./engine/engine.ts";
import { LazyModel } from "./lazy-model.ts";
import type {
  AlternativeScore,
  ChooseRequest,
  GenerateRequest,
  Generation,
  HostedModel,
  ScoreRequest,
} from "./model.ts";

const LARGE_PARAMETERS = 6.5e9;
/** No quantisation fits a large model into a smaller file. */
const LARGE_BYTES = 1.4e9;
/** Until a speed has been measured: bytes of model that two cores get through in a second, token by token. */
const ASSUMED_BYTES_PER_SECOND = 50e9;

export class LocalModel extends LazyModel<Engine> implements HostedModel {
  score(request: ScoreRequest): Promise<AlternativeScore[]> {
    return this.call(["score", request], (engine) => engine.score(request));
  }

  choose(request: ChooseRequest): Promise<number[]> {
    return this.call(["choose", request], (engine) => engine.choose(request));
  }

  generate(request: GenerateRequest): Promise<Generation> {
    return this.call(["generate", request], (engine) => engine.generate(request));
  }

  async isLarge(): Promise<boolean> {
    const { file, host } = this;
    if ((await stat(file.path)).size < LARGE_BYTES) return false;
    const key = this.keyOf("parameters");
    const parameters =
      (await host.cache?.get<number>(key)) ?? (await countParameters(file.path).catch((cause) => this.refuse(cause)));
    await host.cache?.set(key, parameters);
    return parameters >= LARGE_PARAMETERS;
  }

  async tokensPerSecond(): Promise<number> {
    return (
      (await this.host.cache?.get<number>(this.keyOf("speed"))) ??
      ASSUMED_BYTES_PER_SECOND / (await stat(this.file.path)).size
    );
  }

  protected async open(llama: Llama, options: EngineOptions): Promise<Engine> {
    return (await import("./engine/engine.ts")).Engine.load(llama, this.file.path, options);
  }
}
