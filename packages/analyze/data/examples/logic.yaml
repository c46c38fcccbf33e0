# Model-labelled. `!` marks a line of the faulty form and `=` one of its correct twin.
- path: stock.py
  code: |
    +def cheapest(offers):
    +    best = offers[0]
    +    for offer in offers[1:]:
    !        if offer.price > best.price:
    =        if offer.price < best.price:
    +            best = offer
    +    return best
- path: range.ts
  code: |
    +export function clamp(value: number, low: number, high: number) {
    +  if (value < low) return low;
    !  if (value > high) return low;
    =  if (value > high) return high;
    +  return value;
    +}
- path: stats.go
  code: |
    +func Mean(samples []float64) float64 {
    +	total := 0.0
    +	for _, sample := range samples {
    !		total = sample
    =		total += sample
    +	}
    +	return total / float64(len(samples))
    +}
- path: Shelf.java
  code: |
    +class Shelf {
    +    static boolean contains(int[] codes, int wanted) {
    +        for (int code : codes) {
    !            if (code != wanted) return true;
    =            if (code == wanted) return true;
    +        }
    +        return false;
    +    }
    +}
- path: text.rs
  code: |
    +fn count_blank(lines: &[String]) -> usize {
    +    let mut blank = 0;
    +    for line in lines {
    +        if line.trim().is_empty() {
    !            blank -= 1;
    =            blank += 1;
    +        }
    +    }
    +    blank
    +}
- path: buffer.c
  code: |
    +void reverse(int *items, int count) {
    +    for (int i = 0; i < count / 2; i++) {
    +        int kept = items[i];
    +        items[i] = items[count - 1 - i];
    !        items[count - 1 - i] = i;
    =        items[count - 1 - i] = kept;
    +    }
    +}
- path: cache.js
  code: |
    +function lookup(cache, key, compute) {
    !  if (cache.has(key)) {
    =  if (!cache.has(key)) {
    +    cache.set(key, compute(key));
    +  }
    +  return cache.get(key);
    +}
- path: calendar.py
  code: |
    +def is_weekend(day_name):
    +    name = day_name.lower()
    !    return name == "saturday" and name == "sunday"
    =    return name == "saturday" or name == "sunday"
- path: shape.ts
  code: |
    +export function centre(box: Box): Point {
    +  const x = box.left + box.width / 2;
    !  const y = box.top + box.width / 2;
    =  const y = box.top + box.height / 2;
    +  return { x, y };
    +}
- path: stack.go
  code: |
    +func (s *Stack) Peek() (int, bool) {
    +	if len(s.items) == 0 {
    !		return 0, true
    =		return 0, false
    +	}
    +	return s.items[len(s.items)-1], true
    +}
- path: Series.java
  code: |
    +class Series {
    +    static long factorial(int n) {
    !        long result = 0;
    =        long result = 1;
    +        for (int i = 2; i <= n; i++) result *= i;
    +        return result;
    +    }
    +}
- path: clock.c
  code: |
    +int seconds_between(struct stamp start, struct stamp end) {
    !    int minutes = end.minute + start.minute;
    =    int minutes = end.minute - start.minute;
    +    int seconds = end.second - start.second;
    +    return minutes * 60 + seconds;
    +}
