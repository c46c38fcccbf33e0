/** Where `init` runs, and how it speaks to the user. */
export interface InitContext {
  /** The folder of the configuration file. */
  root: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  say(message: string): void;
  /** Called often while a long step runs; `total` is absent when a server does not tell it. */
  progress(step: string, bytes: number, total: number | undefined): void;
}

/** Passes bytes on, and reports how many have gone by. */
export async function* counted(
  chunks: AsyncIterable<Uint8Array>,
  report: (bytes: number) => void,
): AsyncIterable<Uint8Array> {
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    if (chunk.length > 0) report(bytes);
    yield chunk;
  }
}
