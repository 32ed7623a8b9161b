// Files that a runtime must refuse, or at least survive.
import fs from 'node:fs';
import path from 'node:path';
import { root, writeProject } from '../support/swoop.js';
import { toLua } from './lua.js';
import { exportAll } from './script.js';

/** The keys that lead to each member, and to the first entry of each array. */
function listPlaces(value) {
  const keys = typeof value !== 'object' ? [] : Object.keys(value).slice(0, Array.isArray(value) ? 1 : Infinity);
  return keys.flatMap((key) => [[key], ...listPlaces(value[key]).map((rest) => [key, ...rest])]);
}

/** Writes them into `folder`, beside `sound`, from which most are made. Returns { stem, what, code } for each. */
export function writeDamage(folder) {
  const sound = exportAll(writeProject({
    paths: [{ name: 'line', nodes: [{ x: 0, y: 0 }, { x: 300, y: 0 }] }],
    actors: [{ name: 'walker', path: 'line', repeat: 'loop', group: 'outer', events: [{ name: 'a', time: 0.5 }, { name: 'b', time: 1 }] }],
    groups: [{ name: 'outer' }],
    markers: [{ name: 'boss', time: 1 }],
  }), folder, 'sound');
  sound.actors[0].clips = [{ name: 'walk', frames: [0] }];
  const cases = [];
  const addTexts = (what, code, json, lua = json) => {
    const stem = `bad-${cases.length}`;
    fs.writeFileSync(path.join(folder, `${stem}.json`), json);
    fs.writeFileSync(path.join(folder, `${stem}.lua`), lua);
    cases.push({ stem, what, code });
  };
  const add = (code, changes) => {
    const motion = structuredClone(sound);
    for (const [place, value] of Object.entries(changes)) {
      const keys = place.split('.');
      keys.slice(0, -1).reduce((parent, key) => parent[key], motion)[keys.at(-1)] = value;
    }
    addTexts(Object.entries(changes).join(' '), code, JSON.stringify(motion), `return ${toLua(motion)}`);
  };

  // No runtime reads `stamp`, or `length`, which repeats the last break.
  for (const keys of listPlaces(sound).filter((place) => !['swoop_motion', 'stamp', 'length'].includes(place.at(-1)))) {
    const key = keys.at(-1), isInSection = ['groups', 'markers'].includes(keys[0]);
    const optional = isInSection ? key !== 'name' : ['path', 'repeat_from', '0'].includes(key);
    for (const value of [1e99, key === 'name' ? true : 'text', ...optional ? [] : [undefined]]) add('damaged', { [keys.join('.')]: value });
  }
  for (const [place, value] of [
    ['swoop_motion', 0], ['stage.fps', 0], ['actors.0.path', 1], ['actors.0.path', 0.5], ['actors.0.cycle', 0],
    ['actors.0.once_count', 3], ['actors.0.copies', []], ['actors.0.copies.0.curves', Array(21).fill(0)],
    ['actors.0.copies.0.curves.0', -1], ['actors.0.events.1.0', 0.25], ['actors.0.events.1.1', 2], ['actors.0.clips.0.frames', []],
    ['actors.0.curves.0.breaks.0', 0.5], ['actors.0.curves.0.breaks.1', -1], ['actors.0.curves.0.repeat_from', 9],
    ['actors.0.curves.0.coefficients.3', 1e15], ['actors.0.curves.0.coefficients', [0, 0, 0, 0]],
    ['paths.0.direction.channel', 'x'], ['paths.0.segments.0', [0, 0, 0, 0, 0, 0]],
  ]) add('damaged', { [place]: value });
  add('too-new', { swoop_motion: 3, actors: 'a later layout' });
  add('not-a-motion', { swoop_motion: '1' });

  const [json, lua] = ['json', 'lua'].map((suffix) => fs.readFileSync(path.join(folder, `sound.${suffix}`), 'utf8').trimEnd());
  // Only from its version on is a text known for a motion.
  const cut = (text, part) => {
    const head = text.indexOf(',', text.indexOf('swoop_motion'));
    return text.slice(0, head + Math.ceil((text.length - head) * part));
  };
  for (let part = 0.01; part < 0.99; part += 0.03) addTexts(`cut at ${part}`, 'damaged', cut(json, part), cut(lua, part));
  addTexts('no last brace', 'damaged', json.slice(0, -1), lua.slice(0, -1));
  addTexts('cut after a brace', 'damaged', json.slice(0, json.lastIndexOf('}', json.length - 2) + 1), lua.slice(0, -2));
  addTexts('a conflict marker', 'damaged', ...[json, lua].map((text) => text.replace(/\n(?= *"?paths)/, '\n<<<<<<< HEAD\n')));
  addTexts('deep nesting', 'damaged', `{"swoop_motion": 1, "a": ${'['.repeat(1e5)}`, `return {swoop_motion = 1, ${'{'.repeat(1e5)}`);
  addTexts('code', 'damaged', '{"swoop_motion": while (1);}', 'return {swoop_motion = (function() while true do end end)()}');
  addTexts('a program', 'not-a-motion', 'while true do end');
  addTexts('nothing', 'not-a-motion', '');
  addTexts('a list', 'not-a-motion', '[1]', 'return {1}');
  addTexts('the other format', 'not-a-motion', lua, json);
  for (const suffix of ['swoop', 'swoopm']) addTexts(suffix, 'not-a-motion', fs.readFileSync(path.join(root, `tests/data/version-1.${suffix}`)));

  add('', { 'actors.0.cycle': 1e-7 });
  add('', { 'actors.0.cycle': 1e-7, 'actors.0.copies.0.start': -1e15 });
  add('', { 'actors.0.cycle': 1e15, 'actors.0.intro': 1e15 });
  add('', { 'paths.0.position.breaks.1': 1e-300, 'paths.0.position.repeat_from': 0, 'paths.0.closed': true });
  add('', { 'paths.0.direction.breaks.1': 0, 'actors.0.curves.0.breaks.1': 0, 'actors.0.curves.0.repeat_from': 0 });
  return cases;
}
