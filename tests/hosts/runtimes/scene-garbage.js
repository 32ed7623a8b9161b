// Prints the bytes that a whole scene's calls allocate for each frame, once the engine has compiled them.
// Its arguments are the motions to play, which all have a live actor first.
import fs from 'node:fs';
import { Motion, Particles, Player } from '../../../runtime/js/swoop.js';
import { bytesPerCall } from '../support/garbage.js';

const placement = { x: 1.5, y: 2.5, rotation: 30.5, scale: 1.5, mirror: true, anchor: 'origin' };

/** A player that has been told one of everything, and has played for so many steps. */
function play(motion, steps) {
  const player = new Player(motion);
  if (steps % 2 === 1) player.placement = placement;
  for (let step = 0; step < steps; step++) {
    player.setPosition(motion.actors[0], 100.5 + step, 200.5);
    player.advance(0.31);
    if (step === 4) player.callMove(motion.actors[1], 0, motion.actors[1].moves.at(-1).name, { blend: 0.5 });
    if (step === 6) player.stop(motion.actors[2], 0);
    const { count, id } = player.particles();
    if (count > 1) player.removeParticle(id[1]);
  }
  return player;
}

const players = process.argv.slice(2).flatMap((file) => {
  const motion = new Motion(fs.readFileSync(file, 'utf8'));
  return [3, 6, 9, 14].map((steps) => ({ player: play(motion, steps), poses: [] }));
});
const particles = new Particles();
const count = (call) => bytesPerCall((n) => { for (let i = 0; i < n; i++) call(players[i % players.length]); }, 96);
const ofCounting = count(() => {});

/** The engine compiles the rarest branches only after tens of thousands of calls. */
function measure(call) {
  let bytes = Infinity;
  for (let round = 0; round < 8 && bytes >= 1; round++) bytes = count(call) - ofCounting;
  return bytes;
}

console.log(JSON.stringify([
  ({ player, poses }) => player.poses(poses),
  ({ player }) => player.particles(particles),
  ({ player }) => player.hits(200.5, 150.5, 80.5, 1.5, 2.5, particles),
].map(measure).concat(count(({ player }) => globalThis.kept = player.poses()))));
