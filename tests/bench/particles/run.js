// Times a frame of 100,000 particles in the JavaScript runtime, beside an update of Phaser's own emitter, in Chromium.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { launchBrowser } from '../../hosts/support/browser.js';
import { packagePath, require } from '../../hosts/support/packages.js';
import { exportProject, root, writeProject } from '../../hosts/support/swoop.js';

const ALIVE = 100000, LIFE = 10, SPEED = 100, ROUNDS = 8;
// Asking a page takes about a millisecond, which a batch of frames must dwarf.
const BATCH_MS = 60;

/** Rings of `count`, so often that ALIVE are in flight. */
function makeRings(count, jitter) {
  const project = writeProject({
    paths: [{ name: 'line', nodes: [{ x: 0, y: 0 }, { x: SPEED * LIFE, y: 0 }] }],
    actors: [
      { name: 'gun', events: [{ name: 'ring', every_seconds: LIFE * count / ALIVE, emit: { actor: 'bullet', count, arc: 360, jitter } }] },
      { name: 'bullet', path: 'line', speed: SPEED, template: true },
    ],
  });
  return fs.readFileSync(exportProject(project, 'json', 'rings.json').file, 'utf8');
}

/** Starts one of page.js's trials in a page of its own. */
async function openTrial(browser, { play, phaser, ...settings }) {
  const page = await browser.newPage(), session = await page.context().newCDPSession(page);
  const files = { '/swoop.js': 'runtime/js/swoop.js', '/page.js': 'tests/bench/particles/page.js' };
  await page.route('**/*', (route) => {
    const file = files[new URL(route.request().url()).pathname];
    return route.fulfill(file ? { path: path.join(root, file) } : { contentType: 'text/html', body: '<!doctype html>' });
  });
  await page.goto('http://localhost/');
  if (phaser) await page.addScriptTag({ path: packagePath(`${phaser}/dist/phaser.min.js`) });
  await session.send('Performance.enable');
  const trial = await page.evaluateHandle(async ([name, given]) => (await import('/page.js'))[name](given), [play, settings]);
  const readClock = async () => (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value;
  let frames = 2;
  return {
    count: () => trial.evaluate(({ count }) => count()),
    /** Milliseconds of the processor for one frame. */
    async time() {
      const before = await readClock();
      await trial.evaluate(({ frame }, count) => { for (let i = 0; i < count; i++) frame(); }, frames);
      const cost = (await readClock() - before) * 1000 / frames;
      frames = Math.ceil(BATCH_MS / cost);
      return cost;
    },
  };
}

const peers = ['phaser', 'phaser4'].map((phaser) => [
  `Phaser ${require(packagePath(`${phaser}/package.json`)).version}'s emitter`, { play: 'playPhaser', phaser, alive: ALIVE, speed: SPEED },
]);
const rings = (motion, start = 30) => ({ play: 'playSwoop', motion, start });
const rows = [
  ...peers,
  ['Swoop, rings of 200', rings(makeRings(200))],
  ['The same in hour ten', rings(makeRings(200), 9.5 * 3600)],
  ['Swoop, rings of 20', rings(makeRings(20))],
  ['Swoop, each with its own angle and speed', rings(makeRings(200, { angle: 5, speed: 0.2 }))],
];

const browser = await launchBrowser(), trials = [];
try {
  for (const [name, settings] of rows) trials.push({ name, best: Infinity, ...await openTrial(browser, settings) });
  for (let round = 0; round < ROUNDS; round++) {
    for (const trial of trials) trial.best = Math.min(trial.best, await trial.time());
  }
  const fastestPeer = Math.min(...trials.slice(0, peers.length).map(({ best }) => best));
  console.log('| JavaScript | Alive | ms a frame | Speed against the faster Phaser |\n|---|---|---|---|');
  for (const { name, best, count } of trials) {
    const alive = await count();
    assert.ok(Math.abs(alive / ALIVE - 1) < 0.03, `${name}: ${alive} are alive`);
    console.log(`| ${name} | ${alive.toLocaleString('en')} | ${best.toFixed(2)} | ${(fastestPeer / best).toFixed(1)}× |`);
  }
} finally {
  await browser.close();
}
