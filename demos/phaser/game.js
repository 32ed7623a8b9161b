// Archipelago, for Phaser. SPDX-License-Identifier: MIT
/* global Phaser */
import { Motion, Particles } from 'swoop-motion';
import { playMotion } from 'swoop-motion/phaser';

/** @typedef {import('swoop-motion').Pose} Pose */

const fetchMotion = async () => (await fetch('motions/archipelago.json', { cache: 'no-store' })).text();

let text = await fetchMotion();
const motion = new Motion(text), particles = new Particles(), hits = new Particles();
/** The shots that each copy of an enemy has taken. @type {Map<string, number>} */
const damage = new Map();
/** @type {Set<string>} */
const downed = new Set();
/** @type {import('swoop-motion/phaser').Stage} */
let stage;
let chapter = '', taken = 0, isHurt = false, moved = { x: 0, y: 0 };

/** @param {number} time */
function startAt(time) {
  isHurt = false;
  damage.clear();
  stage.player.forget();
  stage.player.seek(0);
  for (const { actor, copy } of stage.player.poses()) {
    if (actor && downed.has(`${actor.name}#${copy}`)) stage.stop(actor.name, copy);
  }
  stage.seek(time);
}

async function reloadIfChanged() {
  const latest = await fetchMotion();
  if (latest === text) return;
  motion.load(text = latest); // a bad file throws, and the old motion plays on
  startAt(stage.player.time);
}

/** @type {(enemy: Pose, x: number, y: number) => boolean} */
const touches = (enemy, x, y) => Math.hypot(enemy.x - x, enemy.y - y) < (enemy.actor?.hitRadius ?? 0);

/** Takes the shots that have reached an enemy. Returns whether it is still flying. @type {(enemy: Pose, name: string, hitPoints: number) => boolean} */
function survives(enemy, name, hitPoints) {
  const key = `${name}#${enemy.copy}`;
  let shots = damage.get(key) ?? 0;
  if (shots >= hitPoints) return false;
  for (let i = 0; i < particles.count; i++) {
    if (motion.actors[particles.actor[i]].name !== 'Shot' || !touches(enemy, particles.x[i], particles.y[i])) continue;
    stage.player.removeParticle(particles.id[i]);
    damage.set(key, ++shots);
  }
  if (shots < hitPoints) return true;
  downed.add(key);
  stage.callMove(name, enemy.copy, 'Explode');
  return false;
}

/** @param {import('swoop-motion/phaser').StageEvent} event */
function onEvent({ actor, copy, name, ended }) {
  if (!actor) chapter = name;
  else if (ended && name === 'Explode') stage.stop(actor.name, copy);
  else if (ended && name === 'Hurt') isHurt = false;
}

class Archipelago extends Phaser.Scene {
  preload() {
    this.load.image('islands', 'islands.png');
    this.load.spritesheet('ships', 'ships.png', { frameWidth: 128 }); // twice its size on the stage
  }

  create() {
    const dressed = motion.actors.filter(({ name }) => name !== 'Camera');
    const sprites = Object.fromEntries(dressed.map(({ name }) => [name, () => this.add.sprite(0, 0, 'ships').setScale(0.5)]));
    this.add.image(0, motion.height, 'islands').setOrigin(0, 1);
    this.events.on('preupdate', this.steer, this); // before the stage takes its step
    stage = playMotion(this, motion, { sprites, camera: 'Camera', onEvent });
    this.input.on('pointerdown', () => {
      downed.clear();
      taken = 0;
      startAt(0);
    });
    setInterval(reloadIfChanged, 250);
  }

  /** @param {number} _now @param {number} milliseconds */
  steer(_now, milliseconds) {
    const { player } = stage, mouse = this.input.activePointer;
    const view = player.poseAt('Camera', 0, player.time + milliseconds / 1000), hero = player.poseOf('Hero');
    const x = view.x + mouse.x - motion.width / 2, y = view.y + mouse.y - motion.height / 2;
    player.setPosition('Hero', x, y);
    moved = { x: x - hero.x, y: y - hero.y };
  }

  update() {
    const { player } = stage, { x, y } = player.poseOf('Hero');
    let isStruck = player.hits(x, y, motion.actor('Hero').hitRadius, moved.x, moved.y, hits).count > 0;
    player.particles(particles);
    for (const pose of player.poses()) {
      const { actor } = pose, hitPoints = actor?.data?.hit_points;
      if (pose.visible && hitPoints && survives(pose, actor.name, hitPoints) && touches(pose, x, y)) isStruck = true;
    }
    if (isStruck && !isHurt) {
      isHurt = true;
      taken++;
      stage.callMove('Hero', 0, 'Hurt');
    }
    document.title = `${chapter}: ${downed.size} downed, ${taken} taken`;
  }
}

export const game = new Phaser.Game({
  type: Phaser.CANVAS, width: motion.width, height: motion.height, audio: { noAudio: true }, scene: Archipelago,
});
