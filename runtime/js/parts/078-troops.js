// A troop is the copies of an actor that is only its curves and a parent, and that was told nothing. Those on one
// copy of the parent share its frame, and need no poser.

/** Whether the game has stopped any copy of it, or of a parent above it. @type {(rig: Rig, notes: Notes) => boolean} */
const hasStops = (rig, notes) => {
  const { parent } = rig.own.rules;
  return notes.stops.has(rig) || (parent !== null && hasStops(parent.link.rig, notes));
};

/** @type {(rig: Rig, notes: Notes) => boolean} */
const isTroop = (rig, notes) =>
  isRider(rig) && !rig.own.rules.aim && !rig.listsMoves && !rig.live && !notes.calls.has(rig) && !hasStops(rig, notes);

class Troop {
  /** What one copy of the parent gives its riders at the end of the step. */
  frame = new Frame();
  parentCopy = -1;
  isSteady = false;
  /** Its channels are `values` and `slopes` themselves. */
  state = Object.assign(new State(), { values, slopes });

  /** Takes the frame of this copy's parent, unless it has that. @param {Rig} rig @param {number} copy */
  board(rig, copy) {
    const parent = /** @type {Parent} */ (rig.own.rules.parent), parentCopy = parent.link.findCopy(copy);
    if (parentCopy === this.parentCopy) return;
    this.parentCopy = parentCopy;
    argument[0] = step[1];
    topPoser.choose(rig, copy);
    topPoser.readAt = topPoser.time - parent.delay;
    this.frame.inherit(topPoser.read(parent.link), parent);
    this.isSteady = isStepSteady(parent, this.frame);
  }

  /**
   * A copy's pose at the end of `step`. Returns false, and leaves `out`, if it must be watched for a jump.
   * @param {Rig} rig @param {number} copy @param {Placement | null} placement @param {Pose} out
   */
  pose(rig, copy, placement, out) {
    const { body } = rig, { state } = this, part = body.parts[copy];
    this.board(rig, copy);
    if (!this.isSteady || startsInStep(part)) return false;
    step[1] = times[0] = times[1] = step[1] - part.start;
    part.sum(part.curves, true);
    part.arrange(part.faces);
    state.faces = part.faces;
    state.visible = body.isVisible(1);
    this.frame.carry(state);
    keepFinite(values);
    keepFinite(slopes);
    body.place(placement, state.faces);
    body.write(part, out);
    body.writeProgress(out);
    rig.own.rules.writeTint(out);
    out.actor = rig.actor;
    out.copy = copy;
    out.visible = state.visible;
    out.move = 'main';
    return true;
  }
}

const troop = new Troop();
