// Reading the poses of other actors, each once in a request

// Links can branch at every level, so the poses that one depends on are counted.
const MAX_READS = 10000;
const CACHED_FRAMES = 8;

/** What the poses of one call from the game have in common. No such call runs inside another. */
const request = {
  serial: 0,
  /** @type {Notes | null} */
  notes: null,
  /** The time at which an order counts at once, or NaN. */
  present: NaN,
  reads: 0,
  tangled: false,
};

/** @type {(notes: Notes | null) => void} */
const beginRequest = (notes) => {
  request.serial++;
  request.notes = notes;
  request.present = NaN;
  request.reads = 0;
  request.tangled = false;
};

const endRequest = () => {
  if (request.tangled) throw new SwoopError('too-tangled', 'One pose depends on more than the limit of 10,000 others');
};

/** One copy's frames at the last few times that were read. */
class FrameCache {
  serial = 0;
  /** How many were added during that request. */
  added = 0;
  times = new Float64Array(CACHED_FRAMES);
  /** @type {Frame[]} */
  frames = [];
}

/** Works out one copy's pose. It has room for all that takes, and hands the copies that it reads to a deeper one. */
class Poser {
  /** @type {Rig} */
  rig = /** @type {any} */ (null);
  copy = 0;
  /** The scene time that is asked for. */
  time = 0;
  state = new State();

  // The body that is being posed, how the copy came into it, and when.
  /** @type {Routine} */
  routine = /** @type {any} */ (null);
  arrival = new Entry();
  entry = this.arrival;
  /** The time at which other actors are read. */
  scene = 0;
  /** The time on which the entry's start is counted. */
  clock = 0;
  running = true;

  // For a change of move.
  walk = new Walk();
  formerEntry = new Entry();
  former = new State();
  trial = new State();
  blend = 0;

  frame = new Frame();
  point = new Point();
  behind = new Point();
  ahead = new Point();
  leg = new Reading();
  direction = new Reading();
  weight = new Reading();

  /** The scene time for read(). */
  readAt = 0;
  /** @type {Poser | null} */
  deeper = null;

  /** A NaN in argument[0] comes before all else. @param {Rig} rig @param {number} copy */
  choose(rig, copy) {
    this.rig = rig;
    this.copy = copy;
    this.time = argument[0] > -MAX_VALUE ? Math.min(argument[0], MAX_VALUE) : -MAX_VALUE;
    request.reads = 0;
  }

  /** The other actor's frame at `readAt`. It lasts until the next read. @param {Link} link @returns {Frame} */
  read(link) {
    const copy = link.findCopy(this.copy);
    let cache = link.rig.frames.get(copy);
    if (!cache) link.rig.frames.set(copy, cache = new FrameCache());
    for (let i = 0; cache.serial === request.serial && i < cache.added && i < CACHED_FRAMES; i++) {
      if (cache.times[i] === this.readAt) return cache.frames[i];
    }
    return this.poseOther(link.rig, copy, cache);
  }

  /** @param {Rig} rig @param {number} copy @param {FrameCache} cache @returns {Frame} */
  poseOther(rig, copy, cache) {
    if (++request.reads > MAX_READS) {
      request.tangled = true;
      return stageFrame;
    }
    const other = this.deeper ??= new Poser();
    other.rig = rig;
    other.copy = copy;
    other.time = this.readAt;
    poseCopy(other, true);
    if (cache.serial !== request.serial) cache.added = 0;
    cache.serial = request.serial;
    const place = cache.added++ % CACHED_FRAMES;
    if (place === cache.frames.length) cache.frames.push(new Frame());
    cache.times[place] = this.readAt;
    cache.frames[place].read(other.state);
    return cache.frames[place];
  }

  /** What a parent gives its children at `scene`. @param {Parent} parent */
  readParent(parent) {
    this.readAt = this.scene - parent.delay;
    this.frame.inherit(this.read(parent.link), parent);
    return this.frame;
  }

  /** The frame that the routine plays in. A template's parent is for its particles. */
  findFrame() {
    const { parent } = this.routine.rules;
    return parent && !this.rig.isTemplate ? this.readParent(parent) : stageFrame;
  }

  /** A named curve of the routine. @param {Curve} curve @param {Reading} out */
  readCurve(curve, out) {
    argument[0] = this.clock - this.entry.start;
    curve.read(this.running, out);
  }

  /** Sets `scene` and `clock` for `time`. A called move ignores holds. */
  readClock() {
    const { time } = this, { holds } = this.rig;
    let lost = 0;
    this.scene = this.clock = time;
    this.running = true;
    for (let i = 0; i < holds.length && !this.entry.called && time + SLACK >= holds[i].time; i++) {
      if (time + SLACK < holds[i].time + holds[i].duration) {
        this.clock = holds[i].time;
        this.running = false;
        break;
      }
      lost += holds[i].duration;
    }
    this.clock -= lost;
  }

  /** Changes `readAt` from a time on the clock to the scene time at which the clock first reaches that. */
  unwindClock() {
    const { holds } = this.rig;
    let lost = 0, earliest = -Infinity;
    for (let i = 0; i < holds.length && !this.entry.called && this.readAt - SLACK > holds[i].time - lost; i++) {
      lost += holds[i].duration;
      earliest = holds[i].time;
    }
    this.readAt = Math.max(this.readAt + lost, earliest);
  }
}

/** The one that a request begins with. */
const topPoser = new Poser();
