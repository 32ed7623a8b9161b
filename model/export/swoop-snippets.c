#include "model/export/swoop-snippets.h"

#include "model/base/swoop-files.h"
#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/scene/swoop-moves.h"

#include <glib/gi18n.h>

typedef enum
{
  ESCAPE_UTF16,   /* four hexadecimal digits for each unit of UTF-16 */
  ESCAPE_DECIMAL, /* three digits for each byte */
  ESCAPE_OCTAL,   /* likewise */
} Escaping;

struct SwoopSnippet
{
  const char *advice;
  /* $FILE, $ACTOR and $EVENT stand inside strings. $ASSET is the file's bare name, and $SPEED is in pixels a
   * frame. */
  const char *text;
  Escaping escaping;
  gboolean plays_path; /* whether it needs a path, and not an actor */
  gboolean uses_urls;  /* whether it fetches the file */
};

/* clang-format off */
const SwoopSnippet swoop_godot_snippet = {
  N_ ("In Godot, drag the motion from the FileSystem dock into a scene. To move a node of your own instead, give it this script:"),
    "extends Node2D\n"
    "\n"
    "func _ready() -> void:\n"
    "\tvar follower := SwoopFollower.new()\n"
    "\tfollower.motion_file = \"res://$FILE\"\n"
    "\tfollower.actor = \"$ACTOR\"\n"
    "\tfollower.fired.connect(_on_fired)\n"
    "\tadd_child(follower)\n"
    "\n"
    "func _on_fired(event: SwoopEvent) -> void:\n"
    "\tif event.name == \"$EVENT\":\n"
    "\t\tprint(event.name, \" at \", event.time)\n",
  ESCAPE_UTF16,
};

const SwoopSnippet swoop_unity_snippet = {
  N_ ("In Unity, add a Swoop Follower to a sprite, and drop the motion on it. To hear its events, add this script too:"),
    "using UnityEngine;\n"
    "\n"
    "public class MotionEvents : MonoBehaviour\n"
    "{\n"
    "    void Awake()\n"
    "    {\n"
    "        if (!TryGetComponent(out Swoop.SwoopFollower follower)) return;\n"
    "        follower.actor = \"$ACTOR\";\n"
    "        follower.Fired += e => { if (e.Name == \"$EVENT\") Debug.Log(e.Name); };\n"
    "    }\n"
    "}\n",
  ESCAPE_UTF16,
};

const SwoopSnippet swoop_phaser_snippet = {
  N_ ("Add this scene to your Phaser game, in a file at the top of its folder. A texture’s key can stand for the function:"),
    "import { playMotion } from \"./swoop/swoop-phaser.js\";\n"
    "\n"
    "export class MotionScene extends Phaser.Scene {\n"
    "  preload() {\n"
    "    this.load.json(\"motion\", \"$FILE\");\n"
    "  }\n"
    "  create() {\n"
    "    const sprites = { \"$ACTOR\": () => this.add.circle(0, 0, 12, 0xffffff) };\n"
    "    const stage = playMotion(this, \"motion\", { sprites });\n"
    "    stage.on(\"$EVENT\", (event) => console.log(event.name, event.x, event.y));\n"
    "  }\n"
    "}\n",
  ESCAPE_UTF16,
  .uses_urls = TRUE,
};

const SwoopSnippet swoop_love_snippet = {
  N_ ("Put this in main.lua, and run “love .” in the game’s folder:"),
    "local swoop = require \"swoop\"\n"
    "local motion = assert(swoop.Motion.new(love.filesystem.read(\"$FILE\")))\n"
    "local player = swoop.Player.new(motion, \"$ACTOR\")\n"
    "\n"
    "function love.update(dt)\n"
    "  for _, event in ipairs(player:advance(dt)) do\n"
    "    if event.name == \"$EVENT\" then print(event.name) end\n"
    "  end\n"
    "end\n"
    "\n"
    "function love.draw()\n"
    "  local pose = player:pose()\n"
    "  love.graphics.circle(\"fill\", pose.x, pose.y, 12)\n"
    "end\n",
  ESCAPE_DECIMAL,
};

const SwoopSnippet swoop_c_snippet = {
  N_ ("Compile this with swoop/swoop.c and the maths library, and run it in the game’s folder:"),
    "#include \"swoop/swoop.h\"\n"
    "#include <stdio.h>\n"
    "#include <stdlib.h>\n"
    "#include <string.h>\n"
    "\n"
    "static void on_event (const SwoopEvent *event, void *game) {\n"
    "  if (strcmp (event->name, \"$EVENT\") == 0) puts (event->name);\n"
    "}\n"
    "\n"
    "int main (void) {\n"
    "  FILE *file = fopen (\"$FILE\", \"rb\");\n"
    "  size_t size = file && !fseek (file, 0, SEEK_END) ? ftell (file) : 0;\n"
    "  void *bytes = malloc (size);\n"
    "  SwoopMotion motion; SwoopPlayer player; SwoopPose pose;\n"
    "\n"
    "  if (file) { rewind (file); size = fread (bytes, 1, size, file); fclose (file); }\n"
    "  if (swoop_motion_load (&motion, bytes, size) != SWOOP_OK) return 1;\n"
    "  swoop_player_init (&player, &motion, swoop_motion_find_actor (&motion, \"$ACTOR\"));\n"
    "  for (int frame = 0; frame < 60; frame++) {\n"
    "    swoop_player_advance (&player, 1.0 / 60, on_event, NULL);\n"
    "    swoop_player_pose (&player, player.actor, 0, &pose);\n"
    "    printf (\"%.1f %.1f\\n\", pose.x, pose.y);\n"
    "  }\n"
    "}\n",
  ESCAPE_OCTAL,
};

const SwoopSnippet swoop_gamemaker_snippet = {
  N_ ("GameMaker sees the asset once its project lists a path of that name. Then put this in an object’s Create event:"),
    "path_start($ASSET, $SPEED, path_action_stop, true);\n",
  ESCAPE_UTF16,
  .plays_path = TRUE,
};
/* clang-format on */

const char *
swoop_snippet_get_advice (const SwoopSnippet *snippet)
{
  return _ (snippet->advice);
}

static void
append_code (GString *out, const char *character, Escaping escaping)
{
  const char *end = g_utf8_next_char (character);
  g_autofree gunichar2 *units = g_utf8_to_utf16 (character, end - character, NULL, NULL, NULL);

  if (escaping == ESCAPE_UTF16)
    for (const gunichar2 *unit = units; *unit != 0; unit++)
      g_string_append_printf (out, "\\u%04x", *unit);
  else
    for (const char *byte = character; byte < end; byte++)
      g_string_append_printf (out, escaping == ESCAPE_OCTAL ? "\\%03o" : "\\%03u", (guchar) *byte);
}

/* "<" could end a page's script, and "??" begins C's trigraphs. */
static void
append_escaped (GString *out, const char *text, Escaping escaping)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  for (const char *c = valid; *c != '\0'; c = g_utf8_next_char (c))
    {
      gunichar character = g_utf8_get_char (c);
      gboolean is_plain =
          character == ' ' || (g_unichar_isprint (character) && !g_unichar_isspace (character));

      if (*c == '"' || *c == '\\' || (*c == '?' && escaping == ESCAPE_OCTAL))
        g_string_append_printf (out, "\\%c", *c);
      else if (!is_plain || (*c == '<' && escaping == ESCAPE_UTF16))
        append_code (out, c, escaping);
      else
        g_string_append_unichar (out, character);
    }
}

/* How ill it suits a first try. A template is never seen, and a game moves a live actor itself. */
static int
rank_actor (const SwoopActor *actor)
{
  if (actor->is_template || swoop_actor_is_move (actor))
    return G_MAXINT;
  return 2 * swoop_actor_is_camera (actor) + (actor->live != FALSE);
}

/* The actor that is @selected or has that move, or else the first that suits best. NULL if none plays. */
static const SwoopActor *
choose_actor (const SwoopScene *scene, const SwoopActor *selected)
{
  const SwoopActor *best = NULL;

  if (selected != NULL && !selected->is_template)
    return swoop_scene_find_owner (scene, selected);
  for (guint i = 0; i < scene->actors->len; i++)
    if (rank_actor (swoop_scene_actor (scene, i)) < (best ? rank_actor (best) : G_MAXINT))
      best = swoop_scene_actor (scene, i);
  return best;
}

/* Of the first actor on the first path, in pixels a frame. */
static double
find_path_speed (const SwoopScene *scene)
{
  for (guint i = 0; i < scene->actors->len && scene->paths->len > 0; i++)
    if (swoop_scene_actor (scene, i)->path_id == swoop_scene_path (scene, 0)->info.id)
      return swoop_scene_actor (scene, i)->speed / scene->stage.fps;
  return SWOOP_DEFAULT_SPEED / scene->stage.fps;
}

/* In one pass, so that a name may itself look like a blank. */
static char *
fill_blanks (const SwoopSnippet *snippet, const char *const (*blanks)[2], guint count)
{
  GString *out = g_string_new (NULL);

  for (const char *c = snippet->text; *c != '\0';)
    {
      guint i = 0;

      while (i < count && !g_str_has_prefix (c, blanks[i][0]))
        i++;
      if (i == count)
        g_string_append_c (out, *c++);
      else
        {
          append_escaped (out, blanks[i][1], snippet->escaping);
          c += strlen (blanks[i][0]);
        }
    }
  return g_string_free (out, FALSE);
}

char *
swoop_snippet_fill (const SwoopSnippet *snippet, const SwoopScene *scene, const SwoopActor *actor,
                    const char *address)
{
  const SwoopActor *played = choose_actor (scene, actor);
  g_autofree char *url = g_uri_escape_string (address, "/", TRUE);
  g_autofree char *asset = swoop_dup_stem (address);
  SwoopNumberText speed = swoop_number_rounded (find_path_speed (scene), 4);
  const char *const blanks[][2] = {
    { "$FILE", snippet->uses_urls ? url : address },
    { "$ACTOR", played ? played->info.name : "" },
    { "$EVENT", played && played->events->len > 0 ? swoop_actor_event (played, 0)->name : "fire" },
    { "$ASSET", asset },
    { "$SPEED", speed.text },
  };

  if (snippet->plays_path ? scene->paths->len == 0 : played == NULL)
    return NULL;
  return fill_blanks (snippet, blanks, G_N_ELEMENTS (blanks));
}
