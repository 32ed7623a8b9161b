import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNear, awkwardNames, awkwardProject, exportProject, level, particles, writeProject } from '../support/swoop.js';
import { withPage } from './pages.js';
import { Scene, assertLooksLike, glowingProject, picturedScenes, readPng, tricky } from './scenes.js';

const waitForPlayer = (page) => page.waitForFunction(() => document.querySelector('#clock').textContent);

function scrub(page, time) {
  return page.$eval('#time', (input, value) => {
    Object.assign(input, { value }).dispatchEvent(new Event('input'));
  }, time);
}

/** Scrubs to each time, and notes where the canvas is told to draw, from back to front. */
async function listDrawn(page, wanted) {
  return JSON.parse(await page.evaluate((times) => {
    const context = document.querySelector('canvas').getContext('2d');
    const input = document.querySelector('#time');
    const hasBackdrop = 'backdrop' in JSON.parse(document.querySelector('#drawing').textContent);
    let list;
    context.fill = context.drawImage = () => {
      const { a, b, c, d, e, f } = context.getTransform();
      if (!context.fillStyle.startsWith('rgba')) list.push({ matrix: [a, b, c, d, e, f], opacity: context.globalAlpha });
    };
    const frames = times.map((value) => {
      list = [];
      Object.assign(input, { value }).dispatchEvent(new Event('input'));
      return list.slice(hasBackdrop ? 1 : 0);
    });
    delete context.fill;
    delete context.drawImage;
    return JSON.stringify(frames);
  }, wanted));
}

async function readPoses(page, scene) {
  const drawn = await listDrawn(page, scene.times);
  return scene.frames.map(({ poses }, i) => {
    const order = [...poses].filter(([, pose]) => pose.visible).sort(([, a], [, b]) => ('id' in a) - ('id' in b) || a.z - b.z);
    assert.equal(drawn[i].length, order.length);
    return Object.fromEntries(order.map(([name], j) => [name, drawn[i][j]]));
  });
}

for (const scene of picturedScenes) {
  test(`Chromium plays ${scene.name} as a page`, async (t) => {
    const { file } = exportProject(scene.load().file, 'html', 'scene.html');
    await withPage(file, scene.size, async (page) => {
      await page.addStyleTag({ content: 'footer, #events { display: none }' });
      await page.waitForFunction((height) => document.querySelector('canvas').height === height, scene.size[1]);
      scene.check(t, await readPoses(page, scene));
      for (const { frame, time, picture } of scene.stills()) {
        await scrub(page, time);
        assertLooksLike(t, readPng(await page.screenshot()), picture, `html-${scene.name}-${frame}`);
      }
    });
  });
}

test('the page draws particles where the C runtime has them, with tints and added light', async (t) => {
  const scene = new Scene('glowing', glowingProject({ actor: 'spark', count: 7, arc: 360, volleys: 4, interval: 0.2, spin: 20, jitter: { angle: 9 } })).load();
  const { file, warnings } = exportProject(scene.file, 'html', 'scene.html');
  assert.equal(warnings, '');
  await withPage(file, scene.size, async (page) => {
    await page.addStyleTag({ content: 'footer, #events { display: none }' });
    await page.waitForFunction((height) => document.querySelector('canvas').height === height, scene.size[1]);
    const [{ time, picture }] = scene.stills();
    const [drawn] = await listDrawn(page, [time]);
    const wanted = particles(scene.file, ['--time', time]);
    assert.deepEqual([wanted.length, drawn.length], [28, 28 + scene.names.length]);
    for (const { id, x, y } of wanted) {
      assertNear(Math.min(...drawn.map(({ matrix }) => Math.hypot(matrix[4] - x, matrix[5] - y))), 0, 0.001, `particle ${id}`);
    }
    await scrub(page, time);
    assertLooksLike(t, readPng(await page.screenshot()), picture, 'html-glowing');
  });
});

test('the page plays, pauses, steps and stops at the end', async () => {
  await withPage(exportProject(tricky.file, 'html', 'scene.html').file, [640, 400], async (page) => {
    await waitForPlayer(page);
    for (const key of ['.', '.', '.', '.', ',']) await page.keyboard.press(key);
    assert.equal(await page.textContent('#clock'), '0.10 / 5.00 s');
    const drawing = () => page.$eval('canvas', (canvas) => canvas.toDataURL());
    const plain = await drawing();
    await page.getByLabel('Paths').check();
    assert.notEqual(await drawing(), plain);
    await page.getByLabel('Loop').uncheck();
    await scrub(page, 4.9);
    await page.getByRole('button', { name: 'Play' }).click();
    await page.getByText('5.00 / 5.00 s').waitFor();
    assert.equal(await page.textContent('#play'), 'Play');
    await page.keyboard.press('Home');
    assert.equal(await page.inputValue('#time'), '0');
  });
});

test('awkward names stay text in the page', async () => {
  const title = '<b>&amp;';
  await withPage(exportProject(awkwardProject(), 'html', `${title}.html`).file, [640, 400], async (page) => {
    await waitForPlayer(page);
    await scrub(page, 0.6);
    assert.equal(await page.title(), title);
    assert.equal(await page.locator('b').count(), 0);
    assert.deepEqual(await page.locator('#events li').allTextContents(), awkwardNames.slice(-6).map((name) => `0.50 ${name}: ${name}`));
  });
});

test('the page goes to a marker, and shows one group alone', async () => {
  await withPage(exportProject(level, 'html', 'scene.html').file, [800, 400], async (page) => {
    const listed = () => page.locator('#events li').allTextContents(), drawing = () => page.$eval('canvas', (canvas) => canvas.toDataURL());
    await waitForPlayer(page);
    await page.getByLabel('Go to marker').selectOption('6.00 boss');
    assert.deepEqual(await listed(), ['5.50 Again/scouts: fire', '5.75 Again/scouts: fire', '6.00 boss']);
    if (process.env.SWOOP_SCREENSHOTS) await page.screenshot({ path: `${process.env.SWOOP_SCREENSHOTS}/page-level.png` });
    const whole = await drawing();
    await page.getByLabel('Group').selectOption('Again');
    assert.equal(await page.inputValue('#time'), '4');
    await scrub(page, 6);
    assert.deepEqual(await listed(), ['5.50 Again/scouts: fire', '5.75 Again/scouts: fire']);
    assert.notEqual(await drawing(), whole);
    await page.getByLabel('Group').selectOption('Whole scene');
    assert.equal(await drawing(), whole);
  });
});

test('a page shows an empty project, with no groups or markers to choose', async () => {
  await withPage(exportProject(writeProject({}), 'html', 'scene.html').file, [640, 400], async (page) => {
    await waitForPlayer(page);
    assert.equal(await page.getByRole('combobox').count(), 1);
  });
});
