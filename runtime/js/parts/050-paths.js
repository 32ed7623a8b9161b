export class Path {
  /** @param {any} json */
  constructor(json) {
    this.name = nameOf(json);
    /** @type {any} */
    this.data = json.data ?? null;
    this.closed = flag(json.closed, 'closed');
    /** @type {{distance: number, data: any}[]} */
    this.nodes = list(json.nodes, 'nodes')
      .map((node) => ({ distance: number(node?.distance, 'distance', 0), data: node.data ?? null }));
    /** The x and y of a line's two points, or of a cubic Bézier's four. */
    this.segments = list(json.segments, 'segments').map((segment) => {
      check(segment?.length === 4 || segment?.length === 8, 'segments');
      return list(segment, 'segments').map((value) => number(value, 'segments'));
    });
    /** @private */
    this.position = new Curve(json.position);
    /** @private */
    this.direction = new Curve(json.direction);
    check(this.position.channel === POSITION && this.direction.channel === FACING, 'channel');
    this.length = this.position.end;
    /** @private */
    this.reach = Math.min(this.length, this.direction.end);
    const starts = new Float64Array(new Set([...this.position.breaks, ...this.direction.breaks])).sort();
    /** @private */
    this.rows = interleave(starts, [this.position, this.direction]);
    /** @private */
    this.scale = Math.min(8 * starts.length / starts[starts.length - 1], MAX_VALUE);
    /** @private */
    this.buckets = makeBuckets(starts, this.scale);
    /** @private */
    this.first = new PathPoint();
    this.point(0, null, this.first);
  }

  /**
   * The point and direction at a distance along the path as drawn. A closed path wraps both ways; an open one stops at
   * its ends.
   * @param {number} distance
   * @param {Placement | null} [placement]
   * @param {PathPoint} [out] filled and returned, so that nothing is allocated
   */
  point(distance, placement = null, out = new PathPoint()) {
    // The usual case, kept short so that engines inline it.
    const at = distance + SLACK;
    if (placement === null && at >= 0 && at < this.reach) {
      const c = this.rows, bucket = at * this.scale | 0;
      let low = this.buckets[bucket], high = this.buckets[bucket + 1];
      while (low < high) {
        const middle = (low + high + 1) >> 1;
        if (c[middle * ROW] <= at) low = middle;
        else high = middle - 1;
      }
      const i = low * ROW, u = distance - c[i];
      const direction = c[i + 9] + u * (c[i + 10] + u * (c[i + 11] + u * c[i + 12]));
      out.x = c[i + 1] + u * (c[i + 2] + u * (c[i + 3] + u * c[i + 4]));
      out.y = c[i + 5] + u * (c[i + 6] + u * (c[i + 7] + u * c[i + 8]));
      out.direction = direction - 360 * Math.ceil((direction - 180.000000001) * (1 / 360));
      return out;
    }
    argument[0] = distance;
    this.sample(placement, out);
    return out;
  }

  /**
   * For crowds: what point() gives for each distance, into arrays at least as long. Nothing is allocated.
   * @param {ArrayLike<number>} distances
   * @param {Placement | null} placement
   * @param {Numbers} x
   * @param {Numbers} y
   * @param {Numbers | null} [directions]
   */
  points(distances, placement, x, y, directions = null) {
    checkRoom(distances, x, y, directions);
    const { rows: c, buckets, scale } = this, reach = placement ? 0 : this.reach;
    for (let k = 0; k < distances.length; k++) {
      const at = distances[k] + SLACK;
      if (!(at >= 0 && at < reach)) {
        argument[0] = distances[k];
        this.sample(placement, batchPoint);
        x[k] = batchPoint.x;
        y[k] = batchPoint.y;
        if (directions) directions[k] = batchPoint.direction;
        continue;
      }
      // As in point(). Sharing this costs a call, which doubles the time or makes garbage.
      let low = buckets[at * scale | 0], high = buckets[(at * scale | 0) + 1];
      while (low < high) {
        const middle = (low + high + 1) >> 1;
        if (c[middle * ROW] <= at) low = middle;
        else high = middle - 1;
      }
      const i = low * ROW, u = distances[k] - c[i];
      x[k] = c[i + 1] + u * (c[i + 2] + u * (c[i + 3] + u * c[i + 4]));
      y[k] = c[i + 5] + u * (c[i + 6] + u * (c[i + 7] + u * c[i + 8]));
      if (!directions) continue;
      const direction = c[i + 9] + u * (c[i + 10] + u * (c[i + 11] + u * c[i + 12]));
      directions[k] = direction - 360 * Math.ceil((direction - 180.000000001) * (1 / 360));
    }
  }

  /** @private @param {Placement | null} placement @param {PathPoint} out */
  sample(placement, out) {
    if (argument[0] < 0 && this.closed && this.length > 0) argument[0] = argument[0] % this.length + this.length;
    this.position.sample();
    this.direction.sample();
    if (placement) {
      placePoint(placement, this.first);
      values[FACING] = (placement.mirror ? 180 - values[FACING] : values[FACING]) + (placement.rotation ?? 0);
    }
    wrapAngle(values, FACING);
    out.x = values[X];
    out.y = values[Y];
    out.direction = values[FACING];
  }

  /**
   * The distance along the path of its nearest point to (x, y), to give to point().
   * @param {number} x
   * @param {number} y
   * @param {Placement | null} [placement]
   */
  nearest(x, y, placement = null) {
    if (placement) ({ x, y } = unplacePoint(placement, this.first, x, y));
    const { position } = this, { breaks } = position;
    let least = Infinity, distance = 0;
    for (let piece = 0; piece + 1 < breaks.length; piece++) {
      const span = breaks[piece + 1] - breaks[piece];
      // A piece gets no further from its middle than half its length. In a quarter of it, the gap stops closing once.
      for (let part = 0; part < 4 && position.measureGap(piece, span / 2, x, y).gap - span / 2 < least; part++) {
        const u = position.findClosest(piece, span * part / 4, span * (part + 1) / 4, x, y);
        const { gap } = position.measureGap(piece, u, x, y);
        if (gap < least) [least, distance] = [gap, breaks[piece] + u];
      }
    }
    return distance;
  }
}
