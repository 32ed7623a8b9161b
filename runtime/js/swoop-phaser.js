// Plays a whole motion in a scene of Phaser 3 or 4. SPDX-License-Identifier: MIT
import { Motion, Particles, Player, Pose, SwoopError } from './swoop.js';

/** @typedef {import('./swoop.js').Actor} Actor */
/** @typedef {Phaser.GameObjects.GameObject & Phaser.GameObjects.Components.Transform} Thing */
/** @typedef {Phaser.Physics.Arcade.Body & {autoFrame?: Phaser.Math.Vector2}} ArcadeBody with where it was a step ago */

/**
 * An event with where its copy was at that exact time, and the copy's sprite if it has one. A marker's has no actor
 * and no sprite, and is at (0, 0).
 * @typedef {import('./swoop.js').MotionEvent & {rotation: number, sprite: Thing | null}} StageEvent
 */

/**
 * A particle that has hit something.
 * @typedef {object} Hit
 * @property {number} id
 * @property {Actor} actor its template
 * @property {Actor} emitter the actor that fired it
 * @property {number} copy of that actor
 * @property {number} x
 * @property {number} y
 */

/**
 * @typedef {object} StageOptions
 * @property {Record<string, string | ((copy: number, actor: Actor) => Thing | null) | null>} [sprites] for an actor's
 *   name, a texture's key or a function that makes a game object. By default it is the texture of that name, if any
 * @property {Record<string, Record<string, string>>} [animations] for an actor's name and a clip's, the key of an
 *   animation for Phaser to play in place of the sheet's frames
 * @property {Record<string, Thing>} [live] for a live actor's name, the game object whose position it takes
 * @property {string} [group] plays only this group, from its start, and no markers
 * @property {string | string[]} [camera] the actors that the main camera follows
 * @property {import('./swoop.js').Placement} [placement]
 * @property {(event: StageEvent) => void} [onEvent] called for every event and marker
 * @property {() => void} [onFinished] called when the time passes the motion's duration, or the group's finish
 */

// As in the runtime, a time this close before a start counts as on it.
const SLACK = 1e-9;

/** @type {(error: unknown) => boolean} */
const isTooFarBack = (error) => error instanceof SwoopError && error.code === 'too-far-back';

/** Names are the user's, and may be such as "constructor". @type {<T>(table: Record<string, T> | undefined, name: string) => T | undefined} */
const lookUp = (table, name) => table && Object.hasOwn(table, name) ? table[name] : undefined;

/** @type {(red: number, green: number, blue: number) => number} */
const packTint = (red, green, blue) => Math.round(255 * red) << 16 | Math.round(255 * green) << 8 | Math.round(255 * blue);

/** @type {(home: number, red: number, green: number, blue: number) => number} */
const multiplyTint = (home, red, green, blue) =>
  packTint(red * (home >> 16) / 255, green * (home >> 8 & 255) / 255, blue * (home & 255) / 255);

/** Shows poses on a game object. It writes only what has changed, so what the motion does not drive stays the game's. */
class Puppet {
  /** @param {Thing} thing @param {Record<string, string> | undefined} animations */
  constructor(thing, animations) {
    // A container or a shape lacks some of a sprite's members.
    this.sprite = /** @type {Phaser.GameObjects.Sprite} */ (thing);
    this.animations = animations;
    const { angle, scaleX, scaleY, alpha, depth, tint = 0xffffff } = this.sprite;
    this.home = { angle, scaleX, scaleY, alpha, depth, tint };
    /** Art that points up or down is turned to face right, which swaps its axes. */
    this.sideways = Math.round(angle / 90) % 2 !== 0;
    this.sheet = this.sprite.texture;
    this.frames = this.sheet?.getFrameNames() ?? [];
    this.shown = new Pose();
  }

  /** @param {Pose} pose */
  show(pose) {
    const { sprite, home, shown } = this;
    sprite.setPosition(pose.x, pose.y);
    if (pose.rotation !== shown.rotation) sprite.setAngle(home.angle + pose.rotation);
    if (pose.scaleX !== shown.scaleX) this.scale(this.sideways ? 'Y' : 'X', shown.scaleX, pose.scaleX);
    if (pose.scaleY !== shown.scaleY) this.scale(this.sideways ? 'X' : 'Y', shown.scaleY, pose.scaleY);
    if (pose.opacity !== shown.opacity) sprite.setAlpha(home.alpha * pose.opacity);
    if (pose.z !== shown.z) sprite.setDepth(home.depth + pose.z);
    if (pose.tintR !== shown.tintR || pose.tintG !== shown.tintG || pose.tintB !== shown.tintB)
      sprite.setTint?.(multiplyTint(home.tint, pose.tintR, pose.tintG, pose.tintB));
    if (pose.clip !== shown.clip || pose.sheetFrame !== shown.sheetFrame) this.animate(pose);
    Object.assign(shown, pose);
  }

  /**
   * A negative scale would put an Arcade body beside its sprite, so a sprite is flipped instead. Phaser flips about the
   * frame's middle unless an atlas gave it a pivot, so the origin is mirrored too.
   * @param {'X' | 'Y'} axis @param {number} before @param {number} factor
   */
  scale(axis, before, factor) {
    const { sprite } = this, flips = `flip${axis}` in sprite;
    sprite[`scale${axis}`] = this.home[`scale${axis}`] * (flips ? Math.abs(factor) : factor);
    if (!flips || (before < 0) === (factor < 0)) return;
    sprite[`flip${axis}`] = !sprite[`flip${axis}`];
    if (sprite.frame?.customPivot) return;
    if (axis === 'X') sprite.setOrigin(1 - sprite.originX, sprite.originY);
    else sprite.setOrigin(sprite.originX, 1 - sprite.originY);
  }

  /** @param {Pose} pose */
  animate({ clip, sheetFrame }) {
    const { sprite, shown } = this, animation = clip === null ? undefined : lookUp(this.animations, clip);
    if (animation) {
      if (clip !== shown.clip) sprite.play(animation);
      return;
    }
    if (shown.clip !== null && lookUp(this.animations, shown.clip)) sprite.stop().setTexture(this.sheet.key);
    if (sheetFrame < this.frames.length) sprite.setFrame(this.frames[sheetFrame]);
  }
}

/**
 * Draws one template's particles in one batch. A particle emitter is the one game object that, in both Phasers and on
 * both renderers, batches images that turn and scale. This one is never updated, and only draws what is put in `alive`.
 */
class Swarm {
  /** Kept from frame to frame. @type {Phaser.GameObjects.Particles.Particle[]} */
  spare = [];
  count = 0;

  /** @param {Phaser.Scene} scene @param {Actor} template @param {Thing} thing an image whose look each takes. It is destroyed */
  constructor(scene, template, thing) {
    const { texture, frame, rotation, scaleX, scaleY, flipX, flipY, alpha, tint, originX, originY, depth, blendMode } =
      /** @type {Phaser.GameObjects.Image} */ (thing);
    thing.destroy();
    if (!texture) throw new TypeError(`The particles of "${template.name}" need an image or a sprite`);
    this.home = { frame, rotation, scaleX, scaleY, alpha, tint, flipX: flipX ? -1 : 1, flipY: flipY ? -1 : 1 };
    this.middle = { x: 0.5 - originX, y: 0.5 - originY };
    this.sideways = Math.round(2 * rotation / Math.PI) % 2 !== 0;
    this.frames = texture.getFrameNames().map((name) => texture.get(name));
    this.emitter = scene.add.particles(0, 0, texture.key, { emitting: false }).setActive(false).setDepth(depth);
    this.emitter.setBlendMode(template.additive ? 'ADD' : blendMode);
    /** @type {Phaser.GameObjects.Particles.Particle[]} */
    this.alive = Reflect.get(this.emitter, 'alive');
  }

  /** @param {Particles} particles @param {number} i */
  add(particles, i) {
    const { home, middle, sideways } = this;
    const shown = this.spare[this.count] ??= /** @type {any} */ (
      { x: 0, y: 0, rotation: 0, scaleX: 1, scaleY: 1, alpha: 1, tint: 0, frame: home.frame, destroy() {} });
    const frame = this.frames[particles.sheetFrame[i]] ?? home.frame;
    const width = home.scaleX * (sideways ? particles.scaleY : particles.scaleX)[i];
    const height = home.scaleY * (sideways ? particles.scaleX : particles.scaleY)[i];
    const rotation = home.rotation + particles.rotation[i] * Math.PI / 180;
    shown.x = particles.x[i];
    shown.y = particles.y[i];
    // Phaser draws a particle about the middle of its frame, whatever the origin or the trim.
    const across = width * (middle.x * frame.realWidth + home.flipX * (frame.x + (frame.width - frame.realWidth) / 2));
    const down = height * (middle.y * frame.realHeight + home.flipY * (frame.y + (frame.height - frame.realHeight) / 2));
    if (across !== 0 || down !== 0) {
      shown.x += across * Math.cos(rotation) - down * Math.sin(rotation);
      shown.y += across * Math.sin(rotation) + down * Math.cos(rotation);
    }
    shown.rotation = rotation;
    shown.scaleX = width * home.flipX;
    shown.scaleY = height * home.flipY;
    shown.alpha = home.alpha * particles.opacity[i];
    shown.tint = multiplyTint(home.tint, particles.tintR[i], particles.tintG[i], particles.tintB[i]);
    shown.frame = frame;
    this.alive[this.count++] = shown;
  }

  /** Draws only those that were added since the last call. */
  finish() {
    this.alive.length = this.count;
    this.count = 0;
  }
}

/** A game object that particles hit. */
class Target {
  /** @param {Thing} thing @param {number} radius @param {(hit: Hit) => void} listener */
  constructor(thing, radius, listener) {
    this.thing = thing;
    this.radius = radius;
    this.listener = listener;
    this.last = { x: thing.x, y: thing.y };
  }

  /** Removes the particles that touched it in the last step, and tells of each. @param {Player} player @param {Particles} found */
  test(player, found) {
    const { thing: { x, y }, last } = this, { actors } = player.motion;
    player.hits(x, y, this.radius, x - last.x, y - last.y, found);
    last.x = x;
    last.y = y;
    for (let i = 0; i < found.count && this.thing.scene; i++) {
      player.removeParticle(found.id[i]);
      this.listener({
        id: found.id[i], actor: actors[found.actor[i]], emitter: actors[found.emitter[i]], copy: found.copy[i], x: found.x[i], y: found.y[i],
      });
    }
  }
}

/** One copy of an actor. */
class Role {
  /** It is `leaving` during the step in which it becomes invisible. @type {'offstage' | 'onstage' | 'leaving'} */
  state = 'offstage';
  /** @type {Puppet | null} */
  puppet = null;

  /** @param {Actor} actor @param {number} copy */
  constructor(actor, copy) {
    this.actor = actor;
    this.copy = copy;
  }

  /** Whether the game has destroyed its sprite, which leaves that with no scene. */
  get removed() {
    return this.puppet !== null && !this.puppet.sprite.scene;
  }

  get sprite() {
    return this.puppet && !this.removed ? this.puppet.sprite : null;
  }

  dismiss() {
    this.sprite?.destroy();
    this.puppet = null;
    this.state = 'offstage';
  }
}

/** A motion that plays in a scene. playMotion() makes one. */
export class Stage {
  /**
   * @param {Phaser.Scene} scene
   * @param {Motion} motion
   * @param {StageOptions} options
   */
  constructor(scene, motion, options) {
    for (const name of Object.keys({ ...options.sprites, ...options.animations, ...options.live })) motion.actor(name);
    /** Its load() reloads the stage. */
    this.motion = motion;
    /** For `time`, `speed`, `placement` and all else that a game tells a player. */
    this.player = options.group === undefined ? new Player(motion) : Player.forGroup(motion, options.group);
    this.player.placement = options.placement ?? null;
    /** @private */
    this.scene = scene;
    /** @private */
    this.options = options;
    /** @private */
    this.cameras = [options.camera ?? []].flat().map((name) => motion.actor(name));
    /** @private */
    this.homeZoom = scene.cameras.main.zoom;
    /** What the camera was given last. @private */
    this.shot = { zoom: 1, rotation: 0 };
    /** @private @type {Phaser.Events.EventEmitter} */
    this.listeners = Reflect.construct(scene.events.constructor, []);
    /** @private @type {Map<Actor, Role[]>} */
    this.roles = new Map();
    /** All the roles, from the bottom up. @private @type {Role[]} */
    this.order = [];
    /** No role after this one has a sprite. @private */
    this.lastEntered = -1;
    /** Those that `roles` was made for. A reload replaces the array. @private @type {Actor[]} */
    this.actors = [];
    /** @private */
    this.pose = new Pose();
    /** One for each of `order`. @private @type {Pose[]} */
    this.poses = [];
    /** Whether no step has been taken since a seek. @private */
    this.fresh = true;
    /** Those that children or particles depend on. @private @type {Role[]} */
    this.leaders = [];
    /** @private @type {Map<Actor, Thing>} */
    this.live = new Map();
    /** @private */
    this.particles = new Particles();
    /** By the template's index. Null is for one with no look. @private @type {Map<number, Swarm | null>} */
    this.swarms = new Map();
    /** @private @type {Target[]} */
    this.targets = [];
    /** @private */
    this.destroyed = false;
    for (const [name, thing] of Object.entries(options.live ?? {})) this.track(name, thing);
    // Before physics, so that bodies are where their sprites are drawn.
    scene.events.on('preupdate', this.update, this).once('shutdown', this.destroy, this);
    this.show(null);
    this.showParticles();
  }

  /**
   * Calls `listener` for each of the motion's events and markers that has this name.
   * @param {string} name
   * @param {(event: StageEvent) => void} listener
   */
  on(name, listener) {
    this.listeners.on(name, listener);
    return this;
  }

  /**
   * @param {string} name
   * @param {(event: StageEvent) => void} listener
   */
  off(name, listener) {
    this.listeners.off(name, listener);
    return this;
  }

  /**
   * A copy's game object, or null while it has none.
   * @param {string} actor
   * @param {number} [copy]
   * @returns {Thing | null}
   */
  sprite(actor, copy = 0) {
    return this.roles.get(this.motion.actor(actor))?.[copy]?.sprite ?? null;
  }

  /**
   * From now on a live actor is where this game object is, and gets no sprite of its own.
   * @param {string} actor
   * @param {Thing} thing
   */
  track(actor, thing) {
    const tracked = this.motion.actor(actor);
    this.player.setPosition(tracked, thing.x, thing.y);
    this.live.set(tracked, thing);
    for (const role of this.roles.get(tracked) ?? []) {
      if (role.sprite === thing) role.puppet = null;
      role.dismiss();
    }
    return this;
  }

  /**
   * Starts a move on one copy, now.
   * @param {string} actor
   * @param {number} copy
   * @param {string} move
   * @param {import('./swoop.js').Call} [how]
   */
  callMove(actor, copy, move, how) {
    this.player.callMove(actor, copy, move, how);
    return this;
  }

  /**
   * The copy and its children vanish, and fire nothing more. Their particles fly on.
   * @param {string} actor
   * @param {number} [copy]
   */
  stop(actor, copy = 0) {
    this.player.stop(actor, copy);
    return this;
  }

  /**
   * Until a game object is destroyed, removes each particle that touches a circle about it, and calls `listener`.
   * @param {Thing} thing
   * @param {number} radius
   * @param {(hit: Hit) => void} listener
   */
  onHit(thing, radius, listener) {
    if (!(radius >= 0)) throw new SwoopError('bad-number', 'A radius must be a number from 0');
    this.targets.push(new Target(thing, radius, listener));
    return this;
  }

  /**
   * Goes to a scene time, and brings back the copies whose sprites the game has destroyed. If that is further back
   * than the player's window, the player forgets all that it was told.
   * @param {number} time
   */
  seek(time) {
    try {
      this.player.seek(time);
    } catch (error) {
      if (!isTooFarBack(error)) throw error;
      this.player.forget();
      this.player.seek(time);
    }
    this.tellPositions();
    for (const role of this.order) {
      if (role.removed) role.dismiss();
    }
    this.show(null);
    this.showParticles();
    this.dismissLeavers();
  }

  /** Stops, and destroys the sprites. The scene's shutdown does so too. */
  destroy() {
    this.destroyed = true;
    this.scene.events.off('preupdate', this.update, this).off('shutdown', this.destroy, this);
    for (const role of this.order) role.dismiss();
    this.roles.clear();
    this.order = [];
    this.dismissSwarms();
  }

  /** @private @param {number} _now @param {number} milliseconds */
  update(_now, milliseconds) {
    const { player } = this, before = player.time;
    for (const role of this.leaders) {
      if (role.removed && this.actors === this.motion.actors) player.stop(role.actor, role.copy);
    }
    this.tellPositions();
    const events = this.advance(milliseconds / 1000);
    const end = player.group?.finish ?? this.motion.duration, finished = before <= end && player.time > end;
    this.show(before);
    for (const event of events) this.fire(event);
    this.testTargets(player.time > before);
    this.showParticles();
    // Only now, so that a copy's last event still has its sprite.
    this.dismissLeavers();
    if (finished && !this.destroyed) this.options.onFinished?.();
  }

  /** Played backwards, it waits at the edge of the player's window. @private @param {number} seconds */
  advance(seconds) {
    try {
      return this.player.advance(seconds);
    } catch (error) {
      if (!isTooFarBack(error)) throw error;
      return [];
    }
  }

  /** @private */
  tellPositions() {
    for (const [actor, thing] of this.live) {
      if (actor.live && thing.scene) this.player.setPosition(actor, thing.x, thing.y);
    }
  }

  /** @private @param {boolean} wentForwards */
  testTargets(wentForwards) {
    if (this.targets.some(({ thing }) => !thing.scene)) this.targets = this.targets.filter(({ thing }) => thing.scene);
    for (const target of this.targets) {
      if (wentForwards && !this.destroyed) target.test(this.player, this.particles);
    }
  }

  /** @private */
  showParticles() {
    if (this.destroyed) return;
    if (this.actors !== this.motion.actors) this.cast();
    const particles = this.player.particles(this.particles);
    for (let i = 0; i < particles.count; i++) {
      const template = particles.actor[i];
      if (!this.swarms.has(template)) this.addSwarm(template);
      this.swarms.get(template)?.add(particles, i);
    }
    for (const swarm of this.swarms.values()) swarm?.finish();
  }

  /** @private @param {number} index a template's */
  addSwarm(index) {
    const template = this.actors[index], thing = this.makeThing(template, 0);
    this.swarms.set(index, thing ? new Swarm(this.scene, template, thing) : null);
  }

  /** @private */
  dismissSwarms() {
    for (const swarm of this.swarms.values()) swarm?.emitter.destroy();
    this.swarms.clear();
  }

  /** @private @param {import('./swoop.js').MotionEvent} event */
  fire(event) {
    const placed = this.locate(event);
    if (!placed || this.destroyed) return;
    this.options.onEvent?.(placed);
    this.listeners.emit(event.name, placed);
  }

  /**
   * Null for the event of a copy whose sprite the game has destroyed.
   * @private @param {import('./swoop.js').MotionEvent} event @returns {StageEvent | null}
   */
  locate(event) {
    if (!event.actor) return { ...event, rotation: 0, sprite: null };
    const role = this.roles.get(event.actor)?.[event.copy];
    if (!role || role.removed) return null;
    const { rotation } = this.player.poseAt(event.actor, event.copy, event.time, this.pose);
    return { ...event, rotation, sprite: role.sprite };
  }

  /** @private @param {number | null} before the time that was shown last, or null after a seek */
  show(before) {
    if (this.destroyed) return;
    if (this.actors !== this.motion.actors) this.cast();
    this.player.poses(this.poses);
    for (let i = 0; i < this.order.length; i++) {
      if (!this.order[i].removed) this.showRole(i, before);
    }
    this.fresh = before === null;
    if (this.cameras.length > 0) this.frameShot();
  }

  /** @private @param {number} index @param {number | null} before */
  showRole(index, before) {
    const role = this.order[index], pose = this.poses[index];
    if (role.state === 'offstage' && !pose.visible) return;
    if (role.state === 'offstage') this.enter(index);
    role.state = pose.visible ? 'onstage' : 'leaving';
    if (!role.puppet) return;
    role.puppet.show(pose);
    const body = /** @type {ArcadeBody | null} */ (role.puppet.sprite.body);
    if (!body?.autoFrame) return;
    // A pose has always jumped in the first step after a seek, but here the seek itself was shown.
    if (before !== null && !(this.fresh ? role.actor.jumped(before, this.player.time, role.copy) : pose.jumped)) return;
    // An Arcade body under direct control would take a jump for a very fast move. Its reset() misplaces a turned sprite's.
    body.updateFromGameObject();
    body.autoFrame.copy(body.position);
  }

  /** Gives each copy a role, and keeps those from before a reload. @private */
  cast() {
    const old = this.roles;
    this.actors = this.motion.actors;
    this.roles = new Map((this.player.group?.actors ?? this.actors).map((actor) => [
      actor, actor.copies.map((_, copy) => old.get(actor)?.[copy] ?? new Role(actor, copy)),
    ]));
    this.order = [...this.roles.values()].flat();
    const parents = new Set(this.actors.map((actor) => actor.parent));
    this.leaders = this.order.filter(({ actor }) => actor.emits || parents.has(actor));
    this.dismissSwarms();
    this.lastEntered = old.size > 0 ? this.order.length - 1 : -1;
    for (const [actor, roles] of old) {
      for (const role of roles.slice(this.roles.get(actor)?.length)) role.dismiss();
    }
  }

  /**
   * An instance's "Again/scouts" looks like "scouts", unless it has a sprite or a texture of its own.
   * @private @param {string} name @returns {string}
   */
  findDressedName(name) {
    const slash = name.indexOf('/');
    if (slash < 0 || lookUp(this.options.sprites, name) !== undefined || this.scene.textures.exists(name)) return name;
    const isRepeat = this.motion.groups.some((group) => group.name === name.slice(0, slash));
    return isRepeat ? this.findDressedName(name.slice(slash + 1)) : name;
  }

  /** @private @param {Actor} actor @param {number} copy */
  makeThing(actor, copy) {
    const name = this.findDressedName(actor.name), given = lookUp(this.options.sprites, name);
    const named = this.scene.textures.exists(name) && !this.cameras.includes(actor) ? name : null;
    const look = given === undefined ? named : given;
    return typeof look === 'string' ? this.scene.add.sprite(0, 0, look) : look?.(copy, actor);
  }

  /** @private @param {number} index */
  enter(index) {
    const role = this.order[index], { actor, copy } = role, name = this.findDressedName(actor.name);
    const thing = this.live.has(actor) ? null : this.makeThing(actor, copy);
    if (!thing) return;
    if (actor.additive) /** @type {Phaser.GameObjects.Sprite} */ (thing).setBlendMode?.('ADD');
    role.puppet = new Puppet(thing, lookUp(this.options.animations, actor.name) ?? lookUp(this.options.animations, name));
    // Of things at one depth, later actors and copies are on top, whichever appeared first.
    let above = null;
    for (let i = index + 1; i <= this.lastEntered && !above; i++) above = this.order[i].sprite;
    this.lastEntered = Math.max(this.lastEntered, index);
    if (above && above.displayList === thing.displayList) thing.displayList?.moveBelow(thing, above);
  }

  /** @private */
  dismissLeavers() {
    for (const role of this.order) {
      if (role.state === 'leaving') role.dismiss();
    }
  }

  /** Looks through the camera on stage that started last, as the editor does. @private */
  frameShot() {
    const { player } = this, { time } = player;
    const onStage = this.cameras.filter((camera) => player.poseOf(camera, 0, this.pose).visible);
    let chosen = onStage[0] ?? this.cameras[0];
    for (const camera of onStage) {
      if (camera.start <= time + SLACK && (camera.start > chosen.start || chosen.start > time + SLACK)) chosen = camera;
    }
    const { x, y, rotation, zoom } = player.poseOf(chosen, 0, this.pose);
    const { main } = this.scene.cameras;
    if (zoom !== this.shot.zoom) main.setZoom(this.homeZoom * zoom);
    if (rotation !== this.shot.rotation) main.setAngle(-rotation);
    main.centerOn(x, y);
    this.shot = { zoom, rotation };
  }
}

/**
 * Plays a motion from now on, with a sprite for each copy while it is visible. Call it in a scene's create().
 * @param {Phaser.Scene} scene
 * @param {string | Motion} motion the key that a JSON export was loaded with, or a Motion
 * @param {StageOptions} [options]
 */
export function playMotion(scene, motion, options = {}) {
  if (typeof motion !== 'string') return new Stage(scene, motion, options);
  if (!scene.cache.json.exists(motion))
    throw new SwoopError('no-such-item', `No JSON file has the key "${motion}". Load it in preload(), with this.load.json()`);
  return new Stage(scene, new Motion(scene.cache.json.get(motion)), options);
}
