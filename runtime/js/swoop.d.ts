/** The newest motion format that this runtime reads. */
export const MOTION_VERSION: 2;
/** The most events that one step of a player delivers, or one call lists. */
export const MAX_STEP_EVENTS: 100000;
/**
 * Acts as a parent transform: the motion is mirrored, scaled and turned about the anchor, in that order, and the
 * anchor is put at (x, y).
 * @typedef {object} Placement
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [rotation]
 * @property {number} [scale] 0 means 1
 * @property {boolean} [mirror] swaps left and right
 * @property {'origin' | 'first-point'} [anchor] the stage's (0, 0), or where the actor or path begins
 */
/**
 * A marker's has no actor, its `copy` is 0, and its `cue` and `serial` are its index.
 * @typedef {object} MotionEvent
 * @property {number} time its exact scene time, whatever the step that passed it
 * @property {Actor | null} actor
 * @property {number} copy
 * @property {string} name
 * @property {any} data
 * @property {number} cue which of the actor's events in the project this is
 * @property {number} serial how many events this copy has before it, from the same move and timer
 * @property {number} timer 0, or from 1 for an event that repeats with a period of its own
 * @property {string | null} move the move that has ended, or the called one whose cue this is
 * @property {boolean} ended only from a player: the move called `name` has ended, and `cue` is -1
 * @property {number} began the scene time at which that called move began; otherwise the copy's start
 * @property {number} x only from a player: where the copy was, with the placement
 * @property {number} y
 * @property {number} z
 */
/**
 * @typedef {object} Move
 * @property {string} name
 * @property {number} duration of an endless one, its intro and one cycle
 * @property {boolean} endless
 * @property {Move | null} next the one that follows it
 * @property {number} blend seconds
 */
/**
 * How a move is called. With `x` and `y`, the copy is there with that velocity, wherever the player had it.
 * @typedef {object} Call
 * @property {number} [blend] seconds, in place of the move's own. 0 is none
 * @property {boolean} [nearest] join the move at its nearest point, not at its start
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [velocityX]
 * @property {number} [velocityY]
 */
/**
 * An instance is a group too.
 * @typedef {object} Group
 * @property {string} name
 * @property {any} data
 * @property {Group | null} parent the group that it is in
 * @property {Actor[]} actors with those of the groups inside it, in the motion's order
 * @property {number} start the scene time at which the first of them begins
 * @property {number} finish and at which the last ends, or has played one cycle
 */
/**
 * @typedef {object} Marker
 * @property {string} name
 * @property {any} data
 * @property {number} time
 */
/** @typedef {number[] | Float32Array | Float64Array} Numbers */
export class SwoopError extends Error {
    /**
     * @param {'not-a-motion' | 'too-new' | 'damaged' | 'no-such-item' | 'too-many-events' | 'no-such-move' | 'not-live' |
     *   'bad-number' | 'too-far-back' | 'too-tangled' | 'too-many-particles'} code
     * @param {string} message
     */
    constructor(code: "not-a-motion" | "too-new" | "damaged" | "no-such-item" | "too-many-events" | "no-such-move" | "not-live" | "bad-number" | "too-far-back" | "too-tangled" | "too-many-particles", message: string);
    code: "not-a-motion" | "too-new" | "damaged" | "no-such-item" | "too-many-events" | "no-such-move" | "not-live" | "bad-number" | "too-far-back" | "too-tangled" | "too-many-particles";
}
/** To draw a pose: scale the sprite, turn it by `rotation`, then move it to (x, y). */
export class Pose {
    x: number;
    y: number;
    z: number;
    /** The facing, in (-180, 180], plus the rotation track. */
    rotation: number;
    scaleX: number;
    scaleY: number;
    opacity: number;
    zoom: number;
    /** Along the actor's path as drawn, whatever the placement. */
    distance: number;
    velocityX: number;
    velocityY: number;
    velocityZ: number;
    /** False before an actor has spawned, and after it has gone. */
    visible: boolean;
    /** @type {string | null} */
    clip: string | null;
    /** Within the clip. */
    frame: number;
    /** The same frame's index in the sprite sheet. */
    sheetFrame: number;
    /** Only from a player: do not interpolate from the pose before. */
    jumped: boolean;
    /** @type {Actor | null} */
    actor: Actor | null;
    copy: number;
    /** The name of the one that is playing. */
    move: string;
    /** Through that move, from 0 to 1. */
    progress: number;
    /** From 0 to 1, to multiply its colours by. */
    tintR: number;
    tintG: number;
    tintB: number;
}
export class PathPoint {
    x: number;
    y: number;
    /** In (-180, 180]. */
    direction: number;
}
export class Path {
    /** @param {any} json */
    constructor(json: any);
    name: string;
    /** @type {any} */
    data: any;
    closed: boolean;
    /** @type {{distance: number, data: any}[]} */
    nodes: {
        distance: number;
        data: any;
    }[];
    /** The x and y of a line's two points, or of a cubic Bézier's four. */
    segments: number[][];
    /** @private */
    private position;
    /** @private */
    private direction;
    length: number;
    /** @private */
    private reach;
    /** @private */
    private rows;
    /** @private */
    private scale;
    /** @private */
    private buckets;
    /** @private */
    private first;
    /**
     * The point and direction at a distance along the path as drawn. A closed path wraps both ways; an open one stops at
     * its ends.
     * @param {number} distance
     * @param {Placement | null} [placement]
     * @param {PathPoint} [out] filled and returned, so that nothing is allocated
     */
    point(distance: number, placement?: Placement | null, out?: PathPoint): PathPoint;
    /**
     * For crowds: what point() gives for each distance, into arrays at least as long. Nothing is allocated.
     * @param {ArrayLike<number>} distances
     * @param {Placement | null} placement
     * @param {Numbers} x
     * @param {Numbers} y
     * @param {Numbers | null} [directions]
     */
    points(distances: ArrayLike<number>, placement: Placement | null, x: Numbers, y: Numbers, directions?: Numbers | null): void;
    /** @private @param {Placement | null} placement @param {PathPoint} out */
    private sample;
    /**
     * The distance along the path of its nearest point to (x, y), to give to point().
     * @param {number} x
     * @param {number} y
     * @param {Placement | null} [placement]
     */
    nearest(x: number, y: number, placement?: Placement | null): number;
}
export class Actor {
    /** @param {any} source from a Motion */
    constructor(source: any);
    /** @private @type {Rig} */
    private rig;
    name: string;
    /** @type {any} */
    data: any;
    path: Path | null;
    /** The scene time at which it begins. */
    start: number;
    /** The part played once. */
    intro: number;
    /** The part after the intro, which starts over if it `repeats`. */
    cycle: number;
    duration: number;
    repeats: boolean;
    /** At least one. Mirrored twins come after the originals. */
    copies: {
        start: number;
        mirrored: boolean;
    }[];
    /** @type {Actor | null} */
    parent: Actor | null;
    /** Whether the game may give its position. */
    live: boolean;
    /** Whether it is what a particle does. It is then never visible itself. */
    template: boolean;
    /** Whether it fires particles. */
    emits: boolean;
    /** Whether to draw it by adding light. */
    additive: boolean;
    hitRadius: number;
    /** At least one. Its order begins with the first. */
    moves: Move[];
    /**
     * Throws if there is none.
     * @param {string} name
     */
    move(name: string): Move;
    /**
     * A copy's pose at a scene time, with live actors as they were drawn. Times may come in any order; NaN gives the
     * first pose.
     * @param {number} time
     * @param {number} [copy]
     * @param {Placement | null} [placement]
     * @param {Pose} [out] filled and returned, so that nothing is allocated
     */
    pose(time: number, copy?: number, placement?: Placement | null, out?: Pose): Pose;
    /**
     * For crowds: a copy's x, y and rotation at each time, into arrays at least as long. Nothing is allocated.
     * @param {ArrayLike<number>} sceneTimes
     * @param {number} copy
     * @param {Placement | null} placement
     * @param {Numbers} x
     * @param {Numbers} y
     * @param {Numbers | null} [rotations]
     */
    points(sceneTimes: ArrayLike<number>, copy: number, placement: Placement | null, x: Numbers, y: Numbers, rotations?: Numbers | null): void;
    /**
     * Whether a copy appears, or its position breaks by more than 0.1 px, on the way from one scene time to another.
     * Speed alone never counts.
     * @param {number} from
     * @param {number} to
     * @param {number} [copy]
     */
    jumped(from: number, to: number, copy?: number): boolean;
    /** @private @param {number} copy */
    private jumpedInStep;
}
export class Motion {
    /** @param {string | object} source the exported text, or what JSON.parse() made of it */
    constructor(source: string | object);
    width: number;
    height: number;
    fps: number;
    /** Of the whole scene. */
    duration: number;
    /** @type {Actor[]} */
    actors: Actor[];
    /** @type {Path[]} */
    paths: Path[];
    /** Each comes after the one that it is in. @type {Group[]} */
    groups: Group[];
    /** In order of time. @type {Marker[]} */
    markers: Marker[];
    /**
     * Replaces the motion while the game runs. Players keep their time, and actors, paths and groups whose names remain
     * are updated in place. A bad file throws a SwoopError and changes nothing.
     * @param {string | object} source
     */
    load(source: string | object): void;
    /**
     * Throws if there is none.
     * @param {string} name
     */
    actor(name: string): Actor;
    /**
     * Throws if there is none.
     * @param {string} name
     */
    path(name: string): Path;
    /**
     * Throws if there is none.
     * @param {string} name
     */
    group(name: string): Group;
    /**
     * The first of that name. Throws if there is none.
     * @param {string} name
     */
    marker(name: string): Marker;
    /**
     * The events from one scene time through another, in order of time, actor and copy, or the reverse if `to` is before
     * `from`. Throws if there are more than MAX_STEP_EVENTS.
     * @param {number} from
     * @param {number} to
     * @param {Actor | null} [actor] null for all, and the markers
     */
    listEvents(from: number, to: number, actor?: Actor | null): MotionEvent[];
    /**
     * How many such events there are, without listing them.
     * @param {number} from
     * @param {number} to
     * @param {Actor | null} [actor] null for all, and the markers
     */
    countEvents(from: number, to: number, actor?: Actor | null): number;
}
/**
 * Particles in parallel arrays, of which the first `count` entries are in use. Draw each as a pose of its template. A
 * call that fills it replaces the arrays only when they are too short, so give the same one to each frame's call.
 * Only read them: a call does not write again what it knows to be there.
 */
export class Particles {
    count: number;
    /** Under 2^53, and the same on every frame and in every runtime. */
    id: Float64Array<ArrayBuffer>;
    /** Its template's index in `motion.actors`. */
    actor: Int32Array<ArrayBuffer>;
    /** The index of the actor that fired it, or that fired the particle that it came from. */
    emitter: Int32Array<ArrayBuffer>;
    /** Of that actor. */
    copy: Int32Array<ArrayBuffer>;
    /** A scene time. */
    born: Float64Array<ArrayBuffer>;
    x: Float64Array<ArrayBuffer>;
    y: Float64Array<ArrayBuffer>;
    z: Float64Array<ArrayBuffer>;
    /** In (-180, 180]. */
    rotation: Float64Array<ArrayBuffer>;
    scaleX: Float64Array<ArrayBuffer>;
    scaleY: Float64Array<ArrayBuffer>;
    opacity: Float32Array<ArrayBuffer>;
    tintR: Float32Array<ArrayBuffer>;
    tintG: Float32Array<ArrayBuffer>;
    tintB: Float32Array<ArrayBuffer>;
    frame: Int32Array<ArrayBuffer>;
    sheetFrame: Int32Array<ArrayBuffer>;
    /** @private */
    private sourceRun;
    /** @private */
    private lookRun;
}
/**
 * A clock over a motion, which remembers what the game tells it. Its calls take an actor or an actor's name, and places
 * as its poses give them, with its placement. After a call has thrown a SwoopError, it carries on as it was.
 */
export class Player {
    /**
     * A player of one group alone, at that group's start. It gives the events of its actors, and no markers.
     * @param {Motion} motion
     * @param {string} name
     */
    static forGroup(motion: Motion, name: string): Player;
    /**
     * @param {Motion} motion
     * @param {string | null} [actor] the name of the actor to play, or null for the events of them all and the markers
     * @param {number | null} [copy] the same for its copies
     */
    constructor(motion: Motion, actor?: string | null, copy?: number | null);
    /** Change it with seek() and advance(). */
    time: number;
    /** 0 pauses, and a negative speed plays backwards. */
    speed: number;
    /** @type {Placement | null} */
    placement: Placement | null;
    /** How many events the last advance() left out: none, or all of them if they were more than MAX_STEP_EVENTS. */
    dropped: number;
    /** Only from forGroup(). @type {Group | null} */
    group: Group | null;
    /** How many seconds it can go back, once the game has told it something. */
    window: number;
    /** @private */
    private memory;
    /** Holds `actor`. @private @type {Actor[]} */
    private alone;
    /** @private */
    private moved;
    /** Since the last seek, counted up to 2. @private */
    private steps;
    /** The time at which the last step began. @private */
    private stepFrom;
    motion: Motion;
    copy: number | null;
    actor: Actor | null;
    /**
     * Goes to a scene time. Events at exactly that time come with the next advance(). Going back undoes what the game
     * said after that time, and throws if it is before the `window`.
     * @param {number} time
     */
    seek(time: number): void;
    /**
     * Moves by `seconds` times the speed, and returns the events passed, in that order. A step backwards is undone, or
     * refused, as a seek is.
     * @param {number} seconds
     */
    advance(seconds: number): MotionEvent[];
    /**
     * As motion.listEvents(), but with what the game has said, the ends of moves, and positions.
     * @param {number} from
     * @param {number} to
     * @param {Actor | string | null} [actor] null for all, and the markers
     */
    listEvents(from: number, to: number, actor?: Actor | string | null): MotionEvent[];
    /**
     * The pose of a copy of the player's actor, at its time and placement. It has `jumped` if the copy did so in the last
     * step, and from a seek, or the player's start, until the second step after it.
     * @param {number} [copy]
     * @param {Pose} [out]
     */
    pose(copy?: number, out?: Pose): Pose;
    /**
     * The same for any actor.
     * @param {Actor | string} actor
     * @param {number} [copy]
     * @param {Pose} [out]
     */
    poseOf(actor: Actor | string, copy?: number, out?: Pose): Pose;
    /**
     * A pose at an earlier time, with what the game had said by then, and without `jumped`.
     * @param {Actor | string} actor
     * @param {number} copy
     * @param {number} time
     * @param {Pose} [out]
     */
    poseAt(actor: Actor | string, copy: number, time: number, out?: Pose): Pose;
    /**
     * The poses of all that it plays, by actor and copy. Each parent is worked out once.
     * @param {Pose[]} [into] resized and returned, with the poses in it filled, so that nothing is allocated
     */
    poses(into?: Pose[]): Pose[];
    /**
     * Says where a live actor will be at the end of the next step. A first position has no line to it.
     * @param {Actor | string} actor
     * @param {number} x
     * @param {number} y
     */
    setPosition(actor: Actor | string, x: number, y: number): void;
    /**
     * Says where it is at a scene time, in place of any positions from then on. A time already played means now.
     * @param {Actor | string} actor
     * @param {number} time
     * @param {number} x
     * @param {number} y
     */
    setPositionAt(actor: Actor | string, time: number, x: number, y: number): void;
    /**
     * Starts the move with this name on one copy, now. The moves after it follow.
     * @param {Actor | string} actor
     * @param {number} copy
     * @param {string} move
     * @param {Call} [how]
     */
    callMove(actor: Actor | string, copy: number, move: string, how?: Call): void;
    /**
     * The copy and its children vanish, and fire nothing more. Their particles fly on.
     * @param {Actor | string} actor
     * @param {number} [copy]
     */
    stop(actor: Actor | string, copy?: number): void;
    /** Forgets all that the game has told it. */
    forget(): void;
    /**
     * The particles of all that it plays that are alive, in no set order.
     * @param {Particles} [into] filled and returned, so that nothing is allocated
     * @param {number} [time] if not the player's
     */
    particles(into?: Particles, time?: number): Particles;
    /**
     * The particles that touched a circle at any time in the last step, even if they have since died. Each is as large as
     * its template's `hitRadius` times its scale, and one with no such radius touches nothing.
     * @param {number} x
     * @param {number} y
     * @param {number} radius
     * @param {number} [movedX] how far the circle came during that step
     * @param {number} [movedY]
     * @param {Particles} [into]
     */
    hits(x: number, y: number, radius: number, movedX?: number, movedY?: number, into?: Particles): Particles;
    /**
     * The particle goes for good, and emits nothing more.
     * @param {number} id
     */
    removeParticle(id: number): void;
    /** So do all that are alive. */
    clearParticles(): void;
    /** @private @param {Actor | string} actor */
    private findRig;
    /** @private */
    private getActors;
    /** @private @param {number} time */
    private goTo;
    /** @private @param {MotionEvent[]} events */
    private locateEvents;
    /** @private @param {Rig} rig @param {number} copy @param {boolean} plain @param {Pose} out */
    private posePresent;
    /** The same for a copy in a troop. @private @param {Rig} rig @param {number} copy @param {Pose} out */
    private poseRider;
    /** The player of one actor is placed by that actor's first point. @private @param {Rig} rig @param {number} x @param {number} y */
    private unplaceLive;
    /** @private @param {Particles} into */
    private findHits;
}
/**
 * Acts as a parent transform: the motion is mirrored, scaled and turned about the anchor, in that order, and the
 * anchor is put at (x, y).
 */
export type Placement = {
    x?: number | undefined;
    y?: number | undefined;
    rotation?: number | undefined;
    /**
     * 0 means 1
     */
    scale?: number | undefined;
    /**
     * swaps left and right
     */
    mirror?: boolean | undefined;
    /**
     * the stage's (0, 0), or where the actor or path begins
     */
    anchor?: "origin" | "first-point" | undefined;
};
/**
 * A marker's has no actor, its `copy` is 0, and its `cue` and `serial` are its index.
 */
export type MotionEvent = {
    /**
     * its exact scene time, whatever the step that passed it
     */
    time: number;
    actor: Actor | null;
    copy: number;
    name: string;
    data: any;
    /**
     * which of the actor's events in the project this is
     */
    cue: number;
    /**
     * how many events this copy has before it, from the same move and timer
     */
    serial: number;
    /**
     * 0, or from 1 for an event that repeats with a period of its own
     */
    timer: number;
    /**
     * the move that has ended, or the called one whose cue this is
     */
    move: string | null;
    /**
     * only from a player: the move called `name` has ended, and `cue` is -1
     */
    ended: boolean;
    /**
     * the scene time at which that called move began; otherwise the copy's start
     */
    began: number;
    /**
     * only from a player: where the copy was, with the placement
     */
    x: number;
    y: number;
    z: number;
};
export type Move = {
    name: string;
    /**
     * of an endless one, its intro and one cycle
     */
    duration: number;
    endless: boolean;
    /**
     * the one that follows it
     */
    next: Move | null;
    /**
     * seconds
     */
    blend: number;
};
/**
 * How a move is called. With `x` and `y`, the copy is there with that velocity, wherever the player had it.
 */
export type Call = {
    /**
     * seconds, in place of the move's own. 0 is none
     */
    blend?: number | undefined;
    /**
     * join the move at its nearest point, not at its start
     */
    nearest?: boolean | undefined;
    x?: number | undefined;
    y?: number | undefined;
    velocityX?: number | undefined;
    velocityY?: number | undefined;
};
/**
 * An instance is a group too.
 */
export type Group = {
    name: string;
    data: any;
    /**
     * the group that it is in
     */
    parent: Group | null;
    /**
     * with those of the groups inside it, in the motion's order
     */
    actors: Actor[];
    /**
     * the scene time at which the first of them begins
     */
    start: number;
    /**
     * and at which the last ends, or has played one cycle
     */
    finish: number;
};
export type Marker = {
    name: string;
    data: any;
    time: number;
};
export type Numbers = number[] | Float32Array | Float64Array;
