// Runs in the page of run.js. Each trial has `frame`, which plays one without drawing it, and `count`.
/* global Phaser */
import { Motion, Particles, Player } from '/swoop.js';

const FRAME = 1 / 60;

export function playSwoop({ motion, start }) {
  const player = new Player(new Motion(motion)), particles = new Particles();
  player.seek(start);
  return {
    frame() {
      player.advance(FRAME);
      player.particles(particles);
    },
    count: () => particles.count,
  };
}

/** They fly straight, and none is born or dies, which is the least that its emitter can be asked to do. */
export async function playPhaser({ alive, speed }) {
  const scene = await new Promise((resolve) => new Phaser.Game({
    type: Phaser.HEADLESS, banner: false, audio: { noAudio: true }, scene: { create() { resolve(this); } },
  }));
  scene.game.loop.sleep();
  const emitter = scene.add.particles(0, 0, '__WHITE', { emitting: false, lifespan: 1e9, speed, angle: { min: 0, max: 360 } });
  emitter.explode(alive);
  return { frame: () => emitter.preUpdate(0, 1000 * FRAME), count: () => emitter.getAliveParticleCount() };
}
