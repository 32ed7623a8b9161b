import v8 from 'node:v8';

/** What one call allocates, where `repeat(n)` makes n of them: the median of many short runs, as a collection spoils a few. */
export function bytesPerCall(repeat, calls = 4000) {
  const used = () => v8.getHeapStatistics().used_heap_size;
  const growths = Array.from({ length: 101 }, () => {
    const before = used();
    repeat(calls);
    return used() - before;
  });
  return growths.sort((a, b) => a - b)[50] / calls;
}
