// Groups and markers

/** @type {(entries: any, actors: Actor[]) => Group[]} */
const readGroups = (entries, actors) => {
  /** @type {Group[]} */
  const groups = [];
  for (const json of list(entries, 'groups')) {
    const name = nameOf(json), members = list(json.actors ?? [], 'actors').map((i) => index(i, 'actors', actors.length));
    check(members.every((member, i) => i === 0 || member > members[i - 1]), 'actors');
    groups.push({
      name,
      data: json.data ?? null,
      parent: json.parent === undefined ? null : groups[index(json.parent, 'parent', groups.length)],
      actors: members.map((member) => actors[member]),
      start: number(json.start ?? 0, 'start', 0),
      finish: number(json.finish ?? 0, 'finish', 0),
    });
  }
  return groups;
};

/** @type {(entries: any) => Marker[]} */
const readMarkers = (entries) => {
  let last = -MAX_VALUE;
  return list(entries, 'markers').map((json) => {
    const name = nameOf(json);
    last = number(json.time ?? 0, 'time', last);
    return { name, data: json.data ?? null, time: last };
  });
};
