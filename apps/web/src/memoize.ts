/** Caches the results of `compute`, without eviction. The cache key is `getKey(input)`, or `input` itself. */
export function memoize<Input, Value>(
  compute: (input: Input) => Value,
  getKey: (input: Input) => unknown = (input) => input,
): (input: Input) => Value {
  const cache = new Map<unknown, Value>();
  return (input) => {
    const key = getKey(input);
    const value = cache.get(key) ?? compute(input);
    cache.set(key, value);
    return value;
  };
}
