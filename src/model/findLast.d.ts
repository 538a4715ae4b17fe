// Our oldest browsers have these two of ES2023's methods. TypeScript's own file for them also promises `toSorted`,
// `toReversed`, `toSpliced` and `with`, which Chrome 105 lacks.

interface FindsLast<T> {
  findLast<S extends T>(test: (value: T, index: number, all: readonly T[]) => value is S): S | undefined;
  findLast(test: (value: T, index: number, all: readonly T[]) => unknown): T | undefined;
  findLastIndex(test: (value: T, index: number, all: readonly T[]) => unknown): number;
}

interface Array<T> extends FindsLast<T> {}
interface ReadonlyArray<T> extends FindsLast<T> {}
