// playMotion() in Chromium, on each major version of Phaser.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';
import { launchBrowser } from './support/browser.js';
import { packagePath, require } from './support/packages.js';
import { runtime } from './support/runtimes.js';
import { assertNear, exportProject, level, root, samples, scratch, writeProject } from './support/swoop.js';

const { PNG } = require('pngjs');
const folder = scratch(), file = (name) => path.join(folder, name);
const keys = (...values) => values.map((value, time) => ({ time, value }));

/** Three frames, each of four colours, so that any turn, flip or wrong frame shows. */
function writeArt() {
  const sheet = new PNG({ width: 96, height: 24 });
  for (let i = 0; i < 96 * 24; i++) {
    const x = i % 96, y = Math.floor(i / 96);
    sheet.data.set([x % 32 < 16 ? 250 : 90, y < 12 ? 250 : 90, 120 * Math.floor(x / 32), 255], 4 * i);
  }
  fs.writeFileSync(file('sheet.png'), PNG.sync.write(sheet));
  const frames = [['walk_1', 64], ['walk_0', 32], ['idle_0', 0]].map(([filename, x]) => ({
    filename, frame: { x, y: 0, w: 32, h: 24 }, sourceSize: { w: 32, h: 24 }, pivot: { x: 0.25, y: 1 },
  }));
  fs.writeFileSync(file('atlas.json'), JSON.stringify({ frames, meta: { image: 'sheet.png', size: { w: 96, h: 24 } } }));
}

writeArt();
const sheetLook = { file: 'sheet.png', grid: { columns: 3 }, fps: 3.3 };
const show = writeProject({
  stage: { width: 320, height: 240, background: '#102030' },
  paths: [
    { name: 'arc', nodes: [{ x: 40, y: 60, out: [60, -30] }, { x: 200, y: 170, in: [0, -60] }] },
    { name: 'drift', nodes: [{ x: 240, y: 80 }, { x: 250, y: 83 }] },
    { name: 'floor', nodes: [{ x: 60, y: 200 }, { x: 200, y: 200 }] },
  ],
  actors: [
    { name: 'late', x: 250, y: 70, start: 1.1, spawn: true, look: { ...sheetLook, scale: 2 } },
    { name: 'over it', path: 'drift', speed: 3, look: { ...sheetLook, faces: 'up' }, tracks: { scale_x: keys(1, -2), z: keys(0, 0, 0, -1) } },
    {
      name: 'raider', path: 'arc', speed: 90, spawn: true, copies: { count: 2, interval: 0.7, mirror: 160 },
      look: { ...sheetLook, pivot: [0.25, 0.75] }, tracks: { opacity: keys(1, 0.4), scale_y: keys(1, 1.5) },
    },
    { name: 'guard', path: 'floor', speed: 130, repeat: 'ping-pong', orient: 'flip', look: { file: 'atlas.json', fps: 3.3 } },
    { name: 'wide', x: 160, y: 120, look: { kind: 'camera', size: [320, 240] }, tracks: { zoom: keys(1, 1.3), rotation: keys(0, 10) } },
    { name: 'close', x: 220, y: 100, start: 1.9, spawn: true, look: { kind: 'camera', size: [320, 240] }, tracks: { zoom: keys(2, 2.5) } },
  ],
}, folder);
exportProject(show, 'json', file('show.json'));
exportProject(show, 'png', file('frame.png'), ['--fps', 4, '--duration', 3.5]);

for (const [stem, speed, count] of [['wave', 100, 3], ['slower', 50, 2]]) {
  exportProject(writeProject({
    paths: [{ name: 'line', nodes: [{ x: 0, y: 50 }, { x: 200, y: 50 }] }],
    actors: [
      {
        name: 'sheet', path: 'line', speed, spawn: true, copies: { count, interval: 1 },
        events: [{ name: 'fire', time: 0.25, data: 3 }, { name: 'gone', at: 'end' }],
      },
      { name: 'constructor', path: 'line', speed: 100, repeat: 'loop', copies: { mirror: 160 }, tracks: { clip: keys('', 'roar', '') } },
    ],
  }), 'json', file(`${stem}.json`));
}

exportProject(level, 'json', file('level.json'));

// Each second the gun fires one bullet at the hero, and the lamp a ring of two sparks that stay at (40, 200) and (120, 200).
exportProject(writeProject({
  paths: [{ name: 'line', nodes: [{ x: 0, y: 0 }, { x: 300, y: 0 }] }],
  actors: [
    { name: 'hero', live: true },
    { name: 'boss', x: 50, y: 50, tracks: { tint_green: keys(0.5) }, look: { additive: true }, moves: [{ name: 'flee', path: 'line', speed: 100, on_call: true, from_here: true }] },
    { name: 'gun', x: 10, parent: 'boss', aim: 'hero', events: [{ name: 'fire', every_seconds: 1, emit: { actor: 'bullet' } }] },
    { name: 'lamp', x: 80, y: 200, events: [{ name: 'glow', every_seconds: 1, emit: { actor: 'spark', count: 2, arc: 360, radius: 40, life: 1 } }] },
    { name: 'bullet', path: 'line', speed: 200, template: true, hit_radius: 2 },
    { name: 'spark', template: true, tracks: { tint_red: keys(0) }, look: { additive: true } },
  ],
}), 'json', file('fight.json'));

const patrol = path.join(root, 'data/examples/patrol.swoop');
exportProject(patrol, 'json', file('patrol.json'));
for (const name of ['guard.svg', 'guard.json']) fs.copyFileSync(path.join(root, 'data/examples/art', name), file(name));
fs.writeFileSync(file('manual.js'), fs.readFileSync(path.join(root, 'docs/javascript-runtime.md'), 'utf8').match(/## In Phaser.*?```js\n(.*?)```/s)[1]);
fs.writeFileSync(file('index.html'), '<!doctype html><link rel="icon" href="data:,"><script src="phaser.js"></script>');
fs.copyFileSync(path.join(root, 'tests/hosts/runtimes/phaser-game.js'), file('game.js'));
fs.symlinkSync(runtime('js'), file('swoop'));

const browser = await launchBrowser();
after(() => browser.close());

/** A page whose every request is answered from the folder. It fails the test on an error, or a warning from Phaser. */
async function openPage(t, phaser) {
  const page = await browser.newPage(), complaints = [];
  page.setDefaultTimeout(180_000);
  page.on('pageerror', (error) => complaints.push(error.stack));
  page.on('console', (message) => ['error', 'warning'].includes(message.type()) && !/GL|Canvas2D/.test(message.text()) && complaints.push(message.text()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(complaints, []);
  });
  await page.route('**/*', (route) => {
    const name = new URL(route.request().url()).pathname;
    return route.fulfill({ path: name === '/phaser.js' ? packagePath(`${phaser}/dist/phaser.min.js`) : file(name) });
  });
  await page.goto('http://localhost/index.html');
  return page;
}

/** Runs `play` in the page, with { scene, step, playMotion }. */
async function inGame(t, phaser, play, renderer) {
  const page = await openPage(t, phaser);
  return page.evaluate(play, await page.evaluateHandle(async (type) => {
    const { startGame, playMotion } = await import('/game.js');
    return { ...await startGame(type), playMotion };
  }, renderer));
}

/** The number of pixels that differ plainly from the same pixel and all its neighbours, as edges are smoothed differently. */
function countWrongPixels(actual, wanted) {
  const near = (a, b) => [0, 1, 2].every((part) => Math.abs(actual.data[4 * a + part] - wanted.data[4 * b + part]) < 60);
  const steps = [-321, -320, -319, -1, 0, 1, 319, 320, 321];
  let count = 0;
  for (let i = 0; i < 320 * 240; i++) count += !steps.some((step) => near(i, i + step));
  return count;
}

for (const [phaser, major] of [['phaser', 3], ['phaser4', 4]]) {
  test(`Phaser ${major} plays live actors, calls, stops and hits`, async (t) => {
    const seen = await inGame(t, phaser, ({ scene, step, playMotion }) => {
      const hero = scene.add.sprite(60, 150, 'other'), hits = [], seen = { hits };
      const stage = playMotion(scene, 'fight', { live: { hero }, sprites: { hero: 'sheet', boss: 'sheet', gun: 'sheet', bullet: 'sheet' } });
      const play = (seconds) => { for (let i = 0; i < 4 * seconds; i++) step(0.25); };
      const bullets = () => scene.children.list.find(({ type }) => type === 'ParticleEmitter').alive.map(({ x, y }) => [x, y].map(Math.round));
      stage.onHit(hero, 5, (hit) => hits.push([stage.player.time, hit.actor.name, hit.emitter.name]));
      stage.on('flee', (event) => seen.fled = [event.ended, event.time, event.x]);
      play(1.25);
      seen.start = [stage.sprite('hero'), stage.sprite('gun').angle, stage.sprite('boss').tint, stage.sprite('boss').blendMode, bullets()];
      play(0.5);
      seen.afterHit = bullets();
      hero.setPosition(300, 50);
      stage.callMove('boss', 0, 'flee');
      play(0.5);
      seen.called = [stage.sprite('gun').x, stage.sprite('gun').angle];
      hero.setPosition(300, 230);
      play(3);
      stage.sprite('boss').destroy();
      play(0.25);
      seen.destroyed = [stage.sprite('gun'), bullets().length];
      play(12);
      seen.later = bullets().length;
      stage.seek(0);
      seen.again = stage.sprite('gun').x;
      stage.stop('gun');
      play(0.25);
      seen.stopped = [stage.sprite('gun'), stage.sprite('boss').x];
      stage.destroy();
      seen.left = scene.children.list.length;
      return seen;
    });
    assert.deepEqual(seen.hits[0], [1.5, 'bullet', 'gun']);
    assert.deepEqual({ ...seen, hits: null }, {
      hits: null, start: [null, 90, 0xff80ff, 1, [[60, 100]]], afterHit: [], called: [110, 0], fled: [true, 4.75, 350],
      destroyed: [null, 1], later: 0, again: 60, stopped: [null, 50], left: 1,
    });
  });

  test(`Phaser ${major} draws a template's particles in one call`, async (t) => {
    const seen = await inGame(t, phaser, ({ scene, step, playMotion }) => {
      const { gl } = scene.game.renderer;
      let calls = 0;
      for (const name of ['drawArrays', 'drawElements']) {
        const draw = gl[name].bind(gl);
        gl[name] = (...given) => (calls++, draw(...given));
      }
      playMotion(scene, 'fight', { sprites: { spark: 'sheet' } });
      step(1.5);
      const emitters = scene.children.list.filter(({ type }) => type === 'ParticleEmitter');
      calls = 0;
      step(0);
      return { calls, alive: emitters.map(({ alive }) => alive.length) };
    }, 'WEBGL');
    assert.deepEqual(seen, { calls: 1, alive: [2] });
  });

  for (const renderer of ['CANVAS', 'WEBGL']) {
    test(`Phaser ${major} with ${renderer} draws particles as it does sprites`, async (t) => {
      const pictures = await inGame(t, phaser, ({ scene, step, playMotion }) => {
        const spark = () => scene.add.sprite(0, 0, 'sheet').setScale(1.5).setOrigin(0.25, 0.75);
        const snap = () => (step(0), scene.game.canvas.toDataURL().split(',')[1]);
        const stage = playMotion(scene, 'fight', { sprites: { spark } }), empty = snap();
        step(1.5);
        const batched = snap();
        stage.destroy();
        for (const [x, angle] of [[120, 0], [40, 180]]) spark().setPosition(x, 200).setAngle(angle).setTint(0x00ffff).setBlendMode('ADD');
        return [empty, batched, snap()];
      }, renderer);
      const [empty, batched, sprites] = pictures.map((picture) => PNG.sync.read(Buffer.from(picture, 'base64')));
      assert.ok(countWrongPixels(batched, empty) > 2000);
      assert.equal(batched.data.filter((value, i) => Math.abs(value - sprites.data[i]) > 2).length, 0);
    });

    test(`Phaser ${major} with ${renderer} draws what Swoop does: copies, frames, flips, depth and cameras`, async (t) => {
      const { version, pictures } = await inGame(t, phaser, ({ scene, step, playMotion }) => {
        const sprite = () => scene.add.sprite(0, 0, 'sheet');
        playMotion(scene, 'show', {
          sprites: {
            late: () => sprite().setScale(2), 'over it': () => sprite().setAngle(90), raider: () => sprite().setOrigin(0.25, 0.75), guard: 'atlas',
          },
          camera: ['wide', 'close'],
        });
        const draw = (_, frame) => {
          step(frame > 0 ? 0.25 : 0);
          return scene.game.canvas.toDataURL().split(',')[1];
        };
        return { version: globalThis.Phaser.VERSION, pictures: Array.from({ length: 15 }, draw) };
      }, renderer);
      assert.equal(parseInt(version), major);
      const wanted = (frame) => PNG.sync.read(fs.readFileSync(file(`frame-${String(frame).padStart(4, '0')}.png`)));
      const drawn = pictures.map((picture) => PNG.sync.read(Buffer.from(picture, 'base64')));
      if (process.env.SWOOP_SCREENSHOTS) {
        drawn.forEach((picture, i) => fs.writeFileSync(`${process.env.SWOOP_SCREENSHOTS}/${phaser}-${renderer}-${i}.png`, PNG.sync.write(picture)));
      }
      const wrong = drawn.map((picture, frame) => countWrongPixels(picture, wanted(frame)));
      t.diagnostic(`wrong pixels: ${wrong}`);
      // A quarter of the smallest sprite is 192 pixels.
      assert.ok(Math.max(...wrong) < 48, `${wrong}`);
      assert.ok(countWrongPixels(drawn[3], wanted(4)) > 500);
    });
  }

  test(`Phaser ${major} gives markers, and plays one group alone`, async (t) => {
    const seen = await inGame(t, phaser, ({ scene, step, playMotion }) => [undefined, 'Again'].map((group) => {
      const heard = [], sprites = { 'scouts': 'sheet', 'Escort': 'sheet', 'Again/Escort': null };
      const stage = playMotion(scene, 'level', { group, sprites, onFinished: () => heard.push('finished') });
      for (const name of ['fire', 'boss']) stage.on(name, ({ actor, data, time }) => heard.push([time, actor?.name ?? data]));
      step(1.1);
      const shown = stage.motion.actors.map(({ name }) => name).filter((name) => stage.sprite(name));
      for (let i = 0; i < 7; i++) step(group && i > 2 ? 0 : 1);
      stage.destroy();
      return { shown, heard };
    }));
    assert.deepEqual(seen, [
      {
        shown: ['scouts', 'Escort', 'Again/Wing/Escort', 'Wing/Escort'],
        heard: [[1.5, 'scouts'], [1.75, 'scouts'], [5.5, 'Again/scouts'], [5.75, 'Again/scouts'], [6, { music: 2 }], 'finished'],
      },
      { shown: ['Again/scouts', 'Again/Wing/Escort'], heard: [[5.5, 'Again/scouts'], [5.75, 'Again/scouts'], 'finished'] },
    ]);
  });

  test(`Phaser ${major} has a sprite only while its copy is on stage, and events with places`, async (t) => {
    const log = await inGame(t, phaser, ({ scene, step, playMotion }) => {
      const said = [], places = () => said.push([0, 1, 2].map((copy) => stage.sprite('sheet', copy)?.x ?? '-').join(' '));
      const stage = playMotion(scene, 'wave', {
        placement: { x: 10 },
        onEvent: (event) => event.name === 'gone' && said.push(`gone ${event.copy} ${event.sprite?.x ?? 'with no sprite'}`),
        onFinished: () => said.push('finished'),
      });
      stage.on('fire', (event) => said.push(`fire ${event.copy} at ${event.x} ${event.y} with ${event.data}`));
      places();
      step(1.125);
      places();
      stage.sprite('sheet', 1).destroy();
      step(1);
      places();
      stage.seek(1.5);
      places();
      step(3);
      places();
      stage.seek(2);
      stage.motion.load(scene.cache.json.get('slower'));
      step(0);
      places();
      said.push(scene.children.length);
      stage.on('gone', () => stage.destroy());
      step(9);
      step(1);
      said.push(scene.children.length);
      return said;
    });
    assert.deepEqual(log, [
      '10 - -', 'fire 0 at 35 50 with 3', '122.5 22.5 -', 'gone 0 210', '- - 22.5', '160 60 -',
      'gone 0 210', 'fire 2 at 35 50 with 3', 'gone 1 210', 'gone 2 with no sprite', 'finished', '- - -',
      '110 60 -', 2, 'gone 0 210', 0,
    ]);
  });

  test(`Phaser ${major} keeps what the motion does not drive, plays mapped animations, and spares a body a jump's speed`, async (t) => {
    const seen = await inGame(t, phaser, ({ scene, step, playMotion }) => {
      scene.anims.create({ key: 'roaring', frames: [{ key: 'other', frame: 1 }], repeat: -1 });
      const stage = playMotion(scene, 'wave', {
        sprites: { sheet: null, constructor: () => scene.physics.add.sprite(0, 0, 'sheet').setDirectControl() },
        animations: { constructor: { roar: 'roaring' } },
      });
      const sprite = stage.sprite('constructor'), twin = stage.sprite('constructor', 1), textures = [], speeds = [];
      sprite.setAlpha(0.5).setScale(2).setDepth(7).setVisible(false);
      for (let frame = 0; frame < 150; frame++) {
        step(1 / 60);
        speeds.push(Math.abs(sprite.body.velocity.x));
        if (frame % 50 === 49) textures.push(sprite.texture.key);
      }
      return {
        kept: [sprite.alpha, sprite.scale, sprite.depth, sprite.visible], textures, things: scene.children.length,
        fastest: Math.max(...speeds.slice(1)), // the first step also grew the body
        bodyGap: Math.hypot(twin.body.center.x - twin.x, twin.body.center.y - twin.y),
      };
    });
    assert.deepEqual([seen.kept, seen.textures, seen.things], [[0.5, 2, 7, false], ['sheet', 'other', 'sheet'], 2]);
    assert.ok(seen.fastest > 99 && seen.fastest < 250, `${seen.fastest}`);
    assertNear(seen.bodyGap, 0, 0.001, 'a mirrored twin\'s body');
  });

  test(`Phaser ${major} names a wrong key or actor, and a stage ends with its scene`, async (t) => {
    assert.deepEqual(await inGame(t, phaser, ({ scene, step, playMotion }) => {
      const messages = [['nothing'], ['wave', { sprites: { Sheet: 'sheet' } }], ['wave', { camera: 'lens' }]].map((given) => {
        try {
          return playMotion(scene, ...given);
        } catch (error) {
          return error.message;
        }
      });
      const stage = playMotion(scene, 'wave');
      step(1);
      scene.scene.restart();
      for (let i = 0; i < 3; i++) step(1);
      return [...messages, stage.player.time, scene.children.length];
    }), [
      'No JSON file has the key "nothing". Load it in preload(), with this.load.json()',
      'The motion has no actor named "Sheet"', 'The motion has no actor named "lens"', 1, 0,
    ]);
  });

  test(`Phaser ${major} runs the manual's game`, async (t) => {
    const page = await openPage(t, phaser), heard = page.waitForEvent('console', (message) => message.text().startsWith('step'));
    await page.evaluate(() => import('/manual.js'));
    const [, time, x, y] = (await heard).text().split(' '), [pose] = samples(patrol, ['--time', time, '--actor', 'Guard']);
    assertNear(Math.hypot(x - pose.x, y - pose.y), 0, 0.001, 'position');
    if (process.env.SWOOP_SCREENSHOTS) await page.screenshot({ path: `${process.env.SWOOP_SCREENSHOTS}/${phaser}-manual.png` });
  });
}
