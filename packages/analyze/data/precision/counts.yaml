# Written by scripts/bench/precision/index.ts.
{}
