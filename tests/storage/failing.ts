import { vi } from 'vitest';

/** Makes calls of a method fail from then on, after so many have worked. */
export function failing(method: 'put' | 'getAll', name: string, after = 0) {
  const real = IDBObjectStore.prototype[method];
  let calls = 0;
  return vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(function (...given) {
    if (++calls > after) throw new DOMException('Failed.', name);
    return real.apply(this, given);
  });
}
