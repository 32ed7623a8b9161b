/**
 * Plays a motion from now on, with a sprite for each copy while it is visible. Call it in a scene's create().
 * @param {Phaser.Scene} scene
 * @param {string | Motion} motion the key that a JSON export was loaded with, or a Motion
 * @param {StageOptions} [options]
 */
export function playMotion(scene: Phaser.Scene, motion: string | Motion, options?: StageOptions): Stage;
/** A motion that plays in a scene. playMotion() makes one. */
export class Stage {
    /**
     * @param {Phaser.Scene} scene
     * @param {Motion} motion
     * @param {StageOptions} options
     */
    constructor(scene: Phaser.Scene, motion: Motion, options: StageOptions);
    /** Its load() reloads the stage. */
    motion: Motion;
    /** For `time`, `speed`, `placement` and all else that a game tells a player. */
    player: Player;
    /** @private */
    private scene;
    /** @private */
    private options;
    /** @private */
    private cameras;
    /** @private */
    private homeZoom;
    /** What the camera was given last. @private */
    private shot;
    /** @private @type {Phaser.Events.EventEmitter} */
    private listeners;
    /** @private @type {Map<Actor, Role[]>} */
    private roles;
    /** All the roles, from the bottom up. @private @type {Role[]} */
    private order;
    /** No role after this one has a sprite. @private */
    private lastEntered;
    /** Those that `roles` was made for. A reload replaces the array. @private @type {Actor[]} */
    private actors;
    /** @private */
    private pose;
    /** One for each of `order`. @private @type {Pose[]} */
    private poses;
    /** Whether no step has been taken since a seek. @private */
    private fresh;
    /** Those that children or particles depend on. @private @type {Role[]} */
    private leaders;
    /** @private @type {Map<Actor, Thing>} */
    private live;
    /** @private */
    private particles;
    /** By the template's index. Null is for one with no look. @private @type {Map<number, Swarm | null>} */
    private swarms;
    /** @private @type {Target[]} */
    private targets;
    /** @private */
    private destroyed;
    /**
     * Calls `listener` for each of the motion's events and markers that has this name.
     * @param {string} name
     * @param {(event: StageEvent) => void} listener
     */
    on(name: string, listener: (event: StageEvent) => void): this;
    /**
     * @param {string} name
     * @param {(event: StageEvent) => void} listener
     */
    off(name: string, listener: (event: StageEvent) => void): this;
    /**
     * A copy's game object, or null while it has none.
     * @param {string} actor
     * @param {number} [copy]
     * @returns {Thing | null}
     */
    sprite(actor: string, copy?: number): Thing | null;
    /**
     * From now on a live actor is where this game object is, and gets no sprite of its own.
     * @param {string} actor
     * @param {Thing} thing
     */
    track(actor: string, thing: Thing): this;
    /**
     * Starts a move on one copy, now.
     * @param {string} actor
     * @param {number} copy
     * @param {string} move
     * @param {import('./swoop.js').Call} [how]
     */
    callMove(actor: string, copy: number, move: string, how?: import("./swoop.js").Call): this;
    /**
     * The copy and its children vanish, and fire nothing more. Their particles fly on.
     * @param {string} actor
     * @param {number} [copy]
     */
    stop(actor: string, copy?: number): this;
    /**
     * Until a game object is destroyed, removes each particle that touches a circle about it, and calls `listener`.
     * @param {Thing} thing
     * @param {number} radius
     * @param {(hit: Hit) => void} listener
     */
    onHit(thing: Thing, radius: number, listener: (hit: Hit) => void): this;
    /**
     * Goes to a scene time, and brings back the copies whose sprites the game has destroyed. If that is further back
     * than the player's window, the player forgets all that it was told.
     * @param {number} time
     */
    seek(time: number): void;
    /** Stops, and destroys the sprites. The scene's shutdown does so too. */
    destroy(): void;
    /** @private @param {number} _now @param {number} milliseconds */
    private update;
    /** Played backwards, it waits at the edge of the player's window. @private @param {number} seconds */
    private advance;
    /** @private */
    private tellPositions;
    /** @private @param {boolean} wentForwards */
    private testTargets;
    /** @private */
    private showParticles;
    /** @private @param {number} index a template's */
    private addSwarm;
    /** @private */
    private dismissSwarms;
    /** @private @param {import('./swoop.js').MotionEvent} event */
    private fire;
    /**
     * Null for the event of a copy whose sprite the game has destroyed.
     * @private @param {import('./swoop.js').MotionEvent} event @returns {StageEvent | null}
     */
    private locate;
    /** @private @param {number | null} before the time that was shown last, or null after a seek */
    private show;
    /** @private @param {number} index @param {number | null} before */
    private showRole;
    /** Gives each copy a role, and keeps those from before a reload. @private */
    private cast;
    /**
     * An instance's "Again/scouts" looks like "scouts", unless it has a sprite or a texture of its own.
     * @private @param {string} name @returns {string}
     */
    private findDressedName;
    /** @private @param {Actor} actor @param {number} copy */
    private makeThing;
    /** @private @param {number} index */
    private enter;
    /** @private */
    private dismissLeavers;
    /** Looks through the camera on stage that started last, as the editor does. @private */
    private frameShot;
}
export type Actor = import("./swoop.js").Actor;
export type Thing = Phaser.GameObjects.GameObject & Phaser.GameObjects.Components.Transform;
/**
 * with where it was a step ago
 */
export type ArcadeBody = Phaser.Physics.Arcade.Body & {
    autoFrame?: Phaser.Math.Vector2;
};
/**
 * An event with where its copy was at that exact time, and the copy's sprite if it has one. A marker's has no actor
 * and no sprite, and is at (0, 0).
 */
export type StageEvent = import("./swoop.js").MotionEvent & {
    rotation: number;
    sprite: Thing | null;
};
/**
 * A particle that has hit something.
 */
export type Hit = {
    id: number;
    /**
     * its template
     */
    actor: Actor;
    /**
     * the actor that fired it
     */
    emitter: Actor;
    /**
     * of that actor
     */
    copy: number;
    x: number;
    y: number;
};
export type StageOptions = {
    /**
     * for an actor's
     * name, a texture's key or a function that makes a game object. By default it is the texture of that name, if any
     */
    sprites?: Record<string, string | ((copy: number, actor: Actor) => Thing | null) | null> | undefined;
    /**
     * for an actor's name and a clip's, the key of an
     * animation for Phaser to play in place of the sheet's frames
     */
    animations?: Record<string, Record<string, string>> | undefined;
    /**
     * for a live actor's name, the game object whose position it takes
     */
    live?: Record<string, Thing> | undefined;
    /**
     * plays only this group, from its start, and no markers
     */
    group?: string | undefined;
    /**
     * the actors that the main camera follows
     */
    camera?: string | string[] | undefined;
    placement?: import("./swoop.js").Placement | undefined;
    /**
     * called for every event and marker
     */
    onEvent?: ((event: StageEvent) => void) | undefined;
    /**
     * called when the time passes the motion's duration, or the group's finish
     */
    onFinished?: (() => void) | undefined;
};
import { Motion } from './swoop.js';
import { Player } from './swoop.js';
