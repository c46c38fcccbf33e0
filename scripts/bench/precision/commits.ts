import { execa } from "execa";
import { hashOf } from "../../../packages/contracts/src/index.ts";
import { gitDirectoriesOf } from "../clones.ts";
import { type Commit, drawCommits } from "../regressions/commits.ts";

export const SETS = ["tune", "test", "regressions"] as const;

/** The newest commit that is drawn of each application. The rules are narrowed on `tune`, and never on `test`. */
const TIPS = {
  tune: {
    "Athou/commafeed": "689c20d3672dce9e6bc40f64f737b38a66db2aa0",
    "atuinsh/atuin": "824c8716d82bed774ee6a83c683087ae77715814",
    "gotify/server": "d543a8aad22fcbebf25e76d201b4317882b5e148",
    "healthchecks/healthchecks": "29b5ec251059034b79e0120e2ff0c3e35d7bd9f8",
    "htop-dev/htop": "1a4504c0c6a74ecd7f2eb1c17c22750c55f555ff",
    "karakeep-app/karakeep": "7ca5ee236b96cd659096b1530c5be3fdcd8e4470",
    "louislam/uptime-kuma": "6398a9581d1c3c427a7536559f47ccf45dac08b4",
    "navidrome/navidrome": "295886cb9a432d375afa796ed8a32db0775464af",
    "sissbruecker/linkding": "65813a75404b1319aca8b09700fadc0b15adabaf",
    "wallabag/wallabag": "5afc37df9303cf983864c288d46bb23f12221695",
  },
  test: {
    "documenso/documenso": "75330166cc00b29c14399bc2e391e4b4d8080c00",
    "filebrowser/filebrowser": "833d908884d5c801f30f5c098d7977177eb3a36b",
    "kanboard/kanboard": "2cba210dbad4e110d4efdec97d71a38b5df48dad",
    "Kareadita/Kavita": "ed7e9d4a6e85c2ec04803ca86fb3d2b5ca15581a",
    "mealie-recipes/mealie": "b5643a9399465d8b4ea339e7a6639df2d697741b",
  },
};

/** How many of an application's newest commits the sample is drawn from. */
const RECENT = 1200;
const SEED = 1;
/** Their commits are many, small and all alike, and would flatter every figure. */
const ROBOT = /\bbot\b|renovate|dependabot|weblate|crowdin|transifex|github.actions/i;

/** `each` commits of every application. A larger sample holds every smaller one. */
export async function commitsOf(
  set: (typeof SETS)[number],
  each: number,
  clones: string | undefined,
): Promise<Commit[]> {
  if (set === "regressions") return drawCommits("all", undefined);
  const directories = gitDirectoriesOf(Object.keys(TIPS[set]), clones);
  const samples = Object.entries(TIPS[set]).map(async ([repo, tip]) => {
    const { stdout } = await execa(
      "git",
      ["log", "--min-parents=1", "--max-parents=1", "--format=%H%x00%an%x00%s", tip],
      { cwd: directories.get(repo), lines: true },
    );
    return stdout
      .map((line) => line.split("\0"))
      .filter(([, author = "", subject = ""]) => !ROBOT.test(author) && !/^translated using/i.test(subject))
      .slice(0, RECENT)
      .map(([commit = ""]) => ({ commit, key: hashOf(SEED, commit) }))
      .sort((a, b) => (a.key < b.key ? -1 : 1))
      .slice(0, each)
      .map(({ commit }, rank) => ({ rank, commit: { kind: "clean" as const, repo, commit } }));
  });
  // The applications take turns, so that a run which is stopped early is still a fair sample.
  return (await Promise.all(samples))
    .flat()
    .sort((a, b) => a.rank - b.rank)
    .map(({ commit }) => commit);
}
