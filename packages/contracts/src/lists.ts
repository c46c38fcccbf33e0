/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}

/** Each item is listed under every one of its keys. */
export function indexBy<T, Key>(items: Iterable<T>, keysOf: (item: T) => Key[]): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) for (const key of keysOf(item)) addTo(groups, key, item);
  return groups;
}

function addTo<T, Key>(groups: Map<Key, T[]>, key: Key, item: T): void {
  if (!groups.get(key)?.push(item)) groups.set(key, [item]);
}

/** Works out the answer for each key once. The answers live as long as the function that it returns. */
export function memoised<Key, Answer extends object>(answerFor: (key: Key) => Answer): (key: Key) => Answer {
  const answers = new Map<Key, Answer>();
  return (key) => {
    let answer = answers.get(key);
    if (!answer) {
      answer = answerFor(key);
      answers.set(key, answer);
    }
    return answer;
  };
}

/** How many items pass the test, given that those which pass come first. */
export function countLeading<T>(items: readonly T[], passes: (item: T, index: number) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle] as T, middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** How many items all the lists share at their start and, of the rest, at their end. */
export function sharedEnds<T>(first: ArrayLike<T>, ...others: ArrayLike<T>[]): [head: number, tail: number] {
  const most = Math.min(first.length, ...others.map(({ length }) => length));
  let [head, tail] = [0, 0];
  while (head < most && others.every((other) => other[head] === first[head])) head++;
  while (
    head + tail < most &&
    others.every((other) => other[other.length - 1 - tail] === first[first.length - 1 - tail])
  )
    tail++;
  return [head, tail];
}
