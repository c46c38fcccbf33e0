/** Whether this runs in continuous integration, where nobody answers prompts and the change is not yet trusted. */
export function isCi(env: NodeJS.ProcessEnv): boolean {
  return [env.CI, env.GITHUB_ACTIONS, env.GITLAB_CI].some((value) => value && !/^(0|false|no)$/i.test(value));
}
