interface Cluster {
  mean: Float32Array;
  size: number;
}

export function apartSquared(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let n = 0; n < a.length; n++) sum += ((a[n] as number) - (b[n] as number)) ** 2;
  return sum;
}

/**
 * Ward's clustering: joins whichever two clusters add least to the spread, until there are at most `most`, and then on
 * while two lie within `alike` of each other. Gives their means.
 */
export function wardMeans(points: readonly Float32Array[], most: number, alike: number): Float32Array[] {
  const clusters = new Set<Cluster>(points.map((mean) => ({ mean, size: 1 })));
  const nearest = new Map<Cluster, { to: Cluster; cost: number }>();
  const join = (a: Cluster, b: Cluster): void => {
    const size = a.size + b.size;
    clusters.delete(a);
    clusters.delete(b);
    clusters.add({ size, mean: a.mean.map((value, n) => (value * a.size + (b.mean[n] as number) * b.size) / size) });
  };
  while (clusters.size > most) {
    let best: [number, Cluster, Cluster] | undefined;
    for (const from of clusters) {
      let near = nearest.get(from);
      // A join never brings anything nearer, so a neighbour holds for as long as it lasts.
      if (!near || !clusters.has(near.to)) {
        near = { to: from, cost: Number.POSITIVE_INFINITY };
        for (const to of clusters) {
          const cost = (apartSquared(from.mean, to.mean) * from.size * to.size) / (from.size + to.size);
          if (to !== from && cost < near.cost) near = { to, cost };
        }
        nearest.set(from, near);
      }
      if (!best || near.cost < best[0]) best = [near.cost, from, near.to];
    }
    if (best) join(best[1], best[2]);
  }
  for (const from of clusters) {
    const twin = [...clusters].find((to) => to !== from && apartSquared(from.mean, to.mean) < alike ** 2);
    if (twin) join(from, twin);
  }
  return [...clusters].map(({ mean }) => mean);
}
