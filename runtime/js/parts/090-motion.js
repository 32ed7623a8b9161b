// Motions

/** @type {(source: string | object) => any} */
const parse = (source) => {
  if (typeof source !== 'string') return source;
  try {
    return JSON.parse(source.trimStart());
  } catch {
    check(!source.includes('"swoop_motion"'), 'syntax');
  }
};

/**
 * Moves each fresh item into the old one of its name, so that a game's references see a reload.
 * @type {<T extends {name: string}>(old: T[], fresh: T[]) => Map<T, T>}
 */
const renew = (old, fresh) => {
  const named = new Map(old.map((item) => [item.name, item]));
  return new Map(fresh.map((item) => {
    const kept = named.get(item.name);
    named.delete(item.name);
    return [item, kept ? Object.assign(kept, item) : item];
  }));
};

/** @type {<T extends {name: string}>(items: T[], kind: string, name: string) => T} */
const find = (items, kind, name) => {
  for (let i = 0; i < items.length; i++) {
    if (items[i].name === name) return items[i];
  }
  throw new SwoopError('no-such-item', `The motion has no ${kind} named "${name}"`);
};

const KNOWN_NEEDS = ['holds', 'moves', 'timers', 'parents', 'shifts', 'aims', 'templates', 'emitters', 'curves/aim', 'curves/tint'];

/** This comes first, since what a newer file holds may look like damage. @type {(json: any) => boolean} */
const isTooNew = (json) =>
  json.swoop_motion > MOTION_VERSION || recordsIn(json, 'needs').some((need) => !KNOWN_NEEDS.includes(nameOf(need)));

export class Motion {
  width = 0; height = 0; fps = 0;
  /** Of the whole scene. */
  duration = 0;
  /** @type {Actor[]} */
  actors = [];
  /** @type {Path[]} */
  paths = [];
  /** Each comes after the one that it is in. @type {Group[]} */
  groups = [];
  /** In order of time. @type {Marker[]} */
  markers = [];

  /** @param {string | object} source the exported text, or what JSON.parse() made of it */
  constructor(source) {
    this.load(source);
  }

  /**
   * Replaces the motion while the game runs. Players keep their time, and actors, paths and groups whose names remain
   * are updated in place. A bad file throws a SwoopError and changes nothing.
   * @param {string | object} source
   */
  load(source) {
    const json = parse(source);
    if (typeof json?.swoop_motion !== 'number')
      throw new SwoopError('not-a-motion', 'This is not a Swoop motion in the JSON format');
    if (isTooNew(json)) throw new SwoopError('too-new', 'This motion needs a newer Swoop runtime');
    check(Number.isInteger(json.swoop_motion) && json.swoop_motion > 0, 'swoop_motion');
    const [width, height, fps, duration] = ['width', 'height', 'fps', 'duration']
      .map((field) => number(json.stage?.[field], field, 0));
    check(fps > 0, 'fps');
    const paths = list(json.paths, 'paths').map((path) => new Path(path));
    const actors = readRigs(json, paths).map((rig) => new Actor(rig));
    const groups = readGroups(json.groups ?? [], actors), markers = readMarkers(json.markers ?? []);

    const keptPaths = renew(this.paths, paths);
    for (const actor of actors) actor.path &&= keptPaths.get(actor.path) ?? null;
    this.paths = [...keptPaths.values()];
    const keptActors = renew(this.actors, actors), keptGroups = renew(this.groups, groups);
    this.actors = [...keptActors.values()];
    for (const actor of this.actors) actor['rig'].actor = actor;
    for (const actor of this.actors) actor.parent = actor['rig'].own.rules.parent?.link.rig.actor ?? null;
    this.groups = [...keptGroups.values()];
    for (const group of this.groups) {
      group.parent &&= keptGroups.get(group.parent) ?? null;
      group.actors = group.actors.map((actor) => keptActors.get(actor) ?? actor);
    }
    Object.assign(this, { width, height, fps, duration, markers });
  }

  /**
   * Throws if there is none.
   * @param {string} name
   */
  actor(name) {
    return find(this.actors, 'actor', name);
  }

  /**
   * Throws if there is none.
   * @param {string} name
   */
  path(name) {
    return find(this.paths, 'path', name);
  }

  /**
   * Throws if there is none.
   * @param {string} name
   */
  group(name) {
    return find(this.groups, 'group', name);
  }

  /**
   * The first of that name. Throws if there is none.
   * @param {string} name
   */
  marker(name) {
    return find(this.markers, 'marker', name);
  }

  /**
   * The events from one scene time through another, in order of time, actor and copy, or the reverse if `to` is before
   * `from`. Throws if there are more than MAX_STEP_EVENTS.
   * @param {number} from
   * @param {number} to
   * @param {Actor | null} [actor] null for all, and the markers
   */
  listEvents(from, to, actor = null) {
    return listEvents(this, actor, null, null, from, to);
  }

  /**
   * How many such events there are, without listing them.
   * @param {number} from
   * @param {number} to
   * @param {Actor | null} [actor] null for all, and the markers
   */
  countEvents(from, to, actor = null) {
    const search = eventSearch.begin(null, Math.min(from, to) - SLACK, Math.max(from, to) + SLACK, 1, null);
    return search.run(actor ?? this, null);
  }
}
