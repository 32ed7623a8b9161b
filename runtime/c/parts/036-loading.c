/* Loading */

static int
knows_need (const char *name)
{
  static const char known[][12] = { "holds", "moves",     "timers",   "parents",    "shifts",
                                    "aims",  "templates", "emitters", "curves/aim", "curves/tint" };

  for (size_t i = 0; i < sizeof known / sizeof known[0]; i++)
    if (strcmp (name, known[i]) == 0)
      return 1;
  return 0;
}

static SwoopResult
check_needs (const Checker *checker, const Section *section)
{
  for (size_t i = 0; i < section->records.count; i++)
    {
      uint32_t name = read_u32 (checker->bytes, section->records.offset + i * section->record_size, 0);

      if (!check_strings (checker, name, 0))
        return SWOOP_DAMAGED;
      if (!knows_need ((const char *) checker->bytes + name))
        return SWOOP_TOO_NEW;
    }
  return SWOOP_OK;
}

/* Points `motion` at a section if it is one that this runtime knows. */
static SwoopResult
load_section (Checker *checker, const Section *section, SwoopMotion *motion)
{
  const char *name;

  if (!check_strings (checker, section->name, 0) || section->record_size == 0 ||
      section->record_size % 8 != 0 ||
      !claim (checker, section->records.offset, section->records.count, section->record_size))
    return SWOOP_DAMAGED;
  name = read_string (motion, section->name);
  if (strcmp (name, "needs") == 0)
    return check_needs (checker, section);
  if (strcmp (name, "groups") == 0)
    {
      motion->group_table = section->records.offset;
      motion->group_size = section->record_size;
      motion->group_count = (int) section->records.count;
    }
  else if (strcmp (name, "markers") == 0)
    {
      motion->marker_table = section->records.offset;
      motion->marker_size = section->record_size;
      motion->marker_count = (int) section->records.count;
    }
  else if (strcmp (name, "details") == 0 && section->records.count > 0)
    {
      if (section->records.count != (uint32_t) motion->actor_count)
        return SWOOP_DAMAGED;
      motion->detail_table = section->records.offset;
      motion->detail_size = section->record_size;
    }
  return SWOOP_OK;
}

static SwoopResult
load_sections (Checker *checker, SwoopMotion *motion)
{
  SwoopResult result = SWOOP_OK;
  Directory directory;

  if (checker->size < sizeof (Header) + sizeof directory)
    return SWOOP_OK;
  READ (checker->bytes, sizeof (Header), 0, directory);
  if (memcmp (directory.magic, "\377SECTION", sizeof directory.magic) != 0)
    return SWOOP_OK;
  if (!claim (checker, directory.sections.offset, directory.sections.count, sizeof (Section)))
    return SWOOP_DAMAGED;
  for (uint32_t i = 0; result == SWOOP_OK && i < directory.sections.count; i++)
    {
      Section section;

      READ (checker->bytes, directory.sections.offset, i, section);
      result = load_section (checker, &section, motion);
    }
  return result;
}

static SwoopMotion
view_motion (const unsigned char *bytes, const Header *header)
{
  SwoopMotion motion;

  memset (&motion, 0, sizeof motion);
  motion.width = header->width;
  motion.height = header->height;
  motion.fps = header->fps;
  motion.duration = header->duration;
  motion.actor_count = (int) header->actors.count;
  motion.path_count = (int) header->paths.count;
  motion.bytes = bytes;
  motion.actor_table = header->actors.offset;
  motion.path_table = header->paths.offset;
  return motion;
}

static int
check_header (Checker *checker, const Header *header)
{
  return header->version > 0 && claim (checker, 0, 1, sizeof (Header)) &&
         checker->bytes[header->size - 1] == 0 && is_length (header->width) && is_length (header->height) &&
         is_length (header->fps) && header->fps > 0 && is_length (header->duration) &&
         claim (checker, header->actors.offset, header->actors.count, sizeof (Actor)) &&
         claim (checker, header->paths.offset, header->paths.count, sizeof (Path));
}

static int
check_contents (Checker *checker, SwoopMotion *motion)
{
  Actor actor;
  Path path;

  for (int i = 0; read_actor (motion, i, &actor); i++)
    if (!check_actor (checker, &actor, (uint32_t) motion->path_count))
      return 0;
  for (int i = 0; i < motion->path_count; i++)
    {
      READ (motion->bytes, motion->path_table, i, path);
      if (!check_path (checker, &path))
        return 0;
    }
  return check_groups (checker, motion) && check_markers (checker, motion) && check_details (checker, motion);
}

/* The sections come first, since what a newer file holds may look like damage. */
static SwoopResult
load_motion (const unsigned char *bytes, const Header *header, SwoopMotion *motion)
{
  Checker checker = { bytes, header->size, header->size };
  SwoopResult result;

  if (!check_header (&checker, header))
    return SWOOP_DAMAGED;
  *motion = view_motion (bytes, header);
  result = load_sections (&checker, motion);
  if (result != SWOOP_OK)
    return result;
  return check_contents (&checker, motion) ? SWOOP_OK : SWOOP_DAMAGED;
}

SwoopResult
swoop_motion_load (SwoopMotion *motion, const void *bytes, size_t size)
{
  static const unsigned char one[4] = { 1, 0, 0, 0 };
  const unsigned char *start = (const unsigned char *) bytes;
  SwoopMotion loaded;
  SwoopResult result;
  Header header;

  if (start == NULL || size < sizeof header.magic || memcmp (start, "SWOOPMOT", sizeof header.magic) != 0)
    return SWOOP_NOT_A_MOTION;
  if (read_u32 (one, 0, 0) != 1)
    return SWOOP_BIG_ENDIAN;
  if (size < sizeof header)
    return SWOOP_DAMAGED;
  READ (start, 0, 0, header);
  if (header.version > SWOOP_MOTION_VERSION)
    return SWOOP_TOO_NEW;
  if (header.size > size)
    return SWOOP_DAMAGED;
  result = load_motion (start, &header, &loaded);
  if (result == SWOOP_OK)
    *motion = loaded;
  return result;
}

const char *
swoop_result_message (SwoopResult result)
{
  switch (result)
    {
    case SWOOP_OK:
      return "No error";
    case SWOOP_NOT_A_MOTION:
      return "This is not a Swoop motion in the binary format";
    case SWOOP_TOO_NEW:
      return "This motion needs a newer Swoop runtime";
    case SWOOP_DAMAGED:
      return "This motion is damaged or cut short";
    case SWOOP_BIG_ENDIAN:
      return "The Swoop runtime needs a little-endian machine";
    case SWOOP_NO_SUCH_ITEM:
      return "The motion has no item with that index";
    case SWOOP_TOO_MANY_EVENTS:
      return "One step passed more than the limit of 100,000 events";
    case SWOOP_NO_SUCH_MOVE:
      return "The actor has no move with that name";
    case SWOOP_NOT_LIVE:
      return "Only a live actor can be given a position";
    case SWOOP_BAD_NUMBER:
      return "A number is NaN, infinite or out of range";
    case SWOOP_NO_ROOM:
      return "The player needs more memory, or a longer array";
    case SWOOP_TOO_FAR_BACK:
      return "That time is further back than the player can rewind";
    case SWOOP_TOO_TANGLED:
      return "One pose depends on more than the limit of 10,000 others";
    case SWOOP_TOO_MANY_PARTICLES:
      return "The particles take more than the limit of 20,000,000 steps to find";
    default:
      return "Unknown result";
    }
}
