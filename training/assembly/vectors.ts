// AssemblyScript: arithmetic on runs of 32-bit floats, whose lengths are multiples of four.

export function clear(to: usize, count: i32): void {
  for (let at = 0; at < 4 * count; at += 16) v128.store(to + at, f32x4.splat(0));
}

export function add(to: usize, from: usize, count: i32): void {
  for (let at = 0; at < 4 * count; at += 16) v128.store(to + at, f32x4.add(v128.load(to + at), v128.load(from + at)));
}

export function addScaled(to: usize, from: usize, factor: f32, count: i32): void {
  for (let at = 0; at < 4 * count; at += 16) {
    v128.store(to + at, f32x4.add(v128.load(to + at), f32x4.mul(v128.load(from + at), f32x4.splat(factor))));
  }
}

export function addWherePositive(to: usize, from: usize, factor: f32, gate: usize, count: i32): void {
  for (let at = 0; at < 4 * count; at += 16) {
    const open = f32x4.gt(v128.load(gate + at), f32x4.splat(0));
    const scaled = f32x4.mul(v128.load(from + at), f32x4.splat(factor));
    v128.store(to + at, f32x4.add(v128.load(to + at), v128.and(open, scaled)));
  }
}

export function dot(a: usize, b: usize, count: i32): f32 {
  let sum = f32x4.splat(0);
  for (let at = 0; at < 4 * count; at += 16) sum = f32x4.add(sum, f32x4.mul(v128.load(a + at), v128.load(b + at)));
  const pairs = f32x4.add(sum, v128.shuffle<f32>(sum, sum, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}
