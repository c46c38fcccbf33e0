import type { ChangeSource } from "@ocrl/contracts";
import { type OpenProject, Session } from "@ocrl/session";
import { type Io, tell } from "./io.ts";
import { wholeNumber } from "./whole-number.ts";

interface SessionArgs {
  "config-ref"?: string;
  threads?: number;
  "no-cache"?: boolean;
  verbose?: boolean;
}

/** Opens the session that the flags describe, for the length of `work`. */
export async function withSession<T>(args: SessionArgs, io: Io, work: (session: Session) => Promise<T>): Promise<T> {
  const session = new Session({
    cwd: io.cwd,
    env: io.env,
    configRef: chosenConfigRef(args, io),
    threads: wholeNumber("threads", args.threads, 1),
    useCache: !args["no-cache"],
    log(message) {
      if (args.verbose) for (const line of message.trimEnd().split("\n")) tell(line, io);
    },
  });
  try {
    return await work(session);
  } finally {
    await session.close();
  }
}

/** For a command that reviews nothing. */
export function openProject(args: SessionArgs, io: Io, source?: ChangeSource): Promise<OpenProject> {
  return withSession(args, io, (session) => session.open(source));
}

export function chosenConfigRef(args: SessionArgs, io: Io): string | undefined {
  return args["config-ref"] || io.env.OCRL_CONFIG_REF || undefined;
}
