// Runs in the page of test-phaser.js: a game of 320 × 240 that moves only when it is stepped.
/* global Phaser */
export { playMotion } from '/swoop/swoop-phaser.js';

export async function startGame(renderer = 'CANVAS') {
  const scene = await new Promise((resolve) => new Phaser.Game({
    type: Phaser[renderer], width: 320, height: 240, backgroundColor: '#102030', banner: false, audio: { noAudio: true },
    physics: { default: 'arcade' },
    // Smoothing would bleed each frame of the sheet into the next.
    render: { preserveDrawingBuffer: true, antialias: false },
    scene: {
      preload() {
        for (const name of ['show', 'wave', 'slower', 'level', 'fight']) this.load.json(name, `${name}.json`);
        for (const key of ['sheet', 'other']) this.load.spritesheet(key, 'sheet.png', { frameWidth: 32, frameHeight: 24 });
        this.load.atlas('atlas', 'sheet.png', 'atlas.json');
      },
      create() { resolve(this); },
    },
  }));
  scene.game.loop.sleep();
  let now = 0;
  return { scene, step: (seconds) => scene.game.step(now += 1000 * seconds, 1000 * seconds) };
}
