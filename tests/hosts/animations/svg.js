import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNear, awkwardNames, awkwardProject, events, exportProject, level, levelGroups, writeProject } from '../support/swoop.js';
import { withPage } from './pages.js';
import { Scene, assertLooksLike, glowingProject, picturedScenes, readPng, related, tricky } from './scenes.js';

async function readPoses(page, times) {
  return JSON.parse(await page.evaluate((list) => {
    const svg = document.documentElement;
    const looks = [...document.querySelectorAll('.look')].map((look) => {
      const { actor, copy } = look.closest('[data-actor]').dataset;
      return [copy === '0' ? actor : `${actor}#${copy}`, look, [...look.querySelectorAll('use, polygon:last-child')]];
    });
    svg.pauseAnimations();
    return JSON.stringify(list.map((time) => {
      svg.setCurrentTime(time);
      return Object.fromEntries(looks.flatMap(([name, look, parts]) => {
        const shown = parts.filter((part) => getComputedStyle(part).visibility === 'visible');
        const { a, b, c, d, e, f } = look.getCTM();
        return shown.length !== 1 ? [] : [[name, {
          matrix: [a, b, c, d, e, f],
          opacity: Number(getComputedStyle(look.parentNode).opacity),
          ...shown[0].dataset.frame && { sheetFrame: Number(shown[0].dataset.frame) },
        }]];
      }));
    }));
  }, times));
}

/** Each time that an event's element begins, through `until`. */
async function checkEvents(page, wanted, until) {
  const found = await page.evaluate((end) => [...document.querySelectorAll('.events set')].flatMap((element) => {
    const list = [];
    document.documentElement.pauseAnimations();
    for (let time = 0; ; time += 0.002) {
      document.documentElement.setCurrentTime(time);
      try {
        if (element.getStartTime() < time || (time = element.getStartTime()) > end + 1e-4) return list;
      } catch {
        return list; // it begins no more
      }
      list.push({ time, event: element.getAttribute('to'), actor: element.dataset.actor, copy: Number(element.dataset.copy) });
    }
  }), until);
  const label = ({ event, actor, copy }) => JSON.stringify([event, actor, copy]);
  const sort = (list) => [...list].sort((a, b) => label(a).localeCompare(label(b)) || a.time - b.time);
  const sorted = sort(wanted);
  assert.deepEqual(sort(found).map(label), sorted.map(label));
  sort(found).forEach(({ time }, i) => assertNear(time, sorted[i].time, 1e-4, 'an event'));
}

for (const scene of picturedScenes) {
  test(`Chromium plays ${scene.name} as SVG`, async (t) => {
    const { file } = exportProject(scene.load().file, 'svg', 'scene.svg');
    await withPage(file, scene.size, async (page) => {
      scene.check(t, await readPoses(page, scene.times));
      const wanted = events(scene.file);
      await checkEvents(page, wanted, Math.max(scene.times.at(-1), ...wanted.map(({ time }) => time)));
      for (const { frame, time, picture } of scene.stills()) {
        await page.evaluate((at) => document.documentElement.setCurrentTime(at), time);
        assertLooksLike(t, readPng(await page.screenshot()), picture, `svg-${scene.name}-${frame}`);
      }
    });
  });
}

for (const { name, file: project } of [tricky, related]) {
  test(`in SVG the loops of ${name} go on after their intros, long after the scene has ended`, async (t) => {
    const scene = new Scene('longer', project, ['--until', 20]).load();
    const { file, warnings } = exportProject(scene.file, 'svg', 'scene.svg');
    assert.equal(warnings.includes('stops'), false);
    await withPage(file, scene.size, async (page) => {
      scene.check(t, await readPoses(page, scene.times));
      await checkEvents(page, events(scene.file, ['--until', 20]), 20);
    });
  });
}

test('an SVG adds light and tints, in particles too', async (t) => {
  const scene = new Scene('glowing', glowingProject({ actor: 'spark', count: 7, arc: 360, jitter: { speed: 0.3 } })).load();
  await withPage(exportProject(scene.file, 'svg', 'scene.svg').file, scene.size, async (page) => {
    const [{ time, picture }] = scene.stills();
    await page.evaluate((at) => {
      document.documentElement.pauseAnimations();
      document.documentElement.setCurrentTime(at);
    }, time);
    assertLooksLike(t, readPng(await page.screenshot()), picture, 'svg-glowing');
  });
});

test('with --loop an SVG starts the whole scene over', async (t) => {
  const scene = tricky.load();
  await withPage(exportProject(scene.file, 'svg', 'scene.svg', ['--loop']).file, scene.size, async (page) => {
    const last = scene.times.at(-1);
    const once = events(scene.file);
    scene.check(t, await readPoses(page, scene.times.map((time) => (time < last ? time + last : last - 1e-6))));
    await checkEvents(page, [...once, ...once.map((event) => ({ ...event, time: event.time + last }))], 2 * last);
  });
});

test('an SVG sends its events to scripts', async () => {
  const project = writeProject({ actors: [{ name: 'a', repeat: 'loop', events: [{ name: 'tick', time: 0.05 }] }] });
  await withPage(exportProject(project, 'svg', 'scene.svg').file, [64, 64], async (page) => {
    assert.equal(await page.evaluate(() => new Promise((resolve) => {
      document.querySelector('.events set').addEventListener('beginEvent', ({ target }) => resolve(target.getAttribute('to')));
    })), 'tick');
  });
});

test('awkward names come back from SVG', async () => {
  await withPage(exportProject(awkwardProject(), 'svg', 'scene.svg').file, [64, 64], async (page) => {
    const found = await page.evaluate(() => [...document.querySelectorAll('g[data-actor]')].map((group, i) => {
      const event = document.querySelectorAll('.events set')[i];
      return [group.dataset.actor, event.getAttribute('to'), JSON.parse(event.dataset.data).note];
    }));
    assert.deepEqual(found, awkwardNames.map((name) => [name, name, name]));
  });
  const project = writeProject({ actors: ['bell\u0007\uffff', 'a b', 'a-b'].map((name) => ({ name })) });
  await withPage(exportProject(project, 'svg', 'scene.svg').file, [64, 64], async (page) => {
    const found = await page.evaluate(() => [...document.querySelectorAll('g[data-actor]')].map((g) => [g.id, g.dataset.actor]));
    assert.deepEqual(found, [['bell--', 'bell\ufffd\ufffd'], ['a-b', 'a b'], ['a-b.2', 'a-b']]);
  });
});

test('an SVG notes its groups, and has its markers as events with no actor', async () => {
  for (const flags of [[], ['--loop']]) {
    await withPage(exportProject(level, 'svg', 'scene.svg', flags).file, [64, 64], async (page) => {
      const found = await page.evaluate(() => {
        document.documentElement.pauseAnimations();
        document.documentElement.setCurrentTime(0);
        return {
          groups: JSON.parse(document.querySelector('.groups').dataset.data),
          escort: JSON.parse(document.querySelector('g[data-actor="Again/Escort"]').dataset.groups),
          markers: [...document.querySelectorAll('.events set:not([data-actor])')]
            .map((element) => [element.getAttribute('to'), element.getStartTime(), element.getAttribute('data-data')]),
        };
      });
      assert.deepEqual(found, { groups: levelGroups, escort: ['Again', 'Again/Escort'], markers: [['start', 0, null], ['boss', 6, '{"music": 2}']] });
    });
  }
});
