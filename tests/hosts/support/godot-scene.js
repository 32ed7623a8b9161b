// Exports a Godot scene and has Godot 3 play it.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { runGodot } from './runtimes.js';
import { exportProject, info } from './swoop.js';

/** Godot 4 cannot run here, so its scene is respelt. Whatever only it has is checked on the way. */
function respell(text) {
  const count = (list) => list.split(',').length;
  assert.doesNotMatch(text, /Pool\w+Array|__meta__|anims\/|Resource\(\d|type="(Sprite|Texture)"/);
  assert.equal(text.match(/^"handle_modes"/gm)?.length, text.match(/\/type = "bezier"$/gm)?.length);
  for (const [, modes, times] of text.matchAll(/^"handle_modes": PackedInt32Array\((.*)\),\n.*\n"times": (.*)$/gm)) {
    assert.equal(count(modes), count(times));
  }
  for (const [, points, total] of text.matchAll(/^"points": PackedVector2Array(.*)\n}\n(.*)$/gm)) {
    assert.equal(total, `point_count = ${count(points) / 6}`);
  }
  const [library, id, animation] = text.match(/\[sub_resource type="AnimationLibrary" id="(\d+)"]\n_data = {\n"motion": (.*)\n}\n/);
  return text
    .replace(library, '')
    .replace(`libraries = {\n"": SubResource("${id}")\n}`, `anims/motion = ${animation}`)
    .replace(' format=3]', ' format=2]')
    .replace(/( id=|Resource\()"(\d+)"/g, '$1$2')
    .replace(/^("handle_modes"|point_count|texture_filter).*\n/gm, '')
    .replace(/(^metadata\/.*\n)+/gm, (lines) => `__meta__ = {${lines.replace(/^metadata\/(\w+) = (.*)\n/gm, '"$1": $2, ')}}\n`)
    .replaceAll('PackedFloat32Array', 'PoolRealArray')
    .replaceAll('PackedVector2Array', 'PoolVector2Array')
    .replace(/type="(Sprite|Texture)2D"/g, 'type="$1"')
    .replaceAll('"method": &"', '"method": "')
    .replaceAll('"update": 1', '"update": 0')
    .replace('loop_mode = 1', 'loop = true')
    .replace('ignore_rotation = false', 'rotating = true\ncurrent = true');
}

/** Returns what support/read-scene.gd saw at `times`, and in `seconds` of play, with the export's warnings. */
export function playScene(project, format, { times = [], seconds = 0, paths = false, flags = [] }) {
  const { file, warnings } = exportProject(project, format, 'level.tscn', flags);
  const { stage } = info(project);
  const inside = (name) => path.join(path.dirname(file), name);
  if (format === 'godot4') fs.writeFileSync(file, respell(fs.readFileSync(file, 'utf8')));
  fs.writeFileSync(inside('project.godot'), 'config_version=4\n');
  fs.writeFileSync(inside('request.json'), JSON.stringify({ ...stage, times, paths, steps: Math.round(seconds * stage.fps) }));
  fs.copyFileSync(new URL('read-scene.gd', import.meta.url), inside('read-scene.gd'));
  const { stderr } = runGodot(inside(''), ['-s', 'read-scene.gd']);
  assert.doesNotMatch(stderr, /ERROR/, stderr.slice(0, 2000));
  return { ...JSON.parse(fs.readFileSync(inside('seen.json'))), warnings };
}
