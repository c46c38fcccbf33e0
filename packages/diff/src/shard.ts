import { OcrlError, type Shard } from "@ocrl/contracts";

const MAX_SHARDS = 1000;

export function parseShard(text: string): Shard {
  const [index = 0, total = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > total || total > MAX_SHARDS) {
    throw new OcrlError(
      `'${text}' is not a shard.`,
      `Write --shard I/N, with I from 1 to N and N at most ${MAX_SHARDS}.`,
    );
  }
  return { index, total };
}
